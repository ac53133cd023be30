"""Turns clicks and drags on the field into directions."""

from collections.abc import Collection
from math import floor

from glsnake.rules.geometry import Cell, Direction
from glsnake.ui.screen import Position, Touch

HALF_A_CELL = 0.5


class Pointer:
    """Follows one press at a time. It is a drag once it has gone half a cell, and else a click."""

    def __init__(self) -> None:
        self._anchor: Position | None = None
        """Where the press began or was last measured. None while the button is up."""
        self._way: Direction | None = None
        """Which way the drag is going. None while it may still be a click."""
        self._distance = 0.0
        """How far it has gone that way, in cells."""
        self.counts_cells = True
        """If not, a drag gives one direction for each of its legs, however long that is."""

    def follow(
        self, position: Position, touch: Touch, head: Cell, useless: Collection[Direction] = ()
    ) -> list[Direction]:
        """Take a screen's `point`, and return the directions that it asks for.

        A drag gives one after half a cell, and another for each further cell. A click gives the
        side of the head that it lies on, or the next best side if that one is `useless`.
        """
        if touch == "down":
            self._anchor, self._way = position, None
            return []
        if self._anchor is None or touch == "hover":  # Another screen had part of this press.
            self._anchor = None
            return []
        directions = self._drag(self._anchor, position)
        if touch == "up":
            self._anchor = None
            if self._way is None:
                return _click(position, head, useless)
        return directions

    def _drag(self, start: Position, end: Position) -> list[Direction]:
        way, distance = _sides(start, end)[0]
        if distance < HALF_A_CELL:
            return []
        self._anchor = end
        if way is not self._way:
            self._way, self._distance = way, 0.0
        elif not self.counts_cells:
            return []
        cells_before = floor(self._distance + HALF_A_CELL)
        self._distance += distance
        cells = floor(self._distance + HALF_A_CELL) - cells_before
        return [way] * (cells if self.counts_cells else 1)


def _click(position: Position, head: Cell, useless: Collection[Direction]) -> list[Direction]:
    middle = head[0] + HALF_A_CELL, head[1] + HALF_A_CELL
    for side, distance in _sides(middle, position):
        if distance >= HALF_A_CELL and side not in useless:
            return [side]
    return []


def _sides(start: Position, end: Position) -> list[tuple[Direction, float]]:
    """The way from start to end as two straight legs, the longer one first."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    across = Direction.RIGHT if dx > 0 else Direction.LEFT, abs(dx)
    upright = Direction.DOWN if dy > 0 else Direction.UP, abs(dy)
    return [across, upright] if abs(dx) >= abs(dy) else [upright, across]
