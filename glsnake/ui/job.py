"""Slow work on a thread of its own, so that input is answered meanwhile."""

from collections.abc import Iterator
from threading import Thread

from glsnake.errors import InputError


class ThreadedJob:
    """Runs a generator to its end. The generator yields the share of its work that is done."""

    def __init__(self, work: Iterator[float]) -> None:
        self.progress = 0.0
        self.error: InputError | None = None
        self._thread = Thread(target=self._run, args=(work,), name="job")
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def wait(self) -> None:
        self._thread.join()

    def _run(self, work: Iterator[float]) -> None:
        try:
            for progress in work:
                self.progress = progress
        except InputError as error:
            self.error = error
