"""What a tick says has happened. The painter, the sound and the statistics only listen."""

from enum import StrEnum, auto
from typing import NamedTuple

from glsnake.rules.geometry import Cell


class EventKind(StrEnum):
    """Each equals its name in small letters, which is how the manual gives it."""

    ATE = auto()
    CRASHED = auto()
    TELEPORTED = auto()
    APPEARED = auto()
    VANISHED = auto()
    # Those that only twists cause.
    MOVED = auto()
    WARPED = auto()
    UNLOCKED = auto()
    PUSHED = auto()
    OPENED = auto()
    LIT = auto()
    BLASTED = auto()
    DIZZIED = auto()
    HARDENED = auto()
    FLIPPED = auto()
    # Those that only puzzles cause.
    EXIT_OPENED = auto()
    FELL = auto()
    # Those that only a brawl's rings cause.
    WARNED = auto()
    CLOSED = auto()

    def __repr__(self) -> str:
        return repr(self.value)


class Event(NamedTuple):
    """One thing that happened on a tick."""

    kind: EventKind
    cell: Cell
    """For a crash into an edge, a cell just outside the field."""
    seat: int | None = None
    """Of the snake that did it, if one did."""
    what: str = ""
    """The name of the food or thing, or the cause of the crash."""
    points: int = 0
    origin: Cell | None = None
    """Where it came from, if it moved."""
