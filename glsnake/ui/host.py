"""All that the app knows of the front end that shows it."""

from time import perf_counter
from typing import Protocol

clock = perf_counter
"""Every front end's `now`. Not `monotonic`, which on Windows moves in steps of 15.6 ms."""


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
