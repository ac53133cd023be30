"""Edges, walls and portals, worked out once into a table of neighbours.

Inside the engine a cell is a *square*: the int ``y * width + x``.
"""

from collections.abc import Sequence

from glsnake.rules.flood import flood
from glsnake.rules.geometry import DIRECTIONS, Cell, Direction, Edges
from glsnake.rules.level import Level, Portal

BLOCKED = -1
"""The neighbour of a square that faces a wall or a solid edge."""


class Grid:
    """Where a step leads from each square, and which squares are floor."""

    def __init__(self, level: Level, edges: Edges) -> None:
        self.level = level
        self.edges = edges
        self.width, self.height = level.width, level.height
        self.size = self.width * self.height
        self._mouths: dict[Cell, tuple[Portal, Cell]] = {
            (x + dx, y + dy): (portal, (x, y))
            for portal in level.portals
            for x, y in portal.mouths()
            for dx in range(portal.width)
            for dy in range(portal.height)
        }
        self._beyond: dict[tuple[Cell, Direction], Cell] = {}
        self.beside = self._tabulate_open_field()
        """Like `neighbours`, as if there were no walls and no portals."""
        self.neighbours: dict[Direction, list[int]] = self._tabulate()
        """``neighbours[direction][square]`` is the next square, or BLOCKED."""
        self.floor: Sequence[int] = self._reachable()
        """The squares that a snake can get to from a start, in order. No portal is one."""
        self.beside_portals = {
            self.square(near)
            for mouth in self._mouths
            for way in DIRECTIONS
            for near in (
                self.adjacent(mouth, way),
                self.destination(self.adjacent(mouth, way.opposite), way),
            )
            if self.is_open(near)
        }
        """The squares from which a step enters a portal, or on which one comes out."""

    @classmethod
    def of(cls, level: Level) -> "Grid":
        """For a level by itself, with no mode: its edges are solid unless it names others."""
        return cls(level, level.edges or Edges.SOLID)

    def __deepcopy__(self, memo: object) -> "Grid":
        """A grid never changes, so copies of a game share it."""
        return self

    def square(self, cell: Cell) -> int:
        return cell[1] * self.width + cell[0]

    def cell(self, square: int) -> Cell:
        return square % self.width, square // self.width

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def is_open(self, cell: Cell) -> bool:
        """Whether a snake can lie on the cell."""
        return self.contains(cell) and cell not in self.level.walls and cell not in self._mouths

    def exits(self, square: int) -> list[int]:
        """The squares that one step leads to."""
        return [row[square] for row in self.neighbours.values() if row[square] != BLOCKED]

    def entries(self) -> dict[int, list[int]]:
        """For each square of the floor, those from which one step leads to it."""
        entries: dict[int, list[int]] = {square: [] for square in self.floor}
        for square in self.floor:
            for ahead in self.exits(square):
                entries[ahead].append(square)
        return entries

    def round_trip(self) -> set[int]:
        """The squares with a way there and back from the first start."""
        first = [self.square(self.level.starts[0].cell)]
        return set(flood(first, self.exits)) & set(flood(first, self.entries().__getitem__))

    def adjacent(self, cell: Cell, direction: Direction) -> Cell:
        """The cell beside this one, round a wrapping edge but not through a portal."""
        dx, dy = direction.delta
        x, y = cell[0] + dx, cell[1] + dy
        return (
            x % self.width if self.edges.wraps_x else x,
            y % self.height if self.edges.wraps_y else y,
        )

    def pushed(self, square: int, direction: Direction) -> int:
        """Where a push takes a crate: round a wrapping edge, but through no portal."""
        ahead = self.neighbours[direction][square]
        if square in self.beside_portals:
            return ahead if self.is_open(self.adjacent(self.cell(square), direction)) else BLOCKED
        return ahead

    def distance(self, one: int, other: int) -> int:
        """In steps, as if nothing were in the way and there were no portals."""
        dx, dy = self.offset(one, other)
        return dx + dy

    def offset(self, one: int, other: int) -> tuple[int, int]:
        """How far apart two squares are in x and in y, the short way round."""
        dx = abs(one % self.width - other % self.width)
        dy = abs(one // self.width - other // self.width)
        across = min(dx, self.width - dx) if self.edges.wraps_x else dx
        down = min(dy, self.height - dy) if self.edges.wraps_y else dy
        return across, down

    def depth(self, square: int) -> int:
        """How many squares lie between this one and the nearest edge."""
        y, x = divmod(square, self.width)
        return min(x, y, self.width - 1 - x, self.height - 1 - y)

    def box(self, centre: int, reach: int) -> list[int]:
        """The squares no further than this in x and in y, round a wrapping edge too."""
        x, y = self.cell(centre)
        columns = _span(x, reach, self.width, self.edges.wraps_x)
        rows = _span(y, reach, self.height, self.edges.wraps_y)
        return [row * self.width + column for row in rows for column in columns]

    def within(self, start: int, steps: int) -> set[int]:
        """The squares that so many steps lead to, through portals too."""
        near = {start}
        for _ in range(steps):
            near |= {row[at] for row in self.neighbours.values() for at in near} - {BLOCKED}
        return near

    def destination(self, cell: Cell, direction: Direction) -> Cell:
        """Where a step ends, through any portals. It may be a wall or lie outside the field."""
        cell = self.adjacent(cell, direction)
        passed: set[Cell] = set()
        while cell in self._mouths and cell not in passed:
            passed.add(cell)
            # Remembering where chains of portals end keeps building the table linear.
            cell = self._beyond.get((cell, direction)) or self._teleport(cell, direction)
        self._beyond.update({(mouth, direction): cell for mouth in passed})
        return cell

    def _teleport(self, cell: Cell, direction: Direction) -> Cell:
        portal, corner = self._mouths[cell]
        if portal.exit is None or portal.one_way:
            return portal.exit or cell
        left, top = portal.exit if corner == portal.entrance else portal.entrance
        # The head keeps its lane, and comes out on the far side of the other mouth.
        x, y = cell[0] - corner[0], cell[1] - corner[1]
        match direction:
            case Direction.RIGHT:
                x = portal.width - 1
            case Direction.LEFT:
                x = 0
            case Direction.DOWN:
                y = portal.height - 1
            case Direction.UP:
                y = 0
        return self.adjacent((left + x, top + y), direction)

    def _tabulate_open_field(self) -> dict[Direction, list[int]]:
        """Shifting the whole list of squares is far quicker than a sum for each."""
        width, squares = self.width, list(range(self.size))
        first_column, last_column = slice(0, None, width), slice(width - 1, None, width)
        up = squares[-width:] + squares[:-width]
        down = squares[width:] + squares[:width]
        left = squares[-1:] + squares[:-1]
        right = squares[1:] + squares[:1]
        left[first_column] = squares[last_column]
        right[last_column] = squares[first_column]
        if not self.edges.wraps_x:
            left[first_column] = right[last_column] = [BLOCKED] * self.height
        if not self.edges.wraps_y:
            up[:width] = down[-width:] = [BLOCKED] * width
        return dict(zip(DIRECTIONS, (up, right, down, left), strict=True))

    def _tabulate(self) -> dict[Direction, list[int]]:
        if not self.level.walls and not self._mouths:
            return self.beside
        table = {direction: row.copy() for direction, row in self.beside.items()}
        walls = {self.square(cell) for cell in self.level.walls}
        mouths = {self.square(cell) for cell in self._mouths}
        for direction, row in table.items():
            for square, ahead in enumerate(row):
                if ahead in walls or square in walls or square in mouths:
                    row[square] = BLOCKED
                elif ahead in mouths:
                    end = self.destination(self.cell(square), direction)
                    row[square] = self.square(end) if self.is_open(end) else BLOCKED
        return table

    def _reachable(self) -> Sequence[int]:
        if not self.level.walls and not self._mouths:
            return range(self.size)
        starts = [start.cell for start in self.level.starts]
        if self.level.puzzle:  # Its tail may lie behind a one-way portal.
            starts += filter(self.is_open, self.level.puzzle.body or ())
        return sorted(flood([*map(self.square, dict.fromkeys(starts))], self.exits))


def _span(middle: int, reach: int, side: int, wraps: bool) -> list[int]:
    return [n % side for n in range(middle - reach, middle + reach + 1) if wraps or 0 <= n < side]
