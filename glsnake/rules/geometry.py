"""Cells, directions and edges."""

from enum import IntEnum, StrEnum

Cell = tuple[int, int]
"""(x, y) from the top left, y downwards."""

MIN_SIDE, MAX_SIDE = 4, 500


class Direction(IntEnum):
    """A heading. Replays store these numbers, with 0 for "straight on"."""

    UP = 1
    RIGHT = 2
    DOWN = 3
    LEFT = 4

    @property
    def delta(self) -> Cell:
        """The change of (x, y) in one step."""
        return _DELTAS[self]

    @property
    def opposite(self) -> "Direction":
        return OPPOSITE[self]


DIRECTIONS = tuple(Direction)
OPPOSITE = {
    Direction.UP: Direction.DOWN,
    Direction.RIGHT: Direction.LEFT,
    Direction.DOWN: Direction.UP,
    Direction.LEFT: Direction.RIGHT,
}
_DELTAS = {
    Direction.UP: (0, -1),
    Direction.RIGHT: (1, 0),
    Direction.DOWN: (0, 1),
    Direction.LEFT: (-1, 0),
}


class Edges(StrEnum):
    """What lies beyond the field. With SIDES, left and right wrap; top and bottom kill."""

    SOLID = "solid"
    WRAP = "wrap"
    SIDES = "sides"

    @property
    def wraps_x(self) -> bool:
        return self is not Edges.SOLID

    @property
    def wraps_y(self) -> bool:
        return self is Edges.WRAP


def reading_order(cell: Cell) -> tuple[int, int]:
    """A key for sorting cells: row by row, from the left."""
    x, y = cell
    return y, x
