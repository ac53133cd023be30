"""A level as plain data: walls, starts, portals and a puzzle's pieces on a field of cells."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from glsnake.rules.geometry import Cell, Direction, Edges, reading_order

MIN_INTERVAL, MAX_INTERVAL = 10, 5000


class Start(NamedTuple):
    """Where a head begins, and which way it faces."""

    cell: Cell
    heading: Direction


class Portal(NamedTuple):
    """A rectangle that teleports a head; `entrance` is its top left cell.

    Two-way, `exit` is the top left of a second rectangle of the same size, and a head comes out
    on that one's far side, in the same lane. One-way, `exit` is the floor cell where it lands.
    A portal with no exit is a draft: it acts as a wall.
    """

    entrance: Cell
    exit: Cell | None
    width: int = 1
    height: int = 1
    one_way: bool = False

    def mouths(self) -> list[Cell]:
        """The top left cell of each rectangle that can be entered."""
        return [self.entrance] if self.one_way or not self.exit else [self.entrance, self.exit]

    def mouth(self, corner: Cell) -> set[Cell]:
        """The cells of the rectangle that has this top left cell."""
        return set(self._replace(entrance=corner, exit=None).cells())

    def cells(self) -> Iterator[Cell]:
        """Every cell that teleports a head."""
        for left, top in self.mouths():
            for y in range(top, top + self.height):
                for x in range(left, left + self.width):
                    yield x, y


@dataclass(frozen=True)
class Puzzle:
    """What a puzzle has besides a level's layout. Its head is the level's one start."""

    pieces: frozenset[tuple[Cell, str]] = frozenset()
    """Each is a cell, and the name of what lies on it."""
    body: tuple[Cell, ...] | None = None
    """From the neck to the tail. None is two cells, straight behind the head."""
    twists: tuple[str, ...] = ()
    """Sorted."""
    par: int | None = None
    """The fewest moves that solve it, as its author claims."""

    def cells_of(self, name: str) -> list[Cell]:
        """Where the pieces of one kind lie, in reading order."""
        cells = [cell for cell, piece in self.pieces if piece == name]
        return sorted(cells, key=reading_order)


@dataclass(frozen=True)
class Level:
    """A field's layout, and what it asks of the mode: None leaves a setting to the mode."""

    name: str
    width: int
    height: int
    walls: frozenset[Cell] = frozenset()
    starts: tuple[Start, ...] = ()
    portals: tuple[Portal, ...] = ()
    goal: int | None = None
    """Apples to eat, in the campaign mode."""
    interval: int | None = None
    edges: Edges | None = None
    apples: int | None = None
    """The fewest apples on the field."""
    food: tuple[str, ...] | None = None
    """The kinds of food besides apples."""
    puzzle: Puzzle | None = None
