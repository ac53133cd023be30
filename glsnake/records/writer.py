"""Gives the store's jobs to its worker, and sees to it that a write which fails is not lost."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, TypeVar

from glsnake.errors import printable
from glsnake.records import rescue
from glsnake.records.errors import UnavailableError
from glsnake.records.saving import Saving
from glsnake.work import Job, Worker

if TYPE_CHECKING:
    from glsnake.records.sql.archive import Archive

CLOSE_SECONDS = 2.5
RETRY_SECONDS = 5.0

T = TypeVar("T")
Change = Saving | Callable[["Archive"], None]
"""A run to keep, or a function that makes some other change."""


class Writer:
    """A change is pending until it has been written.

    If the store cannot take it, it is tried again, and meanwhile its run is kept as a replay file.
    """

    def __init__(self, path: Path, worker: Worker) -> None:
        self.path = path
        self.write_failure: str | None = None
        self.read_failure: str | None = None
        self._worker = worker
        self._archive: Archive | None = None
        self._is_started = False
        self._has_taken_in = False
        self._pending: dict[str, Change] = {}
        self._refused: dict[str, str] = {}
        """Why each run that can never be written, being over a limit say, was given up."""
        self._reason: str | None = None
        """Why the last write failed, as a clause."""
        self._retry_at: float | None = None
        self._rescuer = rescue.Rescuer(path)
        self._worker_lock, self._pending_lock = Lock(), Lock()
        self._rescuer_lock = Lock()
        """It is held while files are written, so `write` must never need it."""

    @property
    def notice(self) -> str | None:
        """A sentence on what came back, if the store was found damaged."""
        return self._archive.database.notice if self._archive else None

    def call(self, function: Callable[[], T]) -> Job[T]:
        """Have the worker call a function, after all that it was given before. From any thread."""
        with self._worker_lock:
            if not self._is_started:
                self._is_started = True
                self._worker.call(self._take_in)
            return self._worker.call(function)

    def write(self, name: str, change: Change) -> Job[None]:
        """The change replaces any of that name that is still pending."""
        with self._pending_lock:
            self._pending.pop(name, None)  # So that it goes to the end.
            self._pending[name] = change
        return self.call(self._write_pending)

    def retry_if_due(self) -> None:
        retry_at = self._retry_at
        if retry_at is not None and time.monotonic() >= retry_at:
            self._retry_at = None
            self.call(self._write_pending)

    def close(self) -> None:
        """Wait a few seconds at most for what is pending, and rescue the rest."""
        if not self._is_started:
            return
        self._worker.wait(self.call(self._finish), CLOSE_SECONDS)
        with self._worker_lock:
            self._is_started = False
            self._worker.close()
        self._rescue()

    def unsaved(self) -> list[str]:
        """For each run that is not in the store, a sentence on why, and on where it is."""
        lines = [f"a game could not be saved: {reason}" for reason in self._refused.values()]
        reason = self._reason or "another program has locked the store, or its disk is slow"
        cannot = f"cannot save in {printable(str(self.path), 1000)}: {reason}."
        for saving in self._pending_runs():
            if file := self._rescuer.file_of(saving.name):
                shown = printable(str(file), 1000)
                lines.append(f"{cannot} The next launch takes the game in from {shown}")
            else:
                lines.append(f"{cannot} No other folder had room either, so the game is lost")
        return lines

    # The rest runs on the worker, which so pays for importing sqlite3 too.

    def open(self) -> "Archive":
        try:
            from glsnake.records.sql.archive import Archive
        except ImportError as error:
            raise UnavailableError("this Python was built without sqlite3") from error
        if self._archive is None:
            self._archive = Archive(self.path)
        return self._archive

    def _finish(self) -> None:
        self._write_pending()
        if self._archive:
            self._archive.database.renew_good_copy()

    def _write_pending(self) -> None:
        with self._pending_lock:
            pending = dict(self._pending)
        if not pending:
            return
        refusal = None
        for name, change in pending.items():
            try:
                self._apply(change)
                self._refused.pop(name, None)
            except UnavailableError as error:
                self._note_failure(error)
                self._rescue()
                self._retry_at = time.monotonic() + RETRY_SECONDS
                return
            except Exception as error:  # It must not hold up those behind it.
                refusal = f"Cannot save this game: {error}"
                self._refused[name] = str(error)
            self._cross_off(name, change)
        self.write_failure = refusal
        self.read_failure = self._reason = None
        self._take_in()

    def _apply(self, change: Change) -> None:
        if isinstance(change, Saving):
            self.open().keep(change)
        else:
            change(self.open())

    def _note_failure(self, error: UnavailableError) -> None:
        self._reason = str(error)
        self.write_failure = f"Cannot save: {error}"

    def _cross_off(self, name: str, change: Change) -> None:
        with self._rescuer_lock:
            with self._pending_lock:
                if self._pending.get(name) is not change:
                    return  # A later change has taken its place.
                del self._pending[name]
            if name not in self._refused:
                self._rescuer.remove(name)

    def _pending_runs(self) -> list[Saving]:
        with self._pending_lock:
            return [change for change in self._pending.values() if isinstance(change, Saving)]

    def _rescue(self) -> None:
        """`close` calls it too, in case the worker hangs."""
        with self._rescuer_lock:
            for saving in self._pending_runs():
                self._rescuer.keep(saving)

    def _take_in(self) -> None:
        """Finish what earlier launches could not. If it fails, the files stay for another try."""
        if self._has_taken_in or self._rescuer.has_files:
            return
        with suppress(Exception):
            self.open().database.salvage()
            for path, saving in rescue.waiting(self.path):
                try:
                    self.open().take_in(saving)
                except UnavailableError as error:
                    self._note_failure(error)
                    return
                rescue.remove(path)
            self._has_taken_in = True
