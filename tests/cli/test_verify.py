import json

import pytest

from glsnake import Direction, Rules
from glsnake.cli.replay import check, trace
from glsnake.errors import InputError
from glsnake.match.match import Match
from glsnake.match.run import Run
from glsnake.records.replay import load
from glsnake.records.replay_format import decode
from tests.records.plays import V1, forged, sample


def traced(run, capsys):
    assert trace(run) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize(
    ("mode", "summary"),
    [
        ("retro", "score 33, 1069 ticks, won, autopilot"),
        ("burrow", "score 62, 900 ticks, unfinished"),
        ("arena", "score 217, 2282 ticks, 6 games, the last won"),
    ],
)
def test_check_prints_one_line(mode, summary, capsys):
    assert check(load(V1 / f"{mode}.json")) == 0
    assert capsys.readouterr() == (f"ok: {mode}, seed 7, {summary}\n", "")


@pytest.mark.parametrize("command", [check, trace])
def test_altered_replay_prints_nothing(command, capsys):
    with pytest.raises(InputError, match="altered"):
        command(decode(forged(sample("classic") | {"seed": 8})))
    assert capsys.readouterr().out == ""


def test_trace_starts_at_tick_0(capsys):
    run = Run.begin(Rules.preset("classic"), 7)
    (apple,) = run.game.food
    Match(run).step(Direction.UP)
    first, second = traced(run, capsys)
    assert first == {
        "tick": 0,
        "heads": [[20, 20]],
        "lengths": [1],
        "scores": [0],
        "alive": [True],
        "food": [list(apple)],
        "food_kinds": ["apple"],
    }
    assert (second["tick"], second["heads"]) == (1, [[20, 19]])


def test_trace_counts_the_games_of_a_match(capsys):
    lines = traced(load(V1 / "arena.json"), capsys)
    assert len(lines) == 2282 + 6
    assert [line["game"] for line in lines if line["tick"] == 0] == [0, 1, 2, 3, 4, 5]
    assert lines[-1]["alive"] == [True, False, False, False]
