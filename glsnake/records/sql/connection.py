"""Opens the store's file, and sorts what can go wrong into damage and all else."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from glsnake.records.errors import DamageError, NewerStoreError, UnavailableError
from glsnake.records.sql import header, schema

LOCK_WAIT_SECONDS = 2.0
CHECK_CACHE_KB = 16_000
"""Room for the indexes of 100,000 scores, in which a check looks up every row."""

SUSPECT = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)
"""Error codes that damage gives, but that much else gives too."""
_CORRUPT = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_REASONS = {
    sqlite3.SQLITE_BUSY: "another program has locked the store",
    sqlite3.SQLITE_CANTOPEN: "the store cannot be opened",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_READONLY: "the store is read-only",
}


def connect(path: Path | None = None) -> Connection:
    """To a file, or without one to a new database in memory."""
    # A plain name, not a URI: SQLite refuses the URI of a Windows network path.
    name = path.absolute() if path else ":memory:"
    db = sqlite3.connect(name, timeout=LOCK_WAIT_SECONDS, isolation_level=None)
    db.text_factory = bytes.decode
    return db


@contextmanager
def opened(path: Path) -> Iterator[Connection]:
    """A connection to a store. SQLite's errors come out as DamageError or UnavailableError."""
    if path.exists() and not path.is_file():
        raise UnavailableError("the store is not an ordinary file")
    try:
        with closing(connect(path)) as db:
            try:
                yield db
            except sqlite3.Error as error:
                if error_code(error) in SUSPECT:
                    db.rollback()
                    if not schema.is_sound(db):
                        raise DamageError from error
                raise
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if isinstance(error, sqlite3.Error) and error_code(error) not in _CORRUPT:
            reason = _REASONS.get(error_code(error), f"SQLite says '{error}'")
            raise UnavailableError(reason) from error
        if header.is_from_a_newer_release(header.read(path)):
            raise NewerStoreError from error  # Only that release can tell how to mend it.
        raise DamageError from error


def check(path: Path, values: bool = True) -> None:
    """Look through the whole store. Raises DamageError or UnavailableError.

    A query alone would not do: with some damage, it finds too few rows and no error.
    It does notice a bad value, so a caller that only reads can save time with `values=False`.
    """
    with opened(path) as db:
        db.execute(f"PRAGMA cache_size = -{CHECK_CACHE_KB}")
        db.execute("BEGIN")
        is_sound = schema.is_sound(db)
        if is_sound and values:
            schema.check_values(db)
    if not is_sound or header.has_hidden_damage(header.read(path)):
        raise DamageError


def upgraded_in_memory(db: Connection) -> Connection:
    """A copy of an older store, at today's version. The file stays as it is."""
    copy = connect()
    db.backup(copy)
    schema.upgrade(copy, schema.version_of(copy))
    return copy


def error_code(error: Exception) -> int:
    """SQLite's main code for an error, which is the lowest byte of its detailed one, or 0."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
