"""The points of the tick at which a twist can change the rules."""

from collections.abc import Callable
from random import Random
from typing import ClassVar

from glsnake.rules.board import FREE, SNAKE, SOLID
from glsnake.rules.geometry import Direction
from glsnake.rules.grid import Grid
from glsnake.rules.twists.world import World

MOST_TRIES = 300
_STRIDE = 7919
"""A prime, so that stepping by it comes to every free square of a small field."""


class Twist:
    """Changes nothing. A twist overrides the hooks that it needs; they stand in the tick's order.

    `aim` and `judge` are also asked about steps that are never taken, so they change nothing.
    """

    name: ClassVar[str]
    about: ClassVar[str]
    """Its rule, in one line for the player."""

    def __init__(self, world: World, seed: int) -> None:
        self.world = world
        self.chance = Random(f"{seed} {self.name}")
        self.things: dict[int, str] = {}
        """The name of what it has put on each square."""

    @classmethod
    def check(cls, grid: Grid, body: list[int]) -> None:
        """Raise RulesError if it cannot be played from this start."""

    def aim(self, target: int) -> int:
        """Where a step into this square ends."""
        return target

    def judge(self, heading: Direction, target: int, cause: str | None) -> str | None:
        """What kills a head that enters the target, given what would without this twist."""
        solid = cause and self.world.board.table[target] == SOLID
        return self.things.get(target, cause) if solid else cause

    def moved(self, target: int) -> None:
        """The head has entered the target and eaten what was there. The game may end next."""

    def place(self) -> None:
        """Food has been spawned, and the head is where it will stay. Also called at the start."""

    def settle(self, is_safe: Callable[[Direction], bool]) -> None:
        """Every twist has placed its things. Also called at the start."""

    @property
    def holds_food(self) -> bool:
        """Whether it keeps an apple that is still to be had, so that the game is not yet won."""
        return False

    @property
    def state(self) -> object:
        """What a replay's checksum holds of it, besides its things. Its repr must never change."""
        return None

    # What the hooks can use.

    def find(self, fits: Callable[[int], bool]) -> int | None:
        """A free square that fits, at random. On a large field, only so many are tried."""
        board = self.world.board
        free = board.free
        first = int(self.chance.random() * free)
        tries = (board.nth_free((first + n * _STRIDE) % free) for n in range(min(free, MOST_TRIES)))
        return next(filter(fits, tries), None)

    def put(self, square: int, name: str, solid: bool = True) -> None:
        """Add a thing. A head can enter one that is not solid."""
        self.things[square] = name
        if solid:
            self.world.board.put(square, SOLID)
        else:
            self.world.board.reserve(square)
        self.world.tell("appeared", square, name)

    def remove(self, square: int, solid: bool = True, event: str = "vanished") -> None:
        board = self.world.board
        if not solid:
            board.release(square)
        elif board.table[square] not in (SNAKE, FREE):
            board.clear(square)
        self.world.tell(event, square, self.things.pop(square))
