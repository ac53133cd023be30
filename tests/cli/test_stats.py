import json
import sqlite3
from argparse import Namespace
from contextlib import closing
from datetime import date

import pytest

from glsnake.cli import stats
from glsnake.records.stats import duration, stats_of, stats_rows
from glsnake.records.store import Store
from glsnake.work import ThreadWorker
from tests.records.plays import V1


def printed(capsys, as_json):
    assert stats.main(Namespace(json=as_json)) == 0
    return capsys.readouterr().out


@pytest.fixture
def path(home):
    home.mkdir()
    (home / "glsnake.db").write_bytes((V1 / "glsnake.db").read_bytes())
    return home / "glsnake.db"


def test_a_newcomer_has_zeros_and_no_store(capsys, home):
    found = json.loads(printed(capsys, as_json=True))
    assert [found[key] for key in ("games", "apples", "time_ms", "stars", "streak")] == [0] * 5
    assert not home.exists()


def test_a_player_of_release_1(capsys, path):
    assert printed(capsys, as_json=False).splitlines() == [
        "Games   1",
        "Apples  65",
        "Time    0 s, and 1 untimed from release 1.0.0",
        "Levels  1 of 32",
        "Stars   1 of 96",
        "Puzzles 0 of 50, with 0 of 150 stars",
        "Medals  0 gold, 0 silver, 1 bronze",
        "Daily   0 gold, 0 silver, 0 bronze",
        "Streak  0 days",
    ]


def test_any_day_earns_a_medal_but_only_the_day_itself_a_streak(path):
    days = [("2026-03-01", 30, 30), ("2026-03-02", 25, 9), ("2026-03-03", 10, 10)]
    days += [("2026-03-04", 19, 12), ("2026-03-05", 9, 9)]
    with closing(Store(path, ThreadWorker())) as store:
        store.days()
        with closing(sqlite3.connect(path)) as db, db:
            db.executemany("INSERT INTO days VALUES (?, ?, ?)", days)
        found = stats_of(store, date(2026, 3, 5))
    assert (found.medals, found.streak) == ({"bronze": 2, "silver": 1, "gold": 1}, 2)


def test_one_game_from_release_1_is_not_games(path):
    with closing(Store(path, ThreadWorker())) as store:
        notes = [row.note for row in stats_rows(stats_of(store, date(2026, 3, 5)))]
    assert "Without 1 game from release 1.0.0." in notes


def test_duration():
    times = [59_999, 60_000, 3_900_000]
    assert list(map(duration, times)) == ["59 s", "1 min", "1 h 05 min"]
