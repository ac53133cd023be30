"""Damage, full and read-only disks, other processes and SIGKILL."""

import os
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from random import Random

import pytest

from glsnake.errors import InputError
from glsnake.records import replay_format
from glsnake.records.sql import connection, copies, queries
from glsnake.records.sql.migrations import VERSION
from glsnake.records.store import Store
from glsnake.work import ThreadWorker
from tests.records.plays import V1, begun, best_times, exit_status, fork, scored

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
SOUND = (V1 / "glsnake.db").read_bytes()


@pytest.fixture
def path(home):
    """A sound store, with two scores and two saved games."""
    home.mkdir()
    (home / "glsnake.db").write_bytes(SOUND)
    return home / "glsnake.db"


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def contents(path):
    """A file's bytes after SQLite's header, whose counters differ in a backup."""
    return path.read_bytes()[100:] if path.exists() else None


def rewrite(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


@pytest.mark.parametrize("is_upgraded", [False, True])
@pytest.mark.parametrize(
    ("damage", "scores"),
    [
        (rewrite(lambda data: b"not a database" * 100), []),
        (rewrite(lambda data: data[:4096]), []),
        (rewrite(lambda data: data[:4096] + b"\xff" * (len(data) - 4096)), []),
        (lambda path: sql(path, "DROP TABLE runs"), []),
        (lambda path: sql(path, "PRAGMA application_id = 5"), [65, 33]),
        (lambda path: sql(path, "UPDATE runs SET score = 'many' WHERE score = 65"), [33]),
        (lambda path: sql(path, "UPDATE runs SET seed = 'x' WHERE score = 33"), [65]),
    ],
)
def test_damaged_store_is_set_aside_whole_and_salvaged(path, store, is_upgraded, damage, scores):
    if is_upgraded:
        store.scores()
        for backup in copies.backups(path):
            backup.unlink()
    damage(path)
    damaged = contents(path)
    assert [entry.score for entry in store.scores()] == scores
    store.keep(scored(1))
    assert [entry.score for entry in store.scores()] == [*scores, 1]
    (aside,) = path.parent.glob("glsnake.db.damaged-*")
    # Damage that shows only after the upgrade is in the backup as it was found.
    assert damaged in (contents(aside), contents(path.with_name("glsnake.db.version-1")))
    assert store.problem.startswith(f"The store was damaged: {len(scores)} score")


@pytest.mark.parametrize("harm", ["a page", "the end"])
def test_all_rows_but_the_damaged_ones_are_salvaged(store, open_store, harm):
    for seed in range(60):
        store.keep(scored(1, seed=seed))
    store.close()
    copies.good_copy(store.path).unlink()
    data = bytearray(store.path.read_bytes())
    page = data.index(b'"seed":30,') // 4096 * 4096
    lost = slice(page, page + 4096 if harm == "a page" else None)
    gone = {int(seed) for seed in re.findall(rb'"seed":(\d+),', data[lost])}
    data[lost] = b"\xff" * 4096 if harm == "a page" else b""
    store.path.write_bytes(data)
    later = open_store()
    assert {entry.seed for entry in later.scores()} == set(range(60)) - gone
    assert 0 < len(gone) < 40 and f": {60 - len(gone)} scores" in later.problem


def test_a_salvage_that_was_cut_short_is_finished_by_the_next_launch(path, store):
    path.rename(f"{path}.salvage-20260101-abcdef")
    assert (len(store.scores()), best_times(store)) == (2, {"lawn": None})
    assert path.with_name("glsnake.db.damaged-20260101-abcdef").read_bytes() == SOUND


@pytest.mark.parametrize("where", ["connect", "query"])
def test_an_error_that_is_not_damage_sets_nothing_aside(path, store, monkeypatch, where):
    connect = sqlite3.connect
    with monkeypatch.context() as patch:
        if where == "connect":
            patch.setattr(sqlite3, "connect", lambda *_, **__: connect("file://host/x", uri=True))
        else:
            patch.setattr(queries, "scores", lambda db, _: db.execute("SELECT no_such_function()"))
        assert store.scores() == []
        assert store.problem.startswith("Cannot load or save: SQLite says")
    assert (len(store.scores()), store.problem) == (2, None)


def test_write_that_meets_damage_lands_and_earlier_wrecks_stay(path, store):
    for wreck in (b"first" * 99, b"second" * 99):
        path.write_bytes(wreck)
        store.keep(run := scored(1))
        assert run.id in [entry.id for entry in store.scores()]
    kept = {aside.read_bytes() for aside in path.parent.glob("*.damaged-*")}
    assert kept == {b"first" * 99, b"second" * 99}


def test_random_damage_never_raises_or_stops_saving(tmp_path, open_store):
    random = Random(1)
    used = [at for at, byte in enumerate(SOUND) if byte]
    for number in range(60):
        data = bytearray(SOUND)
        for at in random.sample(used, 8):
            data[at] = random.randrange(256)
        (tmp_path / f"{number}.db").write_bytes(data)
        store = open_store(tmp_path / f"{number}.db")
        store.tables(), store.cleared()
        for entry in store.scores() + store.unfinished():
            with suppress(InputError):
                store.load(entry.id)
        store.keep(run := scored(1))
        store.close()
        assert run.id in [entry.id for entry in store.scores()] or store.problem


def test_one_damaged_save_does_not_hide_the_others(path, store):
    sql(path, "UPDATE runs SET replay = substr(replay, 1, 500) WHERE mode = 'campaign'")
    with pytest.raises(InputError, match="cut short"):
        store.load(store.unfinished()[0].id)
    assert [entry.mode for entry in store.unfinished()] == ["burrow"]
    assert sql(path, "SELECT count(*) FROM runs") == [(4,)]


@pytest.mark.parametrize("kind", ["new tables", "the same tables", "damaged"])
def test_newer_store_is_left_untouched(path, store, kind):
    if kind == "the same tables":
        sql(path, "PRAGMA user_version = 99")
    else:
        sql(path, "CREATE TABLE later (x)")
        sql(path, f"PRAGMA user_version = {VERSION + 1}")
    if kind == "damaged":
        path.write_bytes(b"X" + path.read_bytes()[1:])
    newer = path.read_bytes()
    store.keep(scored(1))
    assert store.scores() == []
    with pytest.raises(InputError, match="newer glsnake"):
        store.load("any")
    store.close()
    assert store.problem == "Cannot save: the store is from a newer glsnake"
    assert {file: file.read_bytes() for file in path.parent.glob("glsnake*")} == {path: newer}


@needs_fork
def test_read_only_store_is_still_read():
    def play(path):
        # Loads the modules that the next user may not be allowed to read.
        warm = Store(path.with_name("other.db"), ThreadWorker())
        warm.scores()
        if os.geteuid() == 0:
            os.setuid(65534)
        store = Store(path, ThreadWorker())
        store.keep(scored(1))
        assert [entry.score for entry in store.scores()] == [65, 33]
        assert store.problem == "Cannot save: the store is read-only"

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "glsnake.db")
        path.write_bytes(SOUND)
        path.chmod(0o444)
        path.parent.chmod(0o555)
        assert exit_status(fork(partial(play, path))) == 0
        assert path.read_bytes() == SOUND


@needs_fork
@pytest.mark.parametrize("room", [0, len(SOUND)])
def test_score_waits_until_a_full_disk_has_room(path, room):
    import resource

    def play():
        store, run = Store(path, ThreadWorker()), scored(1)
        run.options |= {str(number): "x" * 900 for number in range(30)}
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
        store.keep(run)
        while_full = len(store.scores()), store.problem
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        store.close()
        assert while_full == (2, "Cannot save: the disk is full or failing")
        assert (len(store.scores()), store.problem) == (3, None)

    assert exit_status(fork(play)) == 0


@pytest.mark.parametrize("name", ["file/glsnake.db", "folder", "x" * 300])
def test_impossible_place_is_reported(tmp_path, open_store, name):
    (tmp_path / "file").touch()
    (tmp_path / "folder").mkdir()
    store = open_store(tmp_path / name)
    store.keep(scored(1))
    assert store.scores() == []
    assert store.problem.startswith("Cannot save: ")


def test_lock_that_is_never_released_is_reported(path, store, monkeypatch):
    monkeypatch.setattr(connection, "LOCK_WAIT_SECONDS", 0)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        store.keep(scored(1))
        store.close()
    assert store.problem == "Cannot save: another program has locked the store"


def test_python_without_sqlite_plays_on(store, monkeypatch):
    monkeypatch.setitem(sys.modules, "glsnake.records.sql.archive", None)
    store.keep(scored(1))
    assert store.scores() == []
    assert "without sqlite3" in store.problem


def test_run_over_the_limits_does_not_hold_up_the_next(store, monkeypatch):
    monkeypatch.setattr(replay_format, "MAX_TURNS", 10)
    store.keep(begun(11))
    store.close()
    assert store.problem == "Cannot save this game: it is over the limit of 10 turns"
    assert store.unsaved() == ["a game could not be saved: it is over the limit of 10 turns"]
    store.keep(begun(10))
    assert (len(store.unfinished()), store.problem) == (1, None)


@needs_fork
def test_processes_that_start_at_once_lose_nothing(store):
    def play(player):
        mine = Store(store.path, ThreadWorker())
        for game in range(10):
            run = begun(5, seed=100 * player + game)
            mine.keep(run)
            mine.unfinished()
            run.finished = True
            mine.keep(run)
        mine.close()
        assert mine.problem is None

    children = [fork(partial(play, player)) for player in range(3)]
    assert list(map(exit_status, children)) == [0, 0, 0]
    seeds = sorted(entry.seed for entry in store.scores())
    assert seeds == [100 * player + game for player in range(3) for game in range(10)]
    assert store.unfinished() == []


@needs_fork
def test_200_kills_while_saving_leave_the_store_whole(tmp_path):
    command = [sys.executable, "-m", "tests.records.kills", tmp_path / "glsnake.db", "200"]
    output = subprocess.check_output(command, cwd=V1.parents[2], text=True)
    assert output.startswith("whole after 200 kills")
