"""Copies the rows that can still be read out of a damaged store."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any

_TABLES = ("runs", "cleared", "days")
_TYPES = {"TEXT": str, "INTEGER": int, "BLOB": bytes}
_LAST_ROWID = 10**8
"""Each save takes a new one: this is fourteen years of play."""
_UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError)


def copy_readable_rows(wreck: Path, db: Connection) -> None:
    """Add the wreck's sound rows to `db`, whatever its version. A row that `db` has stays."""
    if not wreck.exists():
        return  # Another process has just done it.
    with closing(sqlite3.connect(wreck.absolute())) as source:
        source.text_factory = bytes.decode
        source.row_factory = sqlite3.Row
        with suppress(*_UNREADABLE):
            # Without this, SQLite refuses the whole of a file that was cut short.
            source.execute("PRAGMA writable_schema = ON")
        for table in _TABLES:
            columns = db.execute("SELECT name, type FROM pragma_table_info(?)", (table,))
            types = {name: _TYPES[kind] for name, kind in columns}
            for row in _rows(source, table):
                if _is_sound(row, types):
                    names, places = ", ".join(row), ", ".join("?" * len(row))
                    insert = f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({places})"
                    db.execute(insert, [*row.values()])


def _rows(source: Connection, table: str) -> Iterator[dict[str, Any]]:
    """One query a row, crossing what cannot be read in ever longer strides."""
    query = f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    position = gap_start = 0
    stride = 1
    while position < _LAST_ROWID:
        try:
            found = source.execute(query, (position,)).fetchone()
            is_readable = found is None or found["rowid"] >= position
        except _UNREADABLE:
            is_readable = False
        if not is_readable:
            stride = 1 + (position - gap_start) // 50
            position += stride
            continue
        if stride > 1:
            position -= stride - 1  # The gap may have ended within the last stride.
        elif found is None:
            return
        else:
            row = dict(found)
            position = row.pop("rowid") + 1
            yield row
        gap_start, stride = position, 1


def _is_sound(row: dict[str, Any], types: dict[str, type]) -> bool:
    """A missing value is left to the new table, which refuses the row if it needs one."""
    try:
        int(row.get("seed", 0))
    except (TypeError, ValueError):
        return False
    known = row.keys() <= types.keys() and row.get("id", "") is not None
    return known and all(value is None or type(value) is types[key] for key, value in row.items())
