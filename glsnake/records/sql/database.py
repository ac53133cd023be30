"""The store's file: its transactions, its upgrade, and what to do when it is damaged."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from glsnake.records.errors import DamageError, UnavailableError
from glsnake.records.sql import copies, migrations
from glsnake.records.sql.connection import SUSPECT, check, error_code, opened, upgraded_in_memory
from glsnake.records.sql.schema import upgrade, version_of
from glsnake.words import counted

GOOD_COPY_SECONDS = 300.0
"""How often the good copy is renewed while games are being saved."""

T = TypeVar("T")
Transaction = Callable[[Connection], T]


class Database:
    """Opens the file for each transaction, so another process may set it aside between two."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notice: str | None = None
        """A sentence on what came back, once a damaged store has been replaced."""
        self._is_checked = False
        self._is_good_copy_behind = False
        self._good_copy_due = time.monotonic()

    def read(self, work: Transaction[T], nothing: T) -> T:
        """Run queries, or return `nothing` if there is no store yet. Raises UnavailableError."""

        def attempt() -> T:
            return self._read(work) if self.path.exists() else nothing

        return self._mending_if_damaged(attempt)

    def write(self, work: Transaction[T]) -> T:
        """Make changes, all or none, creating the store if need be. Raises UnavailableError."""
        result = self._mending_if_damaged(lambda: self._write(work))
        if time.monotonic() >= self._good_copy_due:
            self.renew_good_copy()
        return result

    def renew_good_copy(self) -> None:
        """Copy the store if it has been written to. If that fails, the older copy stays."""
        if not self._is_good_copy_behind:
            return
        self._good_copy_due = time.monotonic() + GOOD_COPY_SECONDS
        try:
            # Until its rows have come back, the older copy may be all that is left of a store.
            if self.path.exists() and not copies.unsalvaged(self.path):
                with opened(self.path) as db:
                    db.execute("BEGIN IMMEDIATE")
                    if version_of(db):
                        copies.back_up(self.path, copies.good_copy(self.path))
                self._is_good_copy_behind = False
        except (DamageError, UnavailableError, OSError):
            self._is_checked = False  # If it was damage, the next transaction mends it.

    def salvage(self) -> None:
        """Get the rows back from each damaged store that was set aside, and then rename it."""
        try:
            for wreck in copies.unsalvaged(self.path):
                self._salvage(wreck)
        except (OSError, UnavailableError, DamageError):
            self.notice = "The store was damaged, and is not mended yet: see glsnake doctor"

    def _salvage(self, wreck: Path) -> None:
        from glsnake.records.sql.recovery.salvage import recover  # Few launches need it.

        backups = copies.backups(self.path)
        with suppress(FileNotFoundError):  # Another process has just done it.
            scores, saved_games = self._write(lambda db: recover(wreck, backups, db))
            _rename(wreck, wreck.name.replace(".salvage-", ".damaged-"))
            came_back = counted(scores, "score")
            if saved_games:
                came_back += f" and {counted(saved_games, 'saved game')}"
            self.notice = f"The store was damaged: {came_back} came back"

    def _mending_if_damaged(self, attempt: Callable[[], T]) -> T:
        """Make an attempt. If it meets damage, replace the store and make one more."""
        try:
            inode = self._inode()
            try:
                if copies.was_emptied(self.path):
                    raise DamageError
                if not self._is_checked and self.path.exists():
                    check(self.path)
                    self._is_checked = True
                return attempt()
            except DamageError:
                # Another process may have met the same damage, and made a new store since.
                if self._inode() == inode:
                    _rename(self.path, copies.new_unsalvaged_name(self.path))
                self.salvage()
                return attempt()
        except DamageError as error:
            raise UnavailableError("the store is damaged") from error
        except OSError as error:
            raise UnavailableError(str(error.strerror).lower()) from error

    def _read(self, work: Transaction[T]) -> T:
        with opened(self.path) as db:
            db.execute("BEGIN")
            if version_of(db) == migrations.VERSION:
                return work(db)
            db.execute("ROLLBACK")
            try:
                self._begin_writing(db)
            except (sqlite3.OperationalError, OSError) as error:
                if error_code(error) in (sqlite3.SQLITE_BUSY, *SUSPECT):
                    raise
                # An older store on a full or read-only disk can still be read.
                db.rollback()
                with closing(upgraded_in_memory(db)) as copy:
                    return work(copy)
            return work(db)

    def _write(self, work: Transaction[T]) -> T:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with opened(self.path) as db:
            self._begin_writing(db)
            result = work(db)
            db.execute("COMMIT")
        self._is_good_copy_behind = True
        return result

    def _begin_writing(self, db: Connection) -> None:
        """Take the lock, on a store of today's version."""
        db.execute("BEGIN IMMEDIATE")
        while (version := version_of(db)) < migrations.VERSION:
            if version:
                db.execute(f"PRAGMA user_version = {version}")  # Fails if it is read-only.
                copies.back_up(self.path, copies.version_copy(self.path, version))
                migrations.migrate(db, version)
            else:
                upgrade(db, 0)  # A new store has nothing to back up between the steps.
            db.execute("COMMIT")
            self._is_good_copy_behind = True
            db.execute("BEGIN IMMEDIATE")

    def _inode(self) -> int | None:
        """It tells the file from another that has taken its name."""
        return self.path.stat().st_ino if self.path.exists() else None


def _rename(path: Path, name: str) -> None:
    aside = path.with_name(name)
    with suppress(FileNotFoundError):
        Path(f"{path}-journal").rename(f"{aside}-journal")
    with suppress(FileNotFoundError):
        path.rename(aside)
