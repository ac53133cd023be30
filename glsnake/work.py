"""Slow work that must not hold up a game: on a thread, or in slices between frames.

The host says which. Nothing else starts a thread for a game on screen.
"""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, wait
from queue import SimpleQueue
from threading import Thread, current_thread
from typing import Any, TypeVar

T = TypeVar("T")
Work = Generator[float, None, T]
"""It yields the share that is done after each short slice, and returns its result."""


def finish(work: Work[T], show_progress: Callable[[float], object] = lambda share: None) -> T:
    """Do all of it now."""
    try:
        while True:
            show_progress(next(work))
    except StopIteration as end:
        result: T = end.value
        return result


class Job(Future[T]):
    """The future result of some work. Cancelling it stops the work after the current slice."""

    def __init__(self, work: Work[T]) -> None:
        super().__init__()
        self._work = work
        self.progress = 0.0

    def run_a_slice(self) -> None:
        if self.cancelled():
            return
        try:
            self.progress = next(self._work)
        except StopIteration as end:
            if self.set_running_or_notify_cancel():
                self.set_result(end.value)
        except BaseException as error:
            if self.set_running_or_notify_cancel():
                self.set_exception(error)


class Worker(ABC):
    """Begins its jobs in the order given. Those with several slices take turns."""

    def start(self, work: Work[T]) -> Job[T]:
        job = Job(work)
        self._add(job)
        return job

    def call(self, function: Callable[[], T]) -> Job[T]:
        """Start a job of one slice."""

        def work() -> Work[T]:
            yield from ()  # This makes it a generator.
            return function()

        return self.start(work())

    @property
    @abstractmethod
    def is_calling(self) -> bool:
        """Whether the caller is one of this worker's jobs, which must not wait for another."""

    @abstractmethod
    def wait(self, job: Job[Any], seconds: float | None = None) -> bool:
        """Give a job so long, or all that it needs, and say whether it is done."""

    @abstractmethod
    def work_a_little(self) -> bool:
        """Call between frames. True asks to be called again at once."""

    @abstractmethod
    def close(self) -> None:
        """No more jobs will come. Those that were started still run."""

    @abstractmethod
    def _add(self, job: Job[Any]) -> None: ...


class ThreadWorker(Worker):
    """Has a thread of its own, from its first job on. The program does not wait for it."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[Job[Any] | None] = SimpleQueue()
        self._thread: Thread | None = None

    @property
    def is_calling(self) -> bool:
        return current_thread() is self._thread

    def wait(self, job: Job[Any], seconds: float | None = None) -> bool:
        if not job.done():
            wait([job], seconds)
        return job.done()

    def work_a_little(self) -> bool:
        return False

    def close(self) -> None:
        self._jobs.put(None)
        self._jobs, self._thread = SimpleQueue(), None

    def _add(self, job: Job[Any]) -> None:
        if self._thread is None:
            self._thread = Thread(target=_serve, args=[self._jobs], name="worker", daemon=True)
            self._thread.start()
        self._jobs.put(job)


def _serve(jobs: SimpleQueue[Job[Any] | None]) -> None:
    """None in the queue ends the thread, once all before and after it is done."""
    while True:
        job = jobs.get()
        if job is None and jobs.empty():
            return
        if job is not None:
            job.run_a_slice()
        if job is None or not job.done():
            jobs.put(job)


class SliceWorker(Worker):
    """For a host with no threads: its jobs go on only while it is being called."""

    def __init__(self) -> None:
        self._jobs: deque[Job[Any]] = deque()
        self._is_calling = False

    @property
    def is_calling(self) -> bool:
        return self._is_calling

    def wait(self, job: Job[Any], seconds: float | None = None) -> bool:
        """A slice cannot be interrupted, so there is no use in a limit."""
        while not job.done() and self._jobs:
            self.work_a_little()
        return job.done()

    def work_a_little(self) -> bool:
        if self._jobs:
            job = self._jobs.popleft()
            self._is_calling = True
            job.run_a_slice()
            self._is_calling = False
            if not job.done():
                self._jobs.append(job)
        return bool(self._jobs)

    def close(self) -> None:
        while self.work_a_little():
            pass

    def _add(self, job: Job[Any]) -> None:
        self._jobs.append(job)
