"""The wings twist."""

from collections.abc import Set

from glsnake.rules.board import SOLID
from glsnake.rules.geometry import Direction
from glsnake.rules.grid import BLOCKED
from glsnake.rules.twists.apple_twist import AppleTwist
from glsnake.rules.twists.world import World

LEFTWARD, UPWARD = 1, 2
"""A course is a sum of these; 0 is down and to the right. `course ^ LEFTWARD` bounces in x."""


class Wings(AppleTwist):
    """Apples fly diagonally, a cell every second tick. `brought` has each one's course."""

    name = "wings"
    about = "The apples fly. Catch them!"

    def __init__(self, world: World, seed: int) -> None:
        super().__init__(world, seed)
        self.resting = True
        """Whether they stay where they are on the next tick."""

    def bring_apple(self) -> bool:
        square = self.find()
        if square is not None:
            self.brought[square] = int(self.chance.random() * 4)
            self.world.add_apple(square)
        return square is not None

    def moved(self, target: int) -> None:
        self.brought.pop(target, None)
        if not self.resting:
            for square in list(self.brought):
                landing, course = self.flight(square, self.brought.pop(square))
                self.brought[landing] = course
                if landing != square:
                    self.world.spawner.move(square, landing)
        self.resting = not self.resting

    def flight(self, square: int, course: int) -> tuple[int, int]:
        """An apple's next square and course. It bounces off whatever is not free."""
        world = self.world
        across, along, _ = self._ahead(square, course)
        bounce = 0
        if not world.is_free(across):
            bounce += LEFTWARD
        if not world.is_free(along):
            bounce += UPWARD
        for turn in (bounce, LEFTWARD + UPWARD, LEFTWARD, UPWARD):
            across, along, landing = self._ahead(square, course ^ turn)
            # Between two solid things it could fly to where no snake can follow.
            shut = world.board.table[across] == world.board.table[along] == SOLID
            if world.is_free(landing) and not shut:
                return landing, course ^ turn
        return square, course

    def can_be_had(self, square: int, reach: Set[int]) -> bool:
        return square in reach

    def squares_of(self, square: int) -> tuple[int, ...]:
        return (square,)

    def withdraw(self, square: int) -> None:
        del self.brought[square]
        self.world.remove_apple(square)

    @property
    def state(self) -> object:
        return super().state, self.resting

    def _ahead(self, square: int, course: int) -> tuple[int, int, int]:
        """The squares beside it in x and in y, and the one between them."""
        beside = self.world.grid.beside
        in_x = beside[Direction.LEFT if course & LEFTWARD else Direction.RIGHT]
        in_y = beside[Direction.UP if course & UPWARD else Direction.DOWN]
        across = in_x[square]
        return across, in_y[square], BLOCKED if across == BLOCKED else in_y[across]
