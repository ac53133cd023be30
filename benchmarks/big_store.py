"""A store with 100,000 scores, and how long it takes to list them."""

import os
import sqlite3
import subprocess
import sys
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import median
from time import perf_counter

from glsnake.match.run import Run
from glsnake.records.store import Store
from glsnake.rules.rules import Rules
from glsnake.screens.rewards import Rewards
from glsnake.work import ThreadWorker

SCORES, TABLES = 100_000, 200


def fill(path: Path) -> None:
    """One real score, copied with other ids, scores and tables. Half are in one table."""
    with closing(Store(path, ThreadWorker())) as store:
        store.keep(replace(Run.begin(Rules.preset("classic"), 1), finished=True))
    varied = {"id": "n", "played": "n + 1", "score": "n * 7919 % 500"}
    varied["board"] = f"CASE n % 2 WHEN 0 THEN board ELSE n / 2 % {TABLES - 1} END"
    with closing(sqlite3.connect(path)) as db, db:
        columns = [name for (name,) in db.execute("SELECT name FROM pragma_table_info('runs')")]
        db.execute(
            f"WITH counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter LIMIT {SCORES - 1}) "
            f"INSERT INTO runs SELECT {', '.join(varied.get(name, name) for name in columns)} "
            "FROM runs, counter"
        )
        # Each table has a speed of its own, and so a label of its own.
        db.execute(
            f"WITH counter(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counter LIMIT {TABLES - 1}) "
            "INSERT INTO boards SELECT n, replace(rules, 200, 201 + n), level, opponents "
            "FROM boards, counter"
        )


def milliseconds(home: Path) -> tuple[float, float]:
    """For the slowest question that a screen asks, and for `glsnake scores`. Medians of five."""
    fill(path := home / "glsnake.db")
    environment = os.environ | {"GLSNAKE_HOME": str(home)}
    command = [sys.executable, "-m", "glsnake", "scores"]
    with closing(Store(path, ThreadWorker())) as store:
        largest = max(store.tables(), key=lambda table: table.games).key
        questions: list[Callable[[], object]] = [store.tables, store.unfinished, store.totals]
        questions += [lambda: store.top(largest, 100), lambda: Rewards.read(store)]
        slowest = max(map(_timed, questions))
    return slowest, _timed(lambda: subprocess.check_output(command, env=environment))


def _timed(job: Callable[[], object]) -> float:
    times = []
    for _ in range(5):
        began = perf_counter()
        job()
        times.append((perf_counter() - began) * 1000)
    return median(times)
