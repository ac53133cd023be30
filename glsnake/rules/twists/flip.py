"""The flip twist."""

from collections.abc import Callable

from glsnake.rules.events import EventKind
from glsnake.rules.geometry import DIRECTIONS, Direction
from glsnake.rules.twists.twist import Twist


class Flip(Twist):
    """Each meal swaps head and tail. The new head faces a safe way if there is one."""

    name = "flip"
    about = "Each meal swaps head and tail."
    moves_the_head = True

    def moved(self, target: int) -> None:
        if self.world.ate:
            self.world.snake.reverse()
            self.world.tell(EventKind.FLIPPED, self.world.snake.body[0], origin=target)

    def after_placing(self, is_safe: Callable[[Direction], bool]) -> None:
        snake = self.world.snake
        if self.world.ate and not is_safe(snake.heading):
            snake.heading = next(filter(is_safe, DIRECTIONS), snake.heading)

    @property
    def has_jumped(self) -> bool:
        return self.world.ate and self.world.snake.alive

    @property
    def drops_turns(self) -> bool:
        return self.has_jumped
