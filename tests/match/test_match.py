from dataclasses import replace
from random import Random

import pytest

from glsnake import Game, Rules
from glsnake.match import checkpoints
from glsnake.match.ending import Ending
from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.match.playback import Playback
from glsnake.match.run import Run
from glsnake.records.replay_format import decode, encode
from glsnake.rules.twists import TWISTS
from tests.records.plays import begun, forage


@pytest.fixture
def steps(monkeypatch):
    """Counts every tick played, with checkpoints 50 ticks apart."""
    played, step = [], Game.step
    monkeypatch.setattr(checkpoints, "TICKS_APART", 50)

    def counted(game, *turns):
        step(game, *turns)
        if not game.world.is_trial:
            played.append(game.tick)

    monkeypatch.setattr(Game, "step", counted)
    return played


SMALL_ZEN = {"mode": "zen", "width": 12, "height": 9}


def test_rewinding_plays_only_from_the_last_checkpoint(steps):
    match = Match(begun(2000, **SMALL_ZEN))
    for _ in range(10):
        steps.clear()
        match.rewind()
        assert len(steps) < 50
    assert Ending.of(match.game) == Ending.of(begun(1850, **SMALL_ZEN).game)


def test_what_was_rewound_leaves_no_checkpoint_behind(steps):
    match = Match(begun(105, **SMALL_ZEN))
    match.rewind()
    for _ in range(40):
        match.step()
    assert Ending.of(match.record.replay(120)) == Ending.of(match.record.frozen().replay(120))


@pytest.mark.parametrize(
    "rules",
    [
        SMALL_ZEN,
        {"mode": "arcade"},
        {"mode": "arena", "bots": 1},
        {"mode": "meadow", "twists": ["walls", "flip"]},
        {"mode": "meadow", "twists": tuple(TWISTS), "apples": 4},
    ],
)
def test_seeking_back_is_cheap_and_finds_the_very_game(steps, rules):
    run, chance = begun(300, **rules), Random(1)
    playback = Playback(run)
    playback.seek(playback.last)
    for _ in range(15):
        position = chance.randrange(playback.last)
        steps.clear()
        assert playback.seek(position)
        assert len(steps) < 50
        assert Ending.of(playback.match.game) == Ending.of(run.games[0].frozen().replay(position))


def test_a_loaded_run_catches_up_in_slices_and_then_plays_on():
    match = Match(decode(encode(begun(100, "zen")).decode()))
    assert [match.catch_up(40) for _ in range(3)] == [False, False, True]
    assert Ending.of(forage(match.run, 5).game) == Ending.of(begun(105, "zen").game)


@pytest.mark.parametrize(
    "changes",
    [
        {"apples": 5, "speedup": 9},
        {"width": 20, "length": 7, "edges": "wrap"},
        {"twists": ["flip"], "sprint": True, "goal": 25},
    ],
)
def test_options_like_a_run_give_its_very_rules(changes):
    rules = Rules.preset("retro", **changes)
    assert Options(flags={"interval": 33}).like(Run.begin(rules, 1)).rules() == rules


def test_only_an_attended_arena_rotates_its_starts_by_the_seed():
    options = Options("arena", seed=7)
    assert Match.begin(options).game.rules.first_start == 3
    assert Match.begin(replace(options, unattended=True)).game.rules.first_start == 0
