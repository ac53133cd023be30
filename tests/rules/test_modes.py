from dataclasses import replace

import pytest

from glsnake import Rules
from glsnake.errors import RulesError
from glsnake.rules.food import Food
from glsnake.rules.level import Portal, Start
from tests.rules.scene import UP, draw

LEVEL = draw("..>... ...... .#.... ...<..")


def starting_at(cell):
    return replace(LEVEL, starts=(*LEVEL.starts, Start(cell, UP)))


@pytest.mark.parametrize(
    ("mode", "row"),
    [
        ("classic", (50, 50, 200, 1, "solid", 0.05)),
        ("Zen", (50, 50, 200, 1, "wrap", 0.05)),
        ("RETRO", (30, 20, 100, 3, "solid", 0)),
        ("burrow", (80, 60, 100, 3, "sides", 0)),
        ("arcade", (40, 22, 140, 3, "solid", 0)),
        ("arena", (60, 40, 120, 3, "solid", 0)),
    ],
)
def test_the_modes(mode, row):
    r = Rules.preset(mode)
    assert (r.width, r.height, r.interval, r.length, r.edges, r.food_chance) == row


def test_the_level_overrides_the_mode_and_the_caller_overrides_both():
    level = replace(LEVEL, interval=90, edges="wrap", goal=7, food=("slow",))
    rules = Rules.preset("campaign", level=level, edges="sides")
    assert (rules.width, rules.interval, rules.edges) == (6, 90, "sides")
    assert (rules.goal, rules.lives, [food.name for food in rules.specials]) == (7, 3, ["slow"])
    assert Rules.preset("retro", level=level).goal == 0


def test_zen_leaves_out_a_levels_poison():
    rules = Rules.preset("zen", level=replace(LEVEL, food=("poison", "bonus")))
    assert [food.name for food in rules.specials] == ["bonus"]


def test_the_modes_length_is_shortened_to_fit():
    assert Rules.preset("retro", width=4).length == 2


@pytest.mark.parametrize(
    ("overrides", "bots"),
    [({}, 3), ({"players": 0}, 4), ({"players": 4}, 0), ({"level": LEVEL}, 1), ({"bots": 5}, 5)],
)
def test_bots_make_up_four_where_there_is_room(overrides, bots):
    assert Rules.preset("arena", **overrides).bots == bots


@pytest.mark.parametrize(
    ("mode", "overrides", "message"),
    [
        ("chess", {}, "no mode 'chess': use classic, zen"),
        (None, {}, "no mode 'None'"),
        ("classic", {"colour": 1}, "no rule 'colour'"),
        ("classic", {"width": 3}, "width cannot be 3: use a whole number from 4 to 500"),
        ("classic", {"height": 501}, "height cannot be 501"),
        ("classic", {"interval": 9}, "from 10 to 5000"),
        ("classic", {"food_chance": 1.1}, "use a number from 0 to 1"),
        ("classic", {"food_chance": float("nan")}, "cannot be nan"),
        ("classic", {"length": True}, "length cannot be True"),
        ("classic", {"width": 10, "length": 9}, "at most 8"),
        ("classic", {"edges": "round"}, "solid, wrap, sides"),
        ("classic", {"bots": 1}, "need the arena"),
        ("classic", {"specials": ("bonus",)}, "only Food"),
        ("classic", {"level": LEVEL, "width": 7}, "a level sets the resolution"),
        ("classic", {"level": replace(LEVEL, food=("pie",))}, "no food 'pie'"),
        ("classic", {"level": replace(LEVEL, starts=())}, "starts for 0"),
        ("classic", {"level": starting_at((6, 0))}, r"\(6, 0\) is not on free floor"),
        ("classic", {"level": starting_at((1, 2))}, r"\(1, 2\) is not on free floor"),
        ("classic", {"level": starting_at((2, 0))}, r"\(2, 0\) is not on free floor"),
        ("classic", {"level": replace(LEVEL, portals=(Portal((2, 0), (0, 1)),))}, "free floor"),
        ("burrow", {"food_period": 1}, "a tenth of the interval"),
        ("arena", {"bots": 0}, "2 to 6 snakes, not 1"),
        ("arena", {"players": 4, "bots": 3}, "2 to 6 snakes, not 7"),
        ("arena", {"level": LEVEL, "bots": 2}, "starts for 2, not 3"),
    ],
)
def test_bad_rules_are_refused_with_the_cause(mode, overrides, message):
    with pytest.raises(RulesError, match=message):
        Rules.preset(mode, **overrides)


@pytest.mark.parametrize("mode", ["zen", "arena"])
def test_a_wrong_type_in_any_rule_is_a_rules_error(mode):
    rules = Rules.preset(mode)
    for rule in vars(rules).keys() - {"mode"}:
        for value in ("7", [7], 7.5, -7, object()):
            with pytest.raises(RulesError):
                Rules.preset(mode, **{rule: value})
            with pytest.raises(RulesError):
                replace(rules, **{rule: value})


def test_a_food_is_checked_too():
    with pytest.raises(RulesError, match="a food's pace cannot be 0"):
        Food("glue", pace=0)
