"""Kill a saving or upgrading process at random moments: python -m tests.records.kills STORE KILLS

A program of its own, because forking a process as large as pytest's is slow.
"""

import os
import shutil
import signal
import sqlite3
import sys
import time
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random

from glsnake.records.replay import verify
from glsnake.records.store import Store
from glsnake.work import ThreadWorker
from tests.records.plays import V1, begun, exit_status, forage, fork

SEEDS_EACH = 100_000
OLDER_STORES = {1: V1 / "lived-in.db", 2: V1.with_name("v2") / "glsnake.db"}


def save_for_ever(path, first_seed, pipe):
    """Save each game and then finish it, writing a byte to the pipe after either."""
    store = Store(path, ThreadWorker())
    for seed in count(first_seed):
        run = begun(seed=seed, width=12, height=12)
        for finished in (False, True):
            forage(run, 2).finished = finished
            store.keep(run)
            store.close()
            os.write(pipe, b".")


def saves_before_a_kill(path, first_seed, random):
    reader, writer = os.pipe()
    child = fork(lambda: save_for_ever(path, first_seed, writer))
    os.close(writer)
    with os.fdopen(reader, "rb", buffering=0) as pipe:
        pipe.read(1)
        began = time.perf_counter()
        pipe.read(1)
        # A random moment of the next two saves, however fast this disk is.
        time.sleep(random.uniform(0, 2) * (time.perf_counter() - began))
        os.kill(child, signal.SIGKILL)
        assert exit_status(child) == -signal.SIGKILL
        return 2 + len(pipe.readall())


def kill_upgrades(path, version, kills, random):
    """Kill the first read of an older store, and return how many were amid its upgrade."""

    def contents():
        with closing(Store(path, ThreadWorker())) as store:
            return store.scores(), store.unfinished(), store.cleared(), store.problem

    def upgrade():
        os.write(writer, b".")
        contents()
        time.sleep(60)

    def reset():
        for file in path.parent.glob(f"{path.name}*"):
            file.unlink()
        shutil.copy(OLDER_STORES[version], path)

    reset()
    began, whole = time.perf_counter(), contents()
    seconds, amid = time.perf_counter() - began, 0
    reader, writer = os.pipe()
    for _ in range(kills):
        reset()
        child = fork(upgrade)
        os.read(reader, 1)
        time.sleep(random.uniform(0, seconds))
        os.kill(child, signal.SIGKILL)
        assert exit_status(child) == -signal.SIGKILL
        amid += Path(f"{path}-journal").exists()
        assert contents() == whole
        with closing(sqlite3.connect(f"{path}.version-{version}")) as backup:
            assert backup.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            assert backup.execute("PRAGMA user_version").fetchone() == (version,)
    return amid


def main(path, kills):
    upgrades = kills // 4
    old = path.with_name(f"old-{path.name}")
    mid_upgrade = sum(
        kill_upgrades(old, version, upgrades // len(OLDER_STORES), Random(version))
        for version in OLDER_STORES
    )
    store, random, saved, finished = Store(path, ThreadWorker()), Random(1), set(), set()
    mid_transaction = 0
    store.keep(begun(seed=-1))
    for first in range(0, (kills - upgrades) * SEEDS_EACH, SEEDS_EACH):
        store.close()
        saves = saves_before_a_kill(path, first, random)
        mid_transaction += Path(f"{path}-journal").exists()
        saved.update(range(first, first + (saves + 1) // 2))
        finished.update(range(first, first + saves // 2))

        scores = {entry.seed for entry in store.scores()}
        unfinished = {entry.seed for entry in store.unfinished()}
        assert finished <= scores and saved <= scores | unfinished and not scores & unfinished
        assert store.problem is None

    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    for entry in store.scores() + store.unfinished():
        verify(store.load(entry.id))
    print(
        f"whole after {kills} kills; {mid_transaction} amid a save, {mid_upgrade} amid an upgrade"
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
