"""All that the app knows of the front end that shows it."""

from typing import Protocol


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
