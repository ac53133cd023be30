"""The parts of a game that twists work on, and the questions about it that several of them ask."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice

from glsnake.rules.board import FREE, RESERVED, SOLID, Board
from glsnake.rules.events import Event, EventKind
from glsnake.rules.grid import Grid
from glsnake.rules.snake import Snake
from glsnake.rules.spawner import Spawner

SAFE_STEPS = 3
"""Nothing solid appears this near the head."""
LONGEST_DETOUR = 40
"""Squares searched for a way round a new obstacle."""


@dataclass
class World:
    """A game of one snake, without its tick."""

    grid: Grid
    board: Board
    snake: Snake
    spawner: Spawner
    log: list[Event]
    revision: int
    loose: set[int] = field(default_factory=set)
    """The squares of the things that are not solid."""
    is_trial: bool = False
    """Whether it is a copy to try turns out on, in which nothing happens by chance."""
    is_quiet: bool = False
    """Whether nobody listens to the twists' events, so that a search can save their cost."""

    def trial(self, snake: Snake) -> "World":
        board, log = self.board.copy(), self.log.copy()
        spawner = self.spawner.copy(board, log)
        loose = self.loose.copy()
        return World(self.grid, board, snake.copy(), spawner, log, self.revision, loose, True)

    def tell(
        self,
        kind: EventKind,
        square: int,
        what: str = "",
        origin: int | None = None,
        points: int = 0,
    ) -> None:
        """Add an event to the tick's."""
        if self.is_quiet:
            return
        came_from = None if origin is None else self.grid.cell(origin)
        seat = None if kind in (EventKind.APPEARED, EventKind.VANISHED) else self.snake.seat
        self.log.append(Event(kind, self.grid.cell(square), seat, what, points, came_from))

    def add_apple(self, square: int) -> None:
        self.spawner.put(square, self.spawner.diet.apple)

    def remove_apple(self, square: int) -> None:
        self.spawner.remove(self.grid.cell(square))

    @property
    def ate(self) -> bool:
        """Whether this tick had a meal."""
        for event in self.log:  # noqa: SIM110 - any() takes three times as long
            if event.kind == EventKind.ATE:
                return True
        return False

    def near_head(self) -> frozenset[int]:
        """The squares within three steps of the head, over walls and through portals too."""
        return _near(self.grid, self.snake.body[0])

    def is_free(self, square: int) -> bool:
        return self.board.table[square] == FREE

    def is_empty(self, square: int) -> bool:
        """Whether nothing lies on the square, though something may be passing over it."""
        return self.board.table[square] in (FREE, RESERVED) and square not in self.loose

    def reach(self, start: int) -> list[int]:
        """The squares that can be reached from this one, the snake aside, nearest first.

        This is `flood` written out for speed, since every meal asks it of the whole field.
        """
        rows, closed, found = [*self.grid.neighbours.values()], self.board.table.copy(), [start]
        closed[start] = SOLID
        for square in found:
            for row in rows:
                if closed[ahead := row[square]] != SOLID:
                    closed[ahead] = SOLID
                    found.append(ahead)
        return found

    def exits(self, square: int) -> list[int]:
        """The squares one step on that are not solid."""
        table = self.board.table
        return [row[square] for row in self.grid.neighbours.values() if table[row[square]] != SOLID]

    def can_obstruct(self, square: int) -> bool:
        """Whether a solid thing here would touch no other, make no dead end and cut nothing off."""
        grid, table = self.grid, self.board.table
        if square in grid.beside_portals or any(
            table[at] == SOLID and grid.is_open(grid.cell(at)) for at in grid.box(square, 1)
        ):
            return False
        sides = self.exits(square)
        if not sides or any(len(self.exits(side)) < 3 for side in sides):
            return False
        found = [sides[0]]
        for at in islice(found, LONGEST_DETOUR):
            # A portal may lead one way only, so it does not count as a way round.
            onward = self.exits(at)
            if at in grid.beside_portals:
                onward = [to for to in onward if grid.distance(at, to) == 1]
            found += [to for to in onward if to != square and to not in found]
            if all(side in found for side in sides):
                return True
        return False


@lru_cache(maxsize=1)
def _near(grid: Grid, head: int) -> frozenset[int]:
    """Every twist that places something asks, and all of them about the same head."""
    near = grid.within(head, SAFE_STEPS)
    if grid.level.walls or grid.level.portals:
        box = grid.box(head, SAFE_STEPS)
        near.update(at for at in box if grid.distance(head, at) <= SAFE_STEPS)
    return frozenset(near)
