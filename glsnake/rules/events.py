"""What a tick says has happened. The painter, the sound and the statistics only listen."""

from typing import NamedTuple

from glsnake.rules.geometry import Cell


class Event(NamedTuple):
    """One thing that happened on a tick."""

    kind: str
    """"ate", "crashed", "teleported", "appeared", "vanished", or one of a twist's own."""
    cell: Cell
    """For a crash into an edge, a cell just outside the field."""
    seat: int | None = None
    """Of the snake that did it, if one did."""
    what: str = ""
    """The name of the food or thing, or the cause of the crash."""
    points: int = 0
    origin: Cell | None = None
    """Where it came from, if it moved."""
