"""Saved games, scores and progress. One thread does the I/O, so no tick or screen waits for it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING, TypeVar

from glsnake.errors import InputError
from glsnake.match.kinds import kind_of
from glsnake.match.run import Run
from glsnake.records.entry import Entry
from glsnake.records.errors import UnavailableError
from glsnake.records.reader import Reader
from glsnake.records.saving import Saving
from glsnake.records.sql import queries
from glsnake.records.tables import table_of
from glsnake.records.writer import Change, Writer

if TYPE_CHECKING:
    from sqlite3 import Connection

    from glsnake.records.sql.archive import Archive

T = TypeVar("T")


class Store(Reader):
    """Call it from one thread. Writes return at once. Reads wait, unless they go through `ask`.

    A read that fails finds nothing, and `problem` says why.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._writer = Writer(path)
        self._answers: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._open_questions = 0
        self._stored_best: dict[str, Entry | None] = {}
        self._new_scores: dict[str, int] = {}
        self._new_times: dict[str, int] = {}

    @property
    def problem(self) -> str | None:
        """A short sentence on why nothing is being saved, or on a store that was mended."""
        notice = self._writer.archive.database.notice if self._writer.archive else None
        return self._writer.write_failure or self._writer.read_failure or notice

    @property
    def read_failure(self) -> str | None:
        """Why the last read found nothing, if it failed."""
        return self._writer.read_failure

    # Writing.

    def keep(self, run: Run, so_far: bool = False) -> None:
        """Save a run; a finished one becomes a score, in place of its saved game.

        With `so_far`, score a run that goes on. Cleared levels and daily bests follow from either.
        """
        copy = replace(run.snapshot(), finished=run.finished or so_far)
        saving = Saving(copy, datetime.now().astimezone(), so_far)
        self._write(saving.name, saving)
        if saving.ranks:
            table = table_of(run).key
            self._new_scores[table] = max(run.score, self._new_scores.get(table, 0))
            if kind_of(run).ranks_by_time and (time := run.time_ms) is not None:
                self._new_times[table] = min(time, self._new_times.get(table, time))

    def discard(self, run: Run) -> None:
        """Take back the saves of an unfinished run, the one that may still be owed included."""
        run_id = run.id
        self._write(run_id, lambda archive: archive.discard(run_id))

    def delete(self, entry_id: str) -> None:
        """Delete a saved game. `undelete` brings it back until the program ends."""
        self._write(f"delete {entry_id}", lambda archive: archive.delete(entry_id))

    def undelete(self, entry_id: str) -> None:
        self._write(f"delete {entry_id}", lambda archive: archive.undelete(entry_id))

    def close(self) -> None:
        """Wait, for a few seconds at most, until all is written. See `unsaved` for what was not."""
        self._writer.close()

    def unsaved(self) -> list[str]:
        """After `close`, a sentence for each run that the store would not take: where it is."""
        return self._writer.unsaved()

    # Reading without waiting.

    def ask(self, question: Callable[[], T], then: Callable[[T], object]) -> None:
        """Call `question` on the store's thread, where it may read; `deliver` calls `then`."""

        def answer() -> None:
            outcome = _attempt(question)
            self._answers.put(lambda: then(outcome()))

        self._open_questions += 1
        self._writer.submit(answer)

    @property
    def is_asked(self) -> bool:
        """Whether an answer has yet to be delivered."""
        return self._open_questions > 0

    def deliver(self, wait: bool = False) -> None:
        """Hand over the answers that have come, or all. Raises what a question raised."""
        while self.is_asked and (wait or not self._answers.empty()):
            answer = self._answers.get()
            self._open_questions -= 1
            answer()

    def best(self, table: str) -> int | None:
        """A table's best score: None if it has none or is still being read."""
        stored = self._best_entry(table)
        known = (stored.score if stored else None, self._new_scores.get(table))
        return max((score for score in known if score is not None), default=None)

    def best_time(self, table: str) -> int | None:
        """A sprint table's best time: None if it has none or is still being read."""
        stored = self._best_entry(table)
        known = (stored.time_ms if stored and stored.sprint else None, self._new_times.get(table))
        return min((time for time in known if time is not None), default=None)

    # Reading, beyond what any Reader can.

    def best_run(self, table: str) -> Run | None:
        """The run that leads a table, for splits or a ghost. Raises InputError."""
        return next((self.load(entry.id) for entry in self.top(table, 1)), None)

    def load(self, entry_id: str) -> Run:
        """An entry's run, to resume, watch or export. Raises InputError."""
        run = self._wait_for(lambda archive: archive.load(entry_id), None)
        if run is None:
            raise InputError(f"{self._writer.read_failure}: see glsnake doctor")
        return run

    def _write(self, name: str, change: Change) -> None:
        self._writer.write(name, change)
        # An idle screen keeps looking while a question is open, and so sees a failure at once.
        self.ask(lambda: None, lambda _: None)

    def _best_entry(self, table: str) -> Entry | None:
        def fetch() -> None:
            found: list[Entry] = self._read(lambda db: queries.top(db, table, 1, zeros=True), [])
            self._stored_best[table] = found[0] if found else None

        if table not in self._stored_best:
            self._stored_best[table] = None
            self._writer.submit(fetch)
        return self._stored_best[table]

    def _read(self, query: Callable[["Connection"], T], nothing: T) -> T:
        return self._wait_for(lambda archive: archive.database.read(query, nothing), nothing)

    def _wait_for(self, job: Callable[["Archive"], T], nothing: T) -> T:
        def read() -> T:
            try:
                result = job(self._writer.open())
            except UnavailableError as error:
                self._writer.read_failure = f"Cannot load or save: {error}"
                return nothing
            self._writer.read_failure = None
            return result

        if self._writer.is_current:
            return read()
        reply: SimpleQueue[Callable[[], T]] = SimpleQueue()
        self._writer.submit(lambda: reply.put(_attempt(read)))
        return reply.get()()


def _attempt(job: Callable[[], T]) -> Callable[[], T]:
    """Do a job now. The function that comes back gives its result or its error, in any thread."""
    try:
        result = job()
    except Exception as error:
        failure = error

        def fail() -> T:
            raise failure

        return fail
    return lambda: result
