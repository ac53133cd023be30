"""Gets the rows back from a damaged store, and from its backups."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from glsnake.errors import InputError
from glsnake.records.replay_format import decode
from glsnake.records.sql import schema
from glsnake.records.sql.boards import keep_rules
from glsnake.records.sql.connection import connect
from glsnake.records.sql.recovery import first_page
from glsnake.records.sql.recovery.first_page import UNREADABLE

_TYPES = {"TEXT": str, "INTEGER": int, "REAL": float, "BLOB": bytes}
_LAST_ROWID = 10**8
"""Each save takes a new one: this is fourteen years of play."""


class Recovered(NamedTuple):
    """How many came back."""

    scores: int
    saved_games: int


def recover(wreck: Path, backups: list[Path], store: Connection) -> Recovered:
    """Add all that can be had to `store`. A row that it has stays, and no other file changes."""
    with closing(connect()) as found:
        is_whole = _read_into(found, wreck, backups)
        # If nothing is missing, a backup could only bring back games that were deleted.
        if backups and not is_whole:
            with closing(connect()) as older:
                _read_into(older, backups[0], backups[1:])
                _drop_runs_that_are_in(older, found)
                _copy_rows(older, found)
        _restore_boards(found)
        _copy_rows(found, store)
        counts = dict(found.execute("SELECT state, count(*) FROM runs GROUP BY state"))
    return Recovered(counts.get("finished", 0), counts.get("unfinished", 0))


def _read_into(empty: Connection, path: Path, backups: list[Path]) -> bool:
    """Make a store of today's version from a file's sound rows. True if none is missing."""
    version, is_whole = 0, False
    with TemporaryDirectory(prefix="glsnake-") as folder:
        copy = shutil.copyfile(path, Path(folder, "wreck"))
        if repair := first_page.mend(copy, backups):
            version = repair.version
            schema.upgrade(empty, 0, to=version)
            with closing(first_page.open_leniently(copy)) as source:
                unsound_rows = _copy_rows(source, empty)
            is_whole = repair.faults == 0 and unsound_rows == 0
    schema.upgrade(empty, version)
    return is_whole


def _drop_runs_that_are_in(backup: Connection, found: Connection) -> None:
    """Where both hold the very same save, the backup's is the one that was checked.

    Two of three fields are enough to know it by, for the damage may be in the third.
    """
    delete = (
        "DELETE FROM runs WHERE (id = :id AND played = :played) "
        "OR (id = :id AND digest = :digest) OR (played = :played AND digest = :digest)"
    )
    for run_id, played, digest in backup.execute("SELECT id, played, digest FROM runs"):
        found.execute(delete, {"id": run_id, "played": played, "digest": digest})


def _restore_boards(db: Connection) -> None:
    """Where the rules of a score table were lost, take them from a replay in that table."""
    query = "SELECT board, CAST(replay AS BLOB) FROM runs"
    known = {key for (key,) in db.execute("SELECT key FROM boards")}
    for key, replay in db.execute(query):
        if key not in known:
            with suppress(InputError):
                keep_rules(db, key, decode(replay.decode("latin-1")))
                known.add(key)


def _copy_rows(source: Connection, target: Connection) -> int:
    """Add the rows that `target` lacks, and return how many were left out as unsound."""
    unsound_rows = 0
    for table in schema.table_names(target):
        columns = target.execute("SELECT name, type FROM pragma_table_info(?)", (table,))
        types = {name: _TYPES.get(kind, object) for name, kind in columns}
        for row in _rows(source, table):
            if row and _is_sound(row, types):
                names = ", ".join(row)
                places = ", ".join("?" for _ in row)
                insert = f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({places})"
                target.execute(insert, [*row.values()])
            else:
                unsound_rows += 1
    return unsound_rows


def _rows(source: Connection, table: str) -> Iterator[dict[str, Any] | None]:
    """Each row that can be read, and None for each try that fails.

    It makes one query for each row, so that a damaged page costs only its own rows.
    The longer a damaged stretch turns out to be, the longer the strides that it is crossed in.
    """
    cursor = source.cursor()
    cursor.row_factory = sqlite3.Row
    query = f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    position = gap_start = 0
    stride = 1
    while position < _LAST_ROWID:
        try:
            found = cursor.execute(query, (position,)).fetchone()
            is_readable = found is None or found["rowid"] >= position
        except UNREADABLE:
            is_readable = False
        if not is_readable:
            yield None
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
    if "id" in row and row["id"] is None:
        return False
    for column, value in row.items():
        if column not in types:
            return False
        if value is not None and not isinstance(value, types[column]):
            return False
    return True
