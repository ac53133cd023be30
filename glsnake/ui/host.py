"""All that the app knows of the front end that shows it."""

import time
from typing import Protocol


def clock() -> float:
    """Every front end's `now`. It runs on while the machine sleeps, so that a game sees the gap."""
    if hasattr(time, "clock_gettime"):
        return time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC))
    return time.perf_counter()  # On Windows, `monotonic` moves in steps of 15.6 ms.


class Host(Protocol):
    """A window, a terminal, or a test."""

    @property
    def windowed(self) -> bool:
        """Whether it has pixels, a mouse and a full screen to offer, and so can animate."""

    @property
    def room(self) -> tuple[int, int] | None:
        """The largest field that it can show well just now, if there is a limit."""


class Unbounded:
    """A host with room for any field: the window."""

    windowed = True
    room = None
