"""Stored puzzles must be read the same way for ever. Never regenerate the samples."""

import json
import shutil

import pytest

from glsnake import Direction, Outcome
from glsnake.errors import InputError
from glsnake.levels.book import Best
from glsnake.match.options import Options
from glsnake.records.replay import load, verify
from glsnake.records.replay_format import decode, encode
from tests.puzzles import level_of
from tests.records.plays import V1, best_times

V3, V4 = V1.with_name("v3"), V1.with_name("v4")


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


def test_a_store_of_version_4(tmp_path, open_store):
    store = open_store(shutil.copy(V4 / "glsnake.db", tmp_path / "glsnake.db"))
    assert store.solved() == {"puzzle/breakfast": Best(7, True), "puzzle/dessert": Best(11, False)}
    [left] = [entry for entry in store.unfinished() if entry.kind == "puzzle"]
    run = store.load(left.id)
    verify(run)
    assert (left.table_name, run.ticks, run.options) == ("Puzzle: Clover", 2, {"hinted": 1})
    assert best_times(store) == json.loads((V3 / "glsnake.json").read_text())["cleared"]
    assert store.problem is None
