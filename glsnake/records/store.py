"""Saved games, scores and progress. A worker does the I/O, so no tick or screen waits for it."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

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
from glsnake.work import Job, Worker

if TYPE_CHECKING:
    from sqlite3 import Connection

    from glsnake.records.sql.archive import Archive

T = TypeVar("T")


class Store(Reader):
    """Writes return at once. Reads wait for the worker, unless they go through `ask`.

    Any thread may read or `load`. All else is for the thread that made the store.
    A read that fails finds nothing, and `problem` says why.
    """

    def __init__(self, path: Path, worker: Worker) -> None:
        self.path = path
        self._worker = worker
        self._writer = Writer(path, worker)
        self._questions: deque[tuple[Job[Any], Callable[[Any], object]]] = deque()
        """Each job whose result `deliver` has yet to hand over, with the function that gets it."""
        self._leaders: dict[str, Entry | None] = {}
        """The first line of each table that has been asked about, as it was then."""
        self._new_scores: dict[str, int] = {}
        self._new_times: dict[str, int] = {}

    @property
    def problem(self) -> str | None:
        """A short sentence on why nothing is being saved, or on a store that was mended."""
        return self._writer.write_failure or self._writer.read_failure or self._writer.notice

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
            table, time_ms = table_of(run).key, run.time_ms
            self._new_scores[table] = max(run.score, self._new_scores.get(table, 0))
            if kind_of(run).ranks_by_time and time_ms is not None:
                self._new_times[table] = min(time_ms, self._new_times.get(table, time_ms))

    def discard(self, run: Run) -> None:
        """Take back the saves of an unfinished run, even one that is not written yet."""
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
        """Have the worker call `question`, which may read. `deliver` gives `then` the answer."""
        self._questions.append((self._writer.call(question), then))

    @property
    def is_asked(self) -> bool:
        """Whether an answer has yet to be delivered."""
        return bool(self._questions)

    def deliver(self, wait: bool = False) -> None:
        """Hand over the answers that have come, or with `wait` all. Raises what a question raised.

        Call it often: it also retries a write that failed, and gives the worker its slice.
        """
        self._writer.retry_if_due()
        self._worker.work_a_little()
        while self._questions:
            job, then = self._questions[0]
            if wait:
                self._worker.wait(job)
            if not job.done():
                return
            self._questions.popleft()
            then(job.result())

    def best(self, table: str) -> int | None:
        """A table's best score: None if it has none or is still being read."""
        scores = []
        if leader := self._leader(table):
            scores.append(leader.score)
        if table in self._new_scores:
            scores.append(self._new_scores[table])
        return max(scores, default=None)

    def best_time(self, table: str) -> int | None:
        """A sprint table's best time: None if it has none or is still being read."""
        times, leader = [], self._leader(table)
        if leader and leader.sprint and leader.time_ms is not None:
            times.append(leader.time_ms)
        if table in self._new_times:
            times.append(self._new_times[table])
        return min(times, default=None)

    # Reading, beyond what any Reader can.

    def best_run(self, table: str) -> Run | None:
        """The run that leads a table, for splits or a ghost. Raises InputError."""
        top = self.top(table, 1)
        return self.load(top[0].id) if top else None

    def load(self, entry_id: str) -> Run:
        """An entry's run, to resume, watch or export. Raises InputError."""
        run = self._wait_for(lambda archive: archive.load(entry_id), None)
        if run is None:
            raise InputError(f"{self._writer.read_failure}: see glsnake doctor")
        return run

    def _write(self, name: str, change: Change) -> None:
        # An idle screen keeps looking while a question is open, and so sees a failure at once.
        self._questions.append((self._writer.write(name, change), _ignore))

    def _leader(self, table: str) -> Entry | None:
        def fetch() -> None:
            top: list[Entry] = self._read(lambda db: queries.top(db, table, 1, zeros=True), [])
            self._leaders[table] = top[0] if top else None

        if table not in self._leaders:
            self._leaders[table] = None
            self.ask(fetch, _ignore)
        return self._leaders[table]

    def _read(self, query: Callable[["Connection"], T], nothing: T) -> T:
        return self._wait_for(lambda archive: archive.database.read(query, nothing), nothing)

    def _wait_for(self, reading: Callable[["Archive"], T], nothing: T) -> T:
        def read() -> T:
            try:
                result = reading(self._writer.open())
            except UnavailableError as error:
                self._writer.read_failure = f"Cannot load or save: {error}"
                return nothing
            self._writer.read_failure = None
            return result

        if self._worker.is_calling:
            return read()
        job = self._writer.call(read)
        self._worker.wait(job)
        return job.result()


def _ignore(answer: object) -> None:
    pass
