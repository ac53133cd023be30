"""The field of a brawl closes in from its edge, a ring of squares at a time."""

from glsnake.rules.board import FOOD, SOLID
from glsnake.rules.events import Event, EventKind
from glsnake.rules.flood import flood
from glsnake.rules.geometry import Direction
from glsnake.rules.snake import Cause
from glsnake.rules.twists.world import World

WARNING_TICKS = 16
"""Two seconds, at the brawl's own speed."""


class Rings:
    """Each ring is marked, and then closes. That goes on until no floor is left."""

    def __init__(self, first: int, period: int) -> None:
        self.closed: frozenset[int] = frozenset()
        self.warned: frozenset[int] = frozenset()
        """The squares that close next, while they are marked."""
        self.ticks_left = first
        """Until the next ring closes."""
        self._period = period
        self._depth = 0
        """How far from the edge the next ring to be marked lies."""

    def judge(self, heading: Direction, target: int, cause: str | None) -> str | None:
        """What kills a head that enters the target, given what would without the rings."""
        return Cause.RING if self.kills(target) else cause

    def kills(self, square: int, ticks_ahead: int = 1) -> bool:
        """Whether a head would die that entered the square so many ticks from now.

        Like a person, it knows only of the rings that are closed or marked.
        """
        return square in self.closed or (square in self.warned and ticks_ahead >= self.ticks_left)

    def pass_tick(self, world: World) -> None:
        """Call once the snakes have moved."""
        self.ticks_left -= 1
        if self.ticks_left == 0:
            self._close(world)
            self.ticks_left = self._period
        if self.ticks_left == WARNING_TICKS:
            self._warn(world)

    def _warn(self, world: World) -> None:
        grid, ring = world.grid, set[int]()
        # A ring that is all wall would be a wait for nothing.
        while not ring and 2 * self._depth < min(grid.width, grid.height):
            ring = _floor_at_depth(world, self._depth)
            self._depth += 1
        self.warned = frozenset(ring)
        for square in ring:
            world.board.reserve(square)
        self._tell(world, EventKind.WARNED)

    def _close(self, world: World) -> None:
        self._tell(world, EventKind.CLOSED)
        for square in sorted(self.warned):
            if world.board.table[square] == FOOD:
                _move_food_off(world, square)
        self.closed |= self.warned
        self.warned = frozenset()

    def _tell(self, world: World, kind: EventKind) -> None:
        if squares := sorted(self.warned):
            world.board.touched += squares
            world.log.append(Event(kind, world.grid.cell(squares[0]), None, Cause.RING))


def _floor_at_depth(world: World, depth: int) -> set[int]:
    grid = world.grid
    left, top, right, bottom = depth, depth, grid.width - 1 - depth, grid.height - 1 - depth
    cells = [(x, y) for x in range(left, right + 1) for y in (top, bottom)]
    cells += [(x, y) for x in (left, right) for y in range(top, bottom + 1)]
    return {square for square in map(grid.square, cells) if world.board.table[square] != SOLID}


def _move_food_off(world: World, square: int) -> None:
    """An apple goes to the nearest free square. Other food, which may be poison, just goes."""
    spawner, cell = world.spawner, world.grid.cell(square)
    nearest = next(filter(world.is_free, flood([square], world.grid.exits)), None)
    if nearest is not None and spawner.food[cell] is spawner.diet.apple:
        spawner.move(square, nearest)
    else:
        spawner.withdraw(cell)
