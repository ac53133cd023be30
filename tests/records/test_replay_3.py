"""Version 3 of the replay format holds a revision of the rules, and each game's marks and seed."""

import json
from dataclasses import replace

import pytest

from glsnake import Rules
from glsnake.levels.campaign import campaign
from glsnake.levels.stars import own_seed
from glsnake.match.kinds.campaign import is_timed
from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.match.run import GameRecord
from glsnake.records.replay import load, verify
from glsnake.records.replay_format import decode, encode
from glsnake.records.tables import table_of
from tests.records.plays import V1, begun, crash

V2, V3 = V1.with_name("v2"), V1.with_name("v3")
GOLDEN = {
    "block": (85, "85c79f23", [[]]),
    "stones": (204, "7bf1eab0", [[]]),
    "poison": (400, "b63f9baa", [[]]),
    "rooms": (32, "aff3f1ae", [[]]),
    "marks": (42, "18b5bbd6", [["practice"], []]),
    "seeds": (647, "4004c757", [[], [], [], []]),
}


@pytest.mark.parametrize("name", GOLDEN)
def test_a_frozen_sample_plays_as_it_did(name):
    """They are never regenerated."""
    run = load(V3 / f"{name}.json")
    verify(run)
    marks = [sorted(game.marks) for game in run.games]
    assert (run.ticks, run.games[-1].ending.state, marks) == GOLDEN[name]


def test_a_revision_makes_it_version_3_and_is_no_part_of_its_table():
    new, old = begun(9, "meadow", twists=["walls"]), load(V2 / "walls.json")
    assert json.loads(encode(new))["version"] == 3
    assert (decode(encode(new).decode()).rules.revision, old.rules.revision) == (1, 0)
    old.games[0].marks.clear()
    assert table_of(new) == table_of(old)


def test_a_game_like_an_old_one_has_the_latest_revision():
    old = load(V2 / "walls.json")
    assert Options().like(old).rules() == replace(old.rules, revision=1)


def test_stars_do_not_depend_on_the_revision():
    rules = Rules.preset("campaign", level=campaign()[-1], stage=32)
    assert rules.revision == 1
    for revision in (0, 1):
        assert is_timed(GameRecord(replace(rules, revision=revision), own_seed(rules.level)))


def test_games_keep_marks_of_their_own_and_need_version_3_only_if_they_differ():
    run = crash(begun(0, "campaign", level=campaign()[0], stage=1))
    run.games[0].marks.add("practice")
    assert json.loads(encode(run))["version"] == 1
    Match(run).next_game(run.rules)
    assert json.loads(encode(run))["version"] == 3
    assert [game.marks for game in decode(encode(run).decode()).games] == [{"practice"}, set()]
