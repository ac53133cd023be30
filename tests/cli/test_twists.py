"""The flags and commands for twists, sprints, races and the daily game."""

import json
from datetime import date

import pytest

from glsnake import Rules
from glsnake.cli.main import main
from glsnake.match.daily import Daily
from glsnake.records.replay import load
from glsnake.records.store import Store
from glsnake.work import ThreadWorker
from tests.pilot.games import play_match
from tests.records.plays import V1


def test_twists_in_any_order_and_case_make_one_game_whose_trace_has_things(tmp_path, capsys):
    flags = ["--mode", "meadow", "--sprint", "3", "--seed", "1", "--record", str(tmp_path)]
    assert main(["autoplay", "--twist", "Walls, KEYS", "--twist", "walls", *flags]) == 0
    path = tmp_path / "meadow-1.json"
    assert load(path).rules == Rules.preset("meadow", twists=("keys", "walls"), sprint=True, goal=3)
    capsys.readouterr()
    assert main(["replay", str(path), "--trace"]) == 0
    first = json.loads(capsys.readouterr().out.splitlines()[0])
    assert [name for _, _, name in first["things"]] == ["lock", "key"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--twist gravity", "there is no twist 'gravity': use crates, dark,"),
        ("--twist walls -r 7x20", "use a field of 8 to 100 cells a side"),
        ("--twist walls -r 101", "use a field of 8 to 100 cells a side"),
        ("--twist walls --mode zen", "zen has no twists"),
        ("--twist walls --mode campaign", "campaign has no twists"),
        ("--sprint 25 --mode arena", "arena has no sprints"),
        ("--sprint 252 --mode meadow", "use 251 at most"),
        ("--sprint 200 --mode meadow --twist mirror", "use 123 at most"),
        ("--sprint 0", "from 1 to 250000, or 'all'"),
        ("daily --date 2026-02-30", "is not a date: use YYYY-MM-DD"),
        ("daily --date 25.12.2026", "is not a date: use YYYY-MM-DD"),
        (f"race {V1 / 'arena.json'}", "is an arena match"),
    ],
)
def test_a_mistake_gets_its_cause_and_what_would_work(capsys, words, message):
    assert main(words.split(" ", 1 if words.startswith("race") else -1)) == 2
    assert message in capsys.readouterr().err


def test_the_daily_game_as_json_before_and_after_a_medal(capsys, home):
    def described():
        assert main(["daily", "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    daily = Daily(date.today())
    assert described() == {
        "date": str(daily.day),
        "seed": daily.seed,
        "twists": list(daily.twists),
        "medals": {"bronze": 10, "silver": 20, "gold": 30},
        "best": None,
        "streak": 0,
    }
    run, store = play_match(daily.new_run(), apples=10), Store(home / "glsnake.db", ThreadWorker())
    store.keep(run)
    store.close()
    apples = run.game.snake.apples
    assert (described()["best"], described()["streak"]) == (apples, int(apples >= 10))
