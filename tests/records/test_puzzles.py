"""Stored puzzles must be read the same way for ever. Never regenerate the samples."""

import json

import pytest

from glsnake import Direction, Outcome
from glsnake.errors import InputError
from glsnake.match.options import Options
from glsnake.records.replay import load, verify
from glsnake.records.replay_format import decode, encode
from tests.puzzles import level_of
from tests.records.plays import V1

V3 = V1.with_name("v3")


@pytest.mark.parametrize(
    ("name", "moves", "head"), [("puzzle", 13, (3, 3)), ("gravity", 7, (6, 0))]
)
def test_a_puzzle_s_replay_plays_as_it_was_recorded(name, moves, head):
    run = load(V3 / f"{name}.json")
    verify(run)
    assert (run.game.outcome, run.ticks, run.game.snake.head) == (Outcome.WON, moves, head)
    assert json.loads(encode(run))["version"] == 3


def test_a_replay_with_a_reversal_is_refused():
    run = Options(level=level_of("..>.o ..... ..... .....")).new_run()
    record = run.games[0]
    record.add((Direction.LEFT,), record.game)
    record.played.tick = 1
    with pytest.raises(InputError, match="no move in its puzzle"):
        decode(encode(run).decode())
