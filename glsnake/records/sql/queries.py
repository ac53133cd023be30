"""What can be asked of the store: a function each, run within one transaction."""

from __future__ import annotations

from collections import Counter
from types import NoneType
from typing import TYPE_CHECKING, Any

from glsnake.errors import printable
from glsnake.records.entry import Day, Entry, Ranking, Totals
from glsnake.records.errors import DamageError

if TYPE_CHECKING:
    from sqlite3 import Connection

_ENTRIES = (
    "SELECT id, board, score, length, ticks, time_ms, sprint_ms, width, height, "
    "mode, seed, date, marks, twists, board_name FROM runs"
)
_MAYBE_INT = (int, NoneType)
_ENTRY_TYPES = (str, str, int, int, int, *[_MAYBE_INT] * 4, *[str] * 6)
_BY_RANK = "ORDER BY sprint_ms, score DESC, played"
"""A table holds won sprints or none, so one order serves both kinds."""


def unfinished(db: Connection) -> list[Entry]:
    return _entries(db, "WHERE state = 'unfinished' ORDER BY played DESC")


def scores(db: Connection, table: str | None) -> list[Entry]:
    if table is None:
        return _entries(db, f"WHERE state = 'finished' {_BY_RANK}")
    return top(db, table, -1, zeros=True)


def top(db: Connection, table: str, count: int, zeros: bool) -> list[Entry]:
    clauses = f"WHERE state = 'finished' AND board = ? AND (? OR score > 0) {_BY_RANK} LIMIT ?"
    return _entries(db, clauses, table, zeros, count)


def tables(db: Connection, count: int, zeros: bool) -> list[Ranking]:
    rows = select(
        db,
        "SELECT board, max(played), count(*), sum(score > 0) FROM runs "
        "WHERE state = 'finished' GROUP BY board ORDER BY min(played)",
        (str, int, int, int),
    )
    # An edited level makes a new table under an old name.
    uses: Counter[str] = Counter()
    found = []
    for key, played, every, above_zero in rows:
        if not (entries := top(db, key, count, zeros=True)):
            raise DamageError
        name, mode = entries[0].table_name, entries[0].mode
        uses[name] += 1
        name += f" #{uses[name]}" if uses[name] > 1 else ""
        if shown := tuple(entry for entry in entries if zeros or entry.score > 0):
            found.append((played, Ranking(key, name, mode, every if zeros else above_zero, shown)))
    return [table for _, table in sorted(found, reverse=True)]


def cleared(db: Connection) -> dict[str, int | None]:
    return dict(select(db, "SELECT level, time_ms FROM cleared", (str, _MAYBE_INT)))


def days(db: Connection) -> dict[str, Day]:
    rows = select(db, "SELECT date, apples, on_the_day FROM days ORDER BY date", (str, int, int))
    return {date: Day(*apples) for date, *apples in rows}


def totals(db: Connection) -> Totals:
    sums = db.execute(
        "SELECT count(*), total(apples), total(time_ms), count(*) - count(time_ms) FROM runs "
        "WHERE state IN ('finished', 'unranked') AND marks IN ('', 'step')"
    )
    return Totals(*map(int, sums.fetchone()))


def select(db: Connection, query: str, types: tuple[Any, ...], *parameters: object) -> list[Any]:
    """SQLite lets any column hold any type, and one changed byte is enough to show it."""
    rows = db.execute(query, parameters).fetchall()
    if not all(all(map(isinstance, row, types)) for row in rows):
        raise DamageError
    return rows


def _entries(db: Connection, clauses: str, *parameters: object) -> list[Entry]:
    return [_entry(row) for row in select(db, f"{_ENTRIES} {clauses}", _ENTRY_TYPES, *parameters)]


def _entry(row: tuple[Any, ...]) -> Entry:
    name, table, score, length, ticks, time_ms, sprint_ms, width, height, *texts = row
    mode, seed, date, marks, twists, table_name = (
        text if text.isprintable() else printable(text) for text in texts
    )
    try:
        number = int(seed)
    except ValueError:
        raise DamageError from None
    size = (width, height) if width and height else None
    return Entry(
        *(name, table, mode, score, length, ticks, number, date, tuple(marks.split())),
        *(tuple(twists.split()), time_ms, sprint_ms is not None, size, table_name),
    )
