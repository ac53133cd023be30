"""The store's file: its transactions, its upgrade, and what to do when it is damaged."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from glsnake.records.errors import DamageError, UnavailableError
from glsnake.records.migrations import APPLICATION_ID, MIGRATIONS, VERSION, migrate
from glsnake.records.salvage import copy_readable_rows

LOCK_WAIT_SECONDS = 2.0

_CORRUPT = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_SUSPECT = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)
"""Damage gives these, but so can much else."""
_REASONS = {
    sqlite3.SQLITE_BUSY: "another program has locked the store",
    sqlite3.SQLITE_CANTOPEN: "the store cannot be opened",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_READONLY: "the store is read-only",
}

T = TypeVar("T")
Work = Callable[[Connection], T]


class Database:
    """Opens the file for each transaction, so another process may set it aside between two."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.set_aside: Path | None = None

    def read(self, work: Work[T], nothing: T) -> T:
        """Run queries, or return `nothing` if there is no store yet. Raises UnavailableError."""
        return self._mending(lambda: self._read(work) if self.path.exists() else nothing)

    def write(self, work: Work[T]) -> T:
        """Make changes, all or none, creating the store if need be. Raises UnavailableError."""
        return self._mending(lambda: self._write(work))

    def salvage(self) -> None:
        """Copy what can be read from each damaged store. Its name says so until that is done."""
        with suppress(OSError, UnavailableError, DamageError):
            for wreck in sorted(self.path.parent.glob(f"{self.path.name}.salvage-*[!l]")):
                self._write(partial(copy_readable_rows, wreck))
                self._rename(wreck, wreck.name.replace(".salvage-", ".damaged-"))

    def _mending(self, attempt: Callable[[], T]) -> T:
        try:
            opened = self._identity()
            try:
                return attempt()
            except DamageError:
                # Another process may have met the same damage, and made a new store since.
                if self._identity() == opened:
                    unique = f"{time.strftime('%Y%m%d')}-{os.urandom(3).hex()}"
                    self._rename(self.path, f"{self.path.name}.salvage-{unique}")
                self.salvage()
                return attempt()
        except DamageError as error:
            raise UnavailableError("the store is damaged") from error
        except OSError as error:
            raise UnavailableError(str(error.strerror).lower()) from error

    def _read(self, work: Work[T]) -> T:
        def read(db: Connection) -> T:
            db.execute("BEGIN")
            if _version(db) == VERSION:
                return work(db)
            db.execute("ROLLBACK")
            try:
                self._begin_writing(db)
            except (sqlite3.OperationalError, OSError) as error:
                if _code(error) in (sqlite3.SQLITE_BUSY, *_SUSPECT):
                    raise
                db.rollback()
                return _read_upgraded_copy(db, work)
            return work(db)

        return self._connected(read)

    def _write(self, work: Work[T]) -> T:
        def write(db: Connection) -> T:
            self._begin_writing(db)
            result = work(db)
            db.execute("COMMIT")
            return result

        self.path.parent.mkdir(parents=True, exist_ok=True)
        return self._connected(write)

    def _begin_writing(self, db: Connection) -> None:
        """Take the lock, on a store of today's version."""
        db.execute("BEGIN IMMEDIATE")
        while (version := _version(db)) < VERSION:
            if version:
                db.execute(f"PRAGMA user_version = {version}")  # Fails if it is read-only.
                self._back_up(version)
            # A new store takes every step at once: there is nothing to back up between them.
            for step in range(version, version + 1 if version else VERSION):
                migrate(db, step)
            db.execute("COMMIT")
            db.execute("BEGIN IMMEDIATE")

    def _back_up(self, version: int) -> None:
        """Copy through SQLite: closing a plain handle on the file would drop the lock on it."""
        backup = self.path.with_name(f"{self.path.name}.version-{version}")
        draft = backup.with_name(f"{backup.name}.part")
        draft.unlink(missing_ok=True)
        try:
            with closing(_connect(self.path)) as source, closing(_connect(draft)) as copy:
                copy.execute("PRAGMA journal_mode = OFF")
                source.backup(copy)
            draft.chmod(self.path.stat().st_mode)
            draft.replace(backup)
        finally:
            draft.unlink(missing_ok=True)

    def _connected(self, work: Work[T]) -> T:
        if self.path.exists() and not self.path.is_file():
            raise UnavailableError("the store is not an ordinary file")
        try:
            with closing(_connect(self.path)) as db:
                try:
                    return work(db)
                except sqlite3.Error as error:
                    if _code(error) in _SUSPECT and not _is_sound(db):
                        raise DamageError from error
                    raise
        except UnicodeDecodeError as error:
            raise DamageError from error
        except sqlite3.Error as error:
            if _code(error) in _CORRUPT:
                raise DamageError from error
            reason = _REASONS.get(_code(error), f"SQLite says '{error}'")
            raise UnavailableError(reason) from error

    def _identity(self) -> int | None:
        return self.path.stat().st_ino if self.path.exists() else None

    def _rename(self, path: Path, name: str) -> None:
        aside = path.with_name(name)
        with suppress(FileNotFoundError):
            Path(f"{path}-journal").rename(f"{aside}-journal")
        with suppress(FileNotFoundError):
            self.set_aside = path.rename(aside)


def _connect(path: Path) -> Connection:
    # A plain name, not a URI: SQLite refuses the URI of a Windows network path.
    db = sqlite3.connect(path.absolute(), timeout=LOCK_WAIT_SECONDS, isolation_level=None)
    db.text_factory = bytes.decode
    return db


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _version(db: Connection) -> int:
    """0 for an empty file. Raises for one that is no glsnake store, or a newer glsnake's."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise UnavailableError("the store is from a newer glsnake")
    if version > 0 and db.execute("PRAGMA application_id").fetchone() == (APPLICATION_ID,):
        return version
    if version or db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise DamageError
    return 0


def _read_upgraded_copy(db: Connection, work: Work[T]) -> T:
    """An older store on a full or read-only disk is still read, by upgrading it in memory."""
    with closing(sqlite3.connect(":memory:")) as copy:
        copy.text_factory = bytes.decode
        db.backup(copy)
        for version in range(_version(copy), VERSION):
            migrate(copy, version)
        return work(copy)


def _is_sound(db: Connection) -> bool:
    """Whether it has all that its version should have, and passes SQLite's own check."""
    db.rollback()
    with closing(sqlite3.connect(":memory:")) as model:
        for migration in MIGRATIONS[: _version(db)]:
            migration(model)
        try:
            if not _layout(model) <= _layout(db):
                return False
        except sqlite3.OperationalError as error:
            if "unsupported file format" in str(error):  # A damaged header, in a plain error.
                return False
            raise
    return db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


def _layout(db: Connection) -> set[tuple[object, ...]]:
    columns = "SELECT t.name, c.* FROM sqlite_master t, pragma_table_info(t.name) c"
    return {*db.execute(columns), *db.execute("SELECT type, name FROM sqlite_master")}
