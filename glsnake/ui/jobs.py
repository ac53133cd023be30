"""The slow work that screens have started, and what each does with the result."""

from collections.abc import Callable
from typing import Any, TypeVar

from glsnake.work import Job, Work, Worker

T = TypeVar("T")
POLL = 0.02
"""Seconds between two looks at a job that runs on a thread."""


class Jobs:
    """Work runs where the host says, but what follows it always runs between two frames."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._open: dict[Job[Any], Callable[[Job[Any]], object]] = {}
        self._lasting: list[Job[Any]] = []

    def start(self, work: Work[T], then: Callable[[Job[T]], object]) -> Job[T]:
        """`then` is given the finished job, unless that has been cancelled."""
        job = self._worker.start(work)
        self._open[job] = then
        return job

    def start_lasting(self, work: Work[T]) -> Job[T]:
        """For work that writes a file: the program does not end before it has."""
        self._lasting.append(self.start(work, lambda job: self._lasting.remove(job)))
        return self._lasting[-1]

    def advance(self, now: float) -> float | None:
        """Follow up the jobs that are done, and return when to look again."""
        has_slices_to_run = self._worker.work_a_little()
        for job in [job for job in self._open if job.done()]:
            then = self._open.pop(job)
            if not job.cancelled():
                then(job)
        if has_slices_to_run:
            return now
        return now + POLL if self._open else None

    @property
    def is_busy(self) -> bool:
        return bool(self._open)

    def close(self) -> None:
        for job in self._open:
            if job not in self._lasting:
                job.cancel()
        for job in self._lasting:
            self._worker.wait(job)
        self._worker.close()
