"""The points of the tick at which a twist can change the rules."""

from collections.abc import Callable, Set
from random import Random
from typing import ClassVar, Self

from glsnake.rules.board import SOLID
from glsnake.rules.events import EventKind
from glsnake.rules.geometry import Direction
from glsnake.rules.grid import Grid
from glsnake.rules.snake import Cause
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
    only_shown: ClassVar[bool] = False
    """Whether it changes nothing but the picture."""
    moves_the_head: ClassVar[bool] = False
    """Whether a meal can put the head somewhere else."""
    makes_dead_ends: ClassVar[bool] = False
    floor_share: ClassVar[float] = 1
    """How much of the floor a snake can fill, at best."""

    def __init__(self, world: World, seed: int) -> None:
        self.world = world
        self.chance = Random(f"{seed} {self.name}")
        self.things: dict[int, str] = {}
        """The name of what it has put on each square."""

    @classmethod
    def check(cls, grid: Grid, body: list[int]) -> None:
        """Raise RulesError if it cannot be played from this start."""

    def meaning(self, direction: Direction) -> Direction:
        """What a person's direction key means just now."""
        return direction

    def aim(self, target: int) -> int:
        """Where a step into this square ends."""
        return target

    def judge(self, heading: Direction, target: int, cause: str | None) -> str | None:
        """What kills a head that enters the target, given what would without this twist."""
        return self.things.get(target, cause) if cause is Cause.WALL else cause

    def moved(self, target: int) -> None:
        """The head has entered the target and eaten what was there. The game may end next."""

    def place(self) -> None:
        """Food has been spawned, and the head is where it will stay. Also called at the start."""

    def after_placing(self, is_safe: Callable[[Direction], bool]) -> None:
        """Every twist has now placed its things. Also called at the start."""

    def take_back(self, squares: Set[int]) -> None:
        """Remove what it has just put on these squares, since that traps the snake.

        `place` and `after_placing` will then run again.
        """
        for square in sorted(self.things.keys() & squares):
            self.remove(square)

    def spared(self) -> list[int]:
        """Squares of its older things that may be removed on this tick, to give a way out."""
        return []

    def restored(self) -> None:
        """A puzzle has been put back to another position, so the snake may lie anywhere."""

    def is_gap(self, square: int) -> bool:
        """Whether the body is only a thin link on this square, which the head may cross."""
        return False

    @property
    def has_jumped(self) -> bool:
        """Whether it has just put the head somewhere else, so that the eye needs a moment."""
        return False

    @property
    def drops_turns(self) -> bool:
        """Whether the last tick has made nonsense of the turns that a person had queued."""
        return False

    @property
    def countdown(self) -> int:
        """The ticks for which its effect on the snake still lasts, for the status bar."""
        return 0

    @property
    def holds_food(self) -> bool:
        """Whether it keeps an apple that is still to be had, so that the game is not yet won."""
        return False

    @property
    def state(self) -> object:
        """What a replay's checksum holds of it, besides its things. Its repr must never change."""
        return None

    @property
    def acts_in_trials(self) -> bool:
        """Whether it can change how long the snake lives, once chance has stopped."""
        return not self.only_shown

    def copy(self, world: World) -> Self:
        """A twist in the same state, for a copy of the game that is used to try turns out."""
        twin = object.__new__(type(self))
        for name, value in vars(self).items():
            setattr(twin, name, value.copy() if type(value) in (dict, list, set) else value)
        twin.world = world
        return twin

    # What the hooks can use.

    def find(self, fits: Callable[[int], bool] = lambda at: True) -> int | None:
        """A free square that fits, at random. On a large field, only so many are tried."""
        if self.world.is_trial:
            return None
        board = self.world.board
        free = board.free
        first = int(self.chance.random() * free)
        tries = (board.nth_free((first + n * _STRIDE) % free) for n in range(min(free, MOST_TRIES)))
        return next(filter(fits, tries), None)

    def find_room_for_solid(self, fits: Callable[[int], bool] = lambda at: True) -> int | None:
        """A free square away from the head, where a solid thing would be in nobody's way."""
        world, near = self.world, self.world.near_head()
        return self.find(lambda at: at not in near and fits(at) and world.can_obstruct(at))

    def put(self, square: int, name: str, solid: bool = True) -> None:
        """Add a thing. A head can enter one that is not solid."""
        world = self.world
        self.things[square] = name
        if solid:
            world.board.put(square, SOLID)
        else:
            world.loose.add(square)
            world.board.reserve(square)
        world.tell(EventKind.APPEARED, square, name)

    def remove(self, square: int) -> None:
        world = self.world
        if square in world.loose:
            world.loose.remove(square)
            world.board.release(square)
        else:
            world.board.clear(square)
        world.tell(EventKind.VANISHED, square, self.things.pop(square))
