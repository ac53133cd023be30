"""Mends a damaged store's first page, which holds SQLite's header and its table of tables.

No row can be reached without that page. But a table starts at the same place for as long as
it exists, so the first page of a backup, or of a new store, will often do in its stead.
"""

import shutil
import sys
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from sqlite3 import Connection, DatabaseError
from typing import NamedTuple

from glsnake.records.sql import header, schema
from glsnake.records.sql.connection import connect
from glsnake.records.sql.migrations import VERSION, migrate
from glsnake.records.sql.recovery import roots

MOST_GUESSES = 50
"""Each costs a check of the whole file. Two added tables and four indexes make 48."""
UNREADABLE = (DatabaseError, UnicodeDecodeError, MemoryError)
"""What reading a damaged store may raise."""


class Repair(NamedTuple):
    """A first page to try, the version that it describes, and the faults that SQLite then finds."""

    page: bytes
    version: int
    faults: int


def mend(wreck: Path, backups: list[Path]) -> Repair | None:
    """Give the file the first page that leaves the fewest faults. None if there is no such page."""
    new_header = header.repaired(header.read(wreck))
    best = None
    for page in _first_pages(wreck, backups):
        repair = _try(wreck, new_header + page[header.SIZE :])
        if repair and (best is None or repair.faults < best.faults):
            best = repair
        if best and best.faults == 0:
            break
    if best:
        _write_first_page(wreck, best.page)
    return best


def open_leniently(wreck: Path) -> Connection:
    db = connect(wreck)
    with suppress(*UNREADABLE):
        # Without this, SQLite refuses the whole of a file that was cut short.
        db.execute("PRAGMA writable_schema = ON")
    return db


def _first_pages(wreck: Path, backups: list[Path]) -> Iterator[bytes]:
    """Its own, and then those of each store that it may have grown from, the likeliest first."""
    yield _read_first_page(wreck)
    ancestor = wreck.with_name("ancestor")
    for backup in backups:
        shutil.copyfile(backup, ancestor)
        yield from _at_each_version(ancestor)
    ancestor.write_bytes(b"")
    yield from _at_each_version(ancestor)
    for version in range(VERSION, 1, -1):
        ancestor.write_bytes(b"")
        yield from _with_guessed_roots(ancestor, version, wreck)


def _at_each_version(store: Path) -> list[bytes]:
    """Upgrade a store, and return the first pages that it had on the way, the latest first."""
    pages = [_read_first_page(store)]
    with suppress(*UNREADABLE), closing(connect(store)) as db:
        db.execute("PRAGMA synchronous = OFF")
        for step in range(schema.version_by_tables(db), VERSION):
            db.execute("BEGIN")
            migrate(db, step)
            db.execute("COMMIT")
            pages.insert(0, _read_first_page(store))
    return pages


def _with_guessed_roots(empty: Path, version: int, wreck: Path) -> list[bytes]:
    """First pages for a store that was upgraded to this version, and has no backup to go by."""
    pages = []
    with suppress(*UNREADABLE), closing(open_leniently(empty)) as model:
        model.execute("PRAGMA synchronous = OFF")
        schema.upgrade(model, 0, to=version)
        for guess in islice(roots.guesses(wreck, model), MOST_GUESSES):
            for name, root in guess.items():
                model.execute("UPDATE sqlite_master SET rootpage = ? WHERE name = ?", (root, name))
            pages.append(_read_first_page(empty))
    return pages


def _try(wreck: Path, page: bytes) -> Repair | None:
    """None if the page does not describe the tables of any version."""
    _write_first_page(wreck, page)
    version = 0
    faults = sys.maxsize  # If the check itself fails, any other page is better.
    with suppress(*UNREADABLE), closing(open_leniently(wreck)) as db:
        version = schema.version_by_tables(db)
        report = "\n".join(line for (line,) in db.execute("PRAGMA integrity_check(1000000)"))
        faults = 0 if report == "ok" else len(report.splitlines())
    return Repair(page, version, faults) if version else None


def _read_first_page(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(header.PAGE_SIZE)


def _write_first_page(path: Path, page: bytes) -> None:
    with path.open("r+b") as file:
        file.write(page)
