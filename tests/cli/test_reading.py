"""A command that only reads changes no file, and gives no answer that it cannot stand by."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from glsnake.cli.main import main
from glsnake.records import replay
from glsnake.records.sql import connection
from glsnake.records.sql.migrations import VERSION
from glsnake.records.store import Store
from glsnake.work import ThreadWorker
from tests.records.plays import V1, scored

ANSWERS = ["scores", "scores --json", "stats", "stats --json", "daily --json"]
COMMANDS = [*ANSWERS, "levels", "levels --json", "doctor"]
SAMPLES = [V1 / "lived-in.db", V1.with_name("v2") / "glsnake.db"]


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    return lambda command: (main(command.split()), *capsys.readouterr())


@pytest.fixture
def path(home):
    home.mkdir()
    return shutil.copy(SAMPLES[0], home / "glsnake.db")


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def test_no_store_is_created(run, home):
    for command in COMMANDS:
        assert run(command)[2] == ""
    assert not home.exists()


@pytest.mark.parametrize("sample", SAMPLES, ids=["1.0.0", "1.1.0"])
def test_an_older_store_stays_as_it_is_and_reads_as_if_upgraded(run, path, home, sample):
    shutil.copy(sample, path)
    before = files(home)
    answers = [run(command) for command in COMMANDS]
    assert files(home) == before
    with closing(Store(path, ThreadWorker())) as store:
        assert len(store.scores()) == len(json.loads(run("scores --json")[1])) > 0
    assert [run(command) for command in COMMANDS] == answers


TROUBLES = {
    "newer": lambda path: sql(path, f"CREATE TABLE later (x); PRAGMA user_version = {VERSION + 1}"),
    "damaged header": lambda path: path.write_bytes(b"X" + path.read_bytes()[1:]),
    "damaged index": lambda path: sql(
        path,
        "PRAGMA writable_schema = ON; UPDATE sqlite_master "
        "SET sql = replace(sql, '(played)', '(ticks)') WHERE name = 'runs_by_played'",
    ),
    "damaged and half mended": lambda path: path.rename(f"{path}.salvage-20260101-abcdef"),
    "not an ordinary file": lambda path: (path.unlink(), path.mkdir()),
}


@pytest.mark.parametrize("trouble", TROUBLES)
def test_a_store_that_cannot_be_read_is_never_shown_as_empty(run, path, home, trouble):
    TROUBLES[trouble](path)
    before, word = files(home), trouble.split()[0]
    for command in ANSWERS:
        status, out, err = run(command)
        assert (status, out) == (1, "") and word in err
    status, out, err = run("levels --json")
    assert status == 0 and err.startswith("glsnake: warning:") and word in err
    assert {level["stars"] for level in json.loads(out)} == {None}
    status, out, _ = run("doctor")
    assert status == 1 and out.splitlines()[-1].startswith("NO store")
    assert files(home) == before


def test_a_locked_store(run, path, monkeypatch):
    monkeypatch.setattr(connection, "LOCK_WAIT_SECONDS", 0)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        status, out, err = run("scores --json")
    assert (status, out) == (1, "") and "locked" in err


def test_a_python_without_sqlite_still_lists_levels(run, monkeypatch):
    monkeypatch.delattr("glsnake.records.sql.connection")
    monkeypatch.setitem(sys.modules, "glsnake.records.sql.connection", None)
    status, out, err = run("levels")
    assert status == 0 and "Lawn" in out and "without sqlite3" in err


def test_a_game_that_waits_for_the_store_stays_where_it_is(run, path, home):
    (home / "unsaved").mkdir()
    replay.save(scored(1), home / "unsaved" / f"{'0' * 16}.abcd.json")
    before = files(home)
    status, _, err = run("scores")
    assert status == 0 and "start glsnake to take them in" in err
    assert files(home) == before
