from dataclasses import replace

import pytest

from glsnake.records.tables import table_of
from glsnake.rules.geometry import Direction
from glsnake.rules.level import Level, Start
from tests.records.plays import begun, scored

YARD = Level("Yard", 12, 12, starts=(Start((4, 4), Direction.RIGHT),))
VARIANTS = {
    "Classic 50x50, 200 ms": {"mode": "classic"},
    "Classic 20x10, 80 ms": {"mode": "classic", "width": 20, "height": 10, "interval": 80},
    "Retro 30x20, 100 ms, wrap edges, length 5": {"edges": "wrap", "length": 5},
    "Retro 30x20, 100 ms, food chance 0.5": {"food_chance": 0.5},
    "Retro 30x20, 100 ms, other rules": {"speedup": 9},
    "Retro on Yard, 100 ms": {"level": YARD},
    "Campaign on Yard, 150 ms": {"mode": "campaign", "level": YARD, "stage": 3},
    "Arena 60x40, 120 ms, 2 players, 1 bot": {"mode": "arena", "players": 2, "bots": 1},
}


@pytest.mark.parametrize("name", VARIANTS)
def test_name_says_what_differs_from_the_mode(name):
    assert table_of(begun(**VARIANTS[name])).name == name


def test_different_rules_have_different_keys():
    assert len({table_of(begun(**rules)).key for rules in VARIANTS.values()}) == len(VARIANTS)


def test_seed_and_seating_do_not_matter():
    assert table_of(begun(mode="arena", seed=5, first_start=2)) == table_of(begun(mode="arena"))


def test_marks_and_opponents_have_tables_of_their_own():
    run = begun(mode="arena")
    plain = table_of(run)
    run.options["opponents"] = "hard"
    hard = table_of(run)
    run.games[0].marks |= {"step", "practice"}
    assert table_of(run).name == "Arena 60x40, 120 ms, 1 player, 3 hard bots (practice, step)"
    assert len({plain.key, hard.key, table_of(run).key}) == 3


def test_edited_level_starts_a_new_table_with_a_name_of_its_own(store):
    store.keep(scored(1, level=YARD))
    store.keep(scored(1, level=replace(YARD, walls=frozenset({(0, 0)}))))
    names = [table.name for table in store.tables()]
    assert names == ["Retro on Yard, 100 ms #2", "Retro on Yard, 100 ms"]


@pytest.mark.parametrize("name", VARIANTS)
def test_the_store_makes_the_same_name_from_what_it_keeps(store, name):
    store.keep(begun(1, **VARIANTS[name]))
    run = store.load(store.unfinished()[0].id)
    assert table_of(run).name == name


def test_a_levels_name_keeps_its_joiners(store):
    store.keep(scored(1, level=replace(YARD, name="a\u200cb")))
    assert store.tables()[0].name == "Retro on a\u200cb, 100 ms"


@pytest.mark.parametrize(
    ("rules", "details"),
    [
        ({}, ""),
        ({"twists": ("walls", "flip")}, "flip + walls"),
        ({"width": 10, "height": 9, "interval": 270}, "10 by 9, 50% speed"),
    ],
)
def test_a_tables_details_say_only_what_sets_it_apart(store, rules, details):
    store.keep(scored(1, mode="meadow", **rules))
    assert store.tables()[0].details == details
