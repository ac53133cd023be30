"""Saved games, scores and campaign progress. One thread does the I/O, so no tick waits for it."""

from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue
from threading import Lock, Thread
from typing import TYPE_CHECKING, TypeVar

from glsnake.errors import InputError
from glsnake.match.run import Run
from glsnake.records.entry import Entry
from glsnake.records.errors import UnavailableError
from glsnake.records.tables import Table, table_of

if TYPE_CHECKING:
    from glsnake.records.archive import Archive

__all__ = ["Entry", "Store", "Table", "table_of"]

T = TypeVar("T")
Job = Callable[["Archive"], T]


class Store:
    """Call it from one thread. Writes return at once; reads wait for the writes before them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._archive: Archive | None = None
        self._thread: Thread | None = None
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._lock = Lock()
        self._unwritten: dict[tuple[str, str], Job[None]] = {}
        """A newer save of a run replaces one that waits here; one that fails stays."""
        self._stored_best: dict[str, int | None] = {}
        self._new_best: dict[str, int] = {}
        self._write_failure: str | None = None
        self._read_failure: str | None = None

    @property
    def problem(self) -> str | None:
        """A short sentence on why nothing is being saved, or on a store that was set aside."""
        aside = self._archive and self._archive.database.set_aside
        notice = f"The damaged store was set aside as {aside.name}" if aside else None
        return self._write_failure or self._read_failure or notice

    def keep(self, run: Run) -> None:
        """Save a run; a finished one becomes a score, in place of its saved game."""
        copy = run.snapshot()
        self._write(
            (run.id, "score" if run.finished else "save"), lambda archive: archive.keep(copy)
        )
        if run.finished:
            table = table_of(run).key
            self._new_best[table] = max(run.score, self.best(table) or 0)

    def clear_level(self, name: str) -> None:
        """Note that a level of the campaign was won."""
        self._write((name, "level"), lambda archive: archive.clear_level(name))

    def best(self, table: str) -> int | None:
        """A table's best score, without waiting: None if it has none or is still being read."""
        if table not in self._stored_best:
            self._stored_best[table] = None
            self._submit(lambda: self._fetch_best(table))
        known = (self._stored_best[table], self._new_best.get(table))
        return max((score for score in known if score is not None), default=None)

    def unfinished(self) -> list[Entry]:
        """The saved games, latest first."""
        return self._read(lambda archive: archive.unfinished(), [])

    def scores(self, table: str | None = None) -> list[Entry]:
        """The finished games of one table, by its key, or of all. Best first, then earliest."""
        return self._read(lambda archive: archive.scores(table), [])

    def tables(self) -> list[Table]:
        """The tables that hold a score, the most recently played first."""
        return self._read(lambda archive: archive.tables(), [])

    def cleared(self) -> set[str]:
        """The names of the levels that were won."""
        return self._read(lambda archive: archive.cleared(), set())

    def load(self, entry_id: str) -> Run:
        """An entry's run, to resume, watch or export. Raises InputError."""
        run = self._read(lambda archive: archive.load(entry_id), None)
        if run is None:
            raise InputError(f"{self._read_failure}: see glsnake doctor")
        return run

    def close(self) -> None:
        """Wait until all is written, or has failed again."""
        if self._thread:
            self._jobs.put(self._flush)
            self._jobs.put(None)
            self._thread.join()
            self._thread = None

    def _write(self, key: tuple[str, str], job: Job[None]) -> None:
        with self._lock:
            self._unwritten.pop(key, None)
            self._unwritten[key] = job
        self._submit(self._flush)

    def _read(self, query: Job[T], fallback: T) -> T:
        reply: SimpleQueue[tuple[T, Exception | None]] = SimpleQueue()

        def answer() -> None:
            try:
                reply.put((self._query(query, fallback), None))
            except Exception as error:
                reply.put((fallback, error))

        self._submit(answer)
        result, error = reply.get()
        if error:
            raise error
        return result

    def _submit(self, job: Callable[[], None]) -> None:
        if self._thread is None:
            self._thread = Thread(target=self._serve, name="glsnake store", daemon=True)
            self._thread.start()
        self._jobs.put(job)

    # The rest runs on the store's thread, which also pays for importing sqlite3.

    def _serve(self) -> None:
        while job := self._jobs.get():
            job()

    def _open(self) -> "Archive":
        try:
            from glsnake.records.archive import Archive
        except ImportError as error:
            raise UnavailableError("this Python was built without sqlite3") from error
        self._archive = self._archive or Archive(self.path)
        return self._archive

    def _flush(self) -> None:
        with self._lock:
            waiting = list(self._unwritten.items())
        failure = None
        for key, job in waiting:
            try:
                job(self._open())
            except UnavailableError as error:
                self._write_failure = f"Cannot save: {error}"
                return
            except Exception as error:
                # A run over the replay limits, say. It must not hold up those behind it.
                failure = f"Cannot save this game: {error}"
            with self._lock:
                if self._unwritten.get(key) is job:
                    del self._unwritten[key]
        if waiting:
            self._write_failure, self._read_failure = failure, None

    def _query(self, query: Job[T], fallback: T) -> T:
        try:
            result = query(self._open())
        except UnavailableError as error:
            self._read_failure = f"Cannot load or save: {error}"
            return fallback
        self._read_failure = None
        return result

    def _fetch_best(self, table: str) -> None:
        self._stored_best[table] = self._query(lambda archive: archive.best(table), None)
