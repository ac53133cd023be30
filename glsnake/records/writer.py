"""The store's thread, and the writes that it still owes."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock, Thread, current_thread
from typing import TYPE_CHECKING

from glsnake.errors import InputError, printable
from glsnake.records import rescue
from glsnake.records.errors import UnavailableError
from glsnake.records.saving import Saving

if TYPE_CHECKING:
    from glsnake.records.sql.archive import Archive

CLOSE_SECONDS = 2.5
RETRY_SECONDS = 5.0

Change = Saving | Callable[["Archive"], None]
Jobs = SimpleQueue[Callable[[], None] | None]


class Writer:
    """Runs jobs in order. A write that fails is tried again, and meanwhile kept as a replay file.

    The thread also pays for importing sqlite3.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.archive: Archive | None = None
        self.write_failure: str | None = None
        self.read_failure: str | None = None
        self._reason: str | None = None
        """Why the last write failed, as a clause."""
        self._thread: Thread | None = None
        self._jobs: Jobs = SimpleQueue()
        self._lock, self._rescuing = Lock(), Lock()
        self._owed: dict[str, Change] = {}
        self._rescued: dict[str, tuple[Saving, Path]] = {}
        self._refused: dict[str, str] = {}
        """Why each run that can never be written, being over a limit say, was given up."""
        self._launch = os.urandom(2).hex()
        self._has_taken_in = False

    @property
    def is_current(self) -> bool:
        """Whether the caller is the store's own thread."""
        return current_thread() is self._thread

    def submit(self, job: Callable[[], None]) -> None:
        if self._thread is None:
            self._jobs = SimpleQueue()
            self._thread = Thread(
                target=self._serve, args=[self._jobs], name="glsnake store", daemon=True
            )
            self._thread.start()
        self._jobs.put(job)

    def write(self, name: str, change: Change) -> None:
        """Owe a change, in place of any of that name that is still owed."""
        with self._lock:
            self._owed.pop(name, None)
            self._owed[name] = change
        self.submit(self._flush)

    def close(self) -> None:
        """Wait a few seconds at most for what is owed, and rescue the rest."""
        if self._thread:
            self._jobs.put(self._finish)
            self._jobs.put(None)
            self._thread.join(CLOSE_SECONDS)
            self._thread = None
            self._rescue()

    def unsaved(self) -> list[str]:
        """For each run that is not in the store, a sentence on why, and on where it is."""
        lines = [f"a game could not be saved: {reason}" for reason in self._refused.values()]
        reason = self._reason or "another program has locked the store, or its disk is slow"
        for name, _ in self._owed_runs():
            cannot = f"cannot save in {printable(str(self.path), 1000)}: {reason}."
            if rescued := self._rescued.get(name):
                path = printable(str(rescued[1]), 1000)
                lines.append(f"{cannot} The next launch takes the game in from {path}")
            else:
                lines.append(f"{cannot} No other folder had room either, so the game is lost")
        return lines

    def open(self) -> "Archive":
        try:
            from glsnake.records.sql.archive import Archive
        except ImportError as error:
            raise UnavailableError("this Python was built without sqlite3") from error
        self.archive = self.archive or Archive(self.path)
        return self.archive

    def _serve(self, jobs: Jobs) -> None:
        self._take_in()
        while True:
            try:
                job = jobs.get(timeout=RETRY_SECONDS if self._owed else None)
            except Empty:
                job = self._flush
            if job is None:
                return
            job()

    def _finish(self) -> None:
        self._flush()
        if self.archive:
            self.archive.database.renew_good_copy()

    def _flush(self) -> None:
        with self._lock:
            owed = list(self._owed.items())
        failure = None
        for name, change in owed:
            try:
                self.open().keep(change) if isinstance(change, Saving) else change(self.open())
                self._refused.pop(name, None)
            except UnavailableError as error:
                self._reason, self.write_failure = str(error), f"Cannot save: {error}"
                self._rescue()
                return
            except Exception as error:
                # It must not hold up those behind it.
                failure, self._refused[name] = f"Cannot save this game: {error}", str(error)
            self._settle(name, change)
        if owed:
            self.write_failure, self.read_failure, self._reason = failure, None, None
            self._take_in()

    def _settle(self, name: str, change: Change) -> None:
        with self._rescuing:
            with self._lock:
                if self._owed.get(name) is not change:
                    return
                del self._owed[name]
            if name in self._rescued and name not in self._refused:
                rescue.remove(self._rescued.pop(name)[1])

    def _owed_runs(self) -> list[tuple[str, Saving]]:
        with self._lock:
            return [(name, owed) for name, owed in self._owed.items() if isinstance(owed, Saving)]

    def _rescue(self) -> None:
        with self._rescuing:
            for name, saving in self._owed_runs():
                older = self._rescued.get(name)
                with suppress(InputError):
                    if not (older and older[0] is saving) and (
                        path := rescue.put(self.path, saving, self._launch)
                    ):
                        self._rescued[name] = saving, path
                        if older and older[1] != path:
                            rescue.remove(older[1])

    def _take_in(self) -> None:
        """Finish what earlier launches could not. If it fails, the files stay for another try."""
        if self._has_taken_in or self._rescued:
            return
        with suppress(Exception):
            self.open().database.salvage()
            for path, saving in rescue.waiting(self.path):
                try:
                    self.open().take_in(saving)
                except UnavailableError as error:
                    self._reason, self.write_failure = str(error), f"Cannot save: {error}"
                    return
                rescue.remove(path)
            self._has_taken_in = True
