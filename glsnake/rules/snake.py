"""One snake: its body, heading and score."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from enum import StrEnum
from math import prod
from typing import NamedTuple

from glsnake.rules.copying import shallow_copy
from glsnake.rules.food import Food
from glsnake.rules.geometry import OPPOSITE, Cell, Direction
from glsnake.rules.grid import Grid
from glsnake.rules.level import Start


class Cause(StrEnum):
    """What a snake can crash into, besides a twist's things."""

    EDGE = "edge"
    WALL = "wall"
    SELF = "self"
    SNAKE = "snake"
    HEAD_ON = "head-on"
    POISON = "poison"
    RING = "ring"


class Crash(NamedTuple):
    """The end of a snake."""

    tick: int
    cause: str
    """A Cause, or the name of a twist's thing."""
    cell: Cell
    """What was hit; for an edge, a cell just outside the field."""
    by: int | None = None
    """The seat of the rival whose body or head it was."""


class Meal(NamedTuple):
    """What a snake ate, when, and for how many points."""

    tick: int
    food: Food
    points: int


class Snake:
    """Iterates over its cells, head first. A dead snake keeps the cells it had before the crash."""

    __slots__ = (  # noqa: RUF023
        "_grid", "seat", "body", "links", "heading", "growth", "score", "apples", "effects", "meal",
        "crash", "__dict__", "__weakref__",
    )  # fmt: skip

    def __init__(self, grid: Grid, seat: int, cells: list[Cell], heading: Direction) -> None:
        self._grid = grid
        self.seat = seat
        """Its index in ``game.snakes``."""
        self.body = deque(map(grid.square, cells))
        self.links = deque([heading] * (len(cells) - 1))
        """The step into each cell of the body from the one behind it; the tail has none."""
        self.heading = heading
        self.growth = 0
        """Ticks for which the tail will stay put."""
        self.score = 0
        self.apples = 0
        self.effects: dict[Food, int] = {}
        """The last tick of each active effect."""
        self.meal: Meal | None = None
        """The latest."""
        self.crash: Crash | None = None

    def copy(self) -> "Snake":
        twin = shallow_copy(self)
        twin.body, twin.links = self.body.copy(), self.links.copy()
        twin.effects = self.effects.copy()
        return twin

    @property
    def head(self) -> Cell:
        return self._grid.cell(self.body[0])

    @property
    def tail(self) -> Cell:
        return self._grid.cell(self.body[-1])

    @property
    def alive(self) -> bool:
        return self.crash is None

    @property
    def back(self) -> Direction:
        """The way into its neck."""
        last_step = self.links[0] if self.links and not self.crash else self.heading
        return OPPOSITE[last_step]

    def vacates(self, square: int, meal: Food | None) -> bool:
        """Whether its tail leaves the square on a tick on which it has this meal."""
        return self.body[-1] == square and not self.growth and not (meal and meal.growth > 0)

    def hunger(self, tick: int) -> int:
        """The ticks from its last meal, or from the start, to this one."""
        return tick - (self.meal.tick if self.meal else 0)

    def add_points(self, points: int) -> int:
        """Score, and return what the points came to under its effects."""
        points *= prod(effect.multiplier for effect in self.effects)
        self.score += points
        return points

    def reverse(self) -> None:
        """Make the tail the head."""
        self.body.reverse()
        self.links = deque(OPPOSITE[link] for link in reversed(self.links))
        self.heading = self.links[0] if self.links else OPPOSITE[self.heading]

    def __len__(self) -> int:
        return len(self.body)

    def __iter__(self) -> Iterator[Cell]:
        return map(self._grid.cell, self.body)

    def __repr__(self) -> str:
        return f"<Snake at {self.head} heading {self.heading.name}, length {len(self)}>"


def starting_snakes(grid: Grid, starts: Sequence[Start], length: int) -> list[Snake]:
    """Lay each snake out behind its start. One with no room begins as a single cell, and grows."""
    bodies = [_cells_behind(grid, start, length) for start in starts]
    claims = Counter(cell for body in bodies for cell in body)
    snakes = []
    for seat, (start, body) in enumerate(zip(starts, bodies, strict=True)):
        fits = all(grid.is_open(cell) and claims[cell] == 1 for cell in body)
        snake = Snake(grid, seat, body if fits else body[:1], start.heading)
        snake.growth = length - len(snake)
        snakes.append(snake)
    return snakes


def _cells_behind(grid: Grid, start: Start, length: int) -> list[Cell]:
    cells = [start.cell]
    while len(cells) < length and grid.is_open(cells[-1]):
        cells.append(grid.adjacent(cells[-1], start.heading.opposite))
    return cells
