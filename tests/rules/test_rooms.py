"""Food appears only where a snake of this game can get."""

import pytest

from glsnake import Direction, Game, Outcome, Rules
from glsnake.rules.level import Portal
from tests.rules.scene import draw

TWO_ROOMS = draw("....#.... .>..#..<. ....#.... ....#.... ....#.... ....#.... ....#.... ....#....")
NO_WAY_BACK = draw(
    "....#.... .>..#.... ....#.... ....#.... ....#.... ....#.... ....#.... ....#....",
    portals=(Portal((3, 1), (6, 1), one_way=True),),
)


def columns(game):
    errands = [cell for cell, name in game.things.items() if name != "toadstool"]
    return {x for x, _ in [*game.food, *errands]}


@pytest.mark.parametrize("twists", [(), ("keys",), ("wings", "warp"), ("crates", "mines")])
def test_a_lone_snakes_food_is_in_its_own_room(twists):
    rules = Rules.preset("meadow", level=TWO_ROOMS, length=1, apples=5, twists=twists)
    assert all(max(columns(Game(rules, seed))) < 4 for seed in range(30))


def test_a_game_of_release_1_1_keeps_its_apple_in_the_other_room():
    rules = Rules.preset("meadow", level=TWO_ROOMS, length=1, revision=0)
    assert any(min(columns(Game(rules, seed))) > 4 for seed in range(30))


@pytest.mark.parametrize("twists", [(), ("keys",), ("wings", "warp"), ("dizzy", "mines")])
def test_food_follows_a_snake_through_a_portal_with_no_way_back(twists):
    rules = Rules.preset("meadow", level=NO_WAY_BACK, length=1, apples=5, twists=twists)
    for seed in range(30):
        game = Game(rules, seed)
        game.step()
        game.step()
        if game.snake.head == (6, 1):
            assert len(game.food) >= 2
            assert min(columns(game)) > 4


def test_in_the_arena_both_rooms_are_fed_while_each_has_a_snake():
    game = Game(Rules.preset("arena", level=TWO_ROOMS, length=1, apples=30), 1)
    assert min(columns(game)) < 4 < max(columns(game))


def test_filling_ones_own_room_wins():
    level = draw(">.#.. ..#.. ###.< ###..")
    game = Game(Rules.preset("meadow", level=level, length=1), 1)
    for turn in [Direction.RIGHT, Direction.DOWN, Direction.LEFT, Direction.UP] * 10:
        game.step(turn)
    assert game.outcome is Outcome.WON


def test_only_games_in_which_a_mended_rule_is_in_play_have_a_revision():
    revised = {
        mode
        for mode in ("classic", "zen", "meadow", "arena", "arcade")
        if Rules.preset(mode).revision
    }
    assert revised == {"arcade"}
    assert Rules.preset("meadow", level=TWO_ROOMS, length=1).revision == 1
    assert Rules.preset("meadow", level=draw(">... .... .... ...<"), length=1).revision == 0
