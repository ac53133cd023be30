"""Version 2 of the replay format holds what version 1 cannot, and nothing else needs it."""

import json

import pytest

from glsnake.errors import InputError
from glsnake.records.replay import load, verify
from glsnake.records.replay_format import decode, encode
from glsnake.records.tables import table_of
from glsnake.rules.modes import MODES
from glsnake.rules.twists import TWISTS
from tests.records.plays import V1, begun, forged


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode != "brawl"])
def test_a_run_that_needs_nothing_newer_is_version_1(mode):
    content = json.loads(encode(begun(20, mode, apples=3, specials=())))
    assert (content["version"], len(content["rules"][0])) == (1, 24)


def test_version_2_leaves_out_what_is_at_its_default():
    run = begun(60, "meadow", twists=["Walls", "flip"], revision=0)
    assert json.loads(encode(run))["version"] == 2
    assert json.loads(encode(run))["rules"] == [
        {"mode": "meadow", "width": 17, "height": 15, "interval": 135, "length": 4}
        | {"twists": ["flip", "walls"]}
    ]
    read = decode(encode(run).decode())
    verify(read)
    assert read.games[0].rules == run.games[0].rules


@pytest.mark.parametrize(
    ("version", "change", "words"),
    [
        (1, {}, "missing"),
        (2, {"gravity": 1}, "'gravity' does not belong"),
        (2, {"twists": ["gravity"]}, "no twist 'gravity'"),
        (2, {"revision": 1}, "'revision' does not belong"),
        (2, {"twists": "walls"}, "twists cannot be"),
        (2, {"sprint": 1}, "not true or false"),
    ],
)
def test_bad_rules_are_refused(version, change, words):
    content = json.loads(encode(begun(5, "meadow", twists=["flip"], revision=0)))
    content["rules"][0] |= change
    with pytest.raises(InputError, match=words):
        decode(forged(content | {"version": version}))


def test_a_newer_rule_makes_a_table_only_when_it_is_used():
    def table(**rules):
        return table_of(begun(0, "meadow", **rules))

    both = table(twists=["walls", "flip"])
    assert table(twists=(), sprint=False) == table()
    assert table(twists=["FLIP", "walls", "flip"]) == both
    assert len({table().key, both.key, table(twists=["flip"]).key, table(sprint=True).key}) == 4
    assert both.name == "Meadow 17x15, 135 ms, flip + walls"


GOLDEN = {
    "all": (31, 340, "3368bdff"),
    "all-on-portals": (28, 543, "4116729b"),
    "crates": (25, 529, "6227f62b"),
    "daily": (25, 559, "88ef347d"),
    "dark": (25, 260, "67628afe"),
    "dizzy": (31, 260, "c660a5c6"),
    "flip": (25, 254, "cfc5826b"),
    "gaps": (25, 260, "ef32787a"),
    "keys": (25, 513, "842448e7"),
    "mines": (25, 363, "f1071a99"),
    "mirror": (25, 301, "773e3159"),
    "sprint": (25, 326, "f2dd068e"),
    "statues": (25, 320, "67e3910f"),
    "walls": (25, 246, "e463b4ae"),
    "warp": (25, 218, "c62dd59a"),
    "wings": (25, 785, "2ec03d94"),
}


@pytest.mark.parametrize("name", sorted({*GOLDEN, *TWISTS}))
def test_a_frozen_sample_plays_as_it_did(name):
    """Each twist has one. They are never regenerated."""
    run = load(V1.with_name("v2") / f"{name}.json")
    verify(run)
    assert (run.score, run.ticks, run.games[0].ending.state) == GOLDEN[name]
