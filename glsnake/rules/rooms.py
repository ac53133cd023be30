"""On a level of several rooms, food appears only where a snake can still get."""

from collections.abc import Sequence

from glsnake.rules.flood import flood
from glsnake.rules.snake import Snake
from glsnake.rules.twists.apple_twist import withdraw_food
from glsnake.rules.twists.twist import Twist
from glsnake.rules.twists.world import World


class Rooms:
    """Shuts a room for good if no snake starts in it, or when the last one has left or died."""

    def __init__(self, world: World, twists: Sequence[Twist]) -> None:
        self._world, self._twists = world, twists
        self._open = set(world.grid.floor)

    def shut_those_left_by(self, snakes: Sequence[Snake]) -> None:
        world = self._world
        reachable = set(flood([snake.body[0] for snake in snakes], world.grid.exits))
        lost = self._open - reachable
        self._open -= lost
        for square in lost:
            world.board.reserve(square)
        withdraw_food(world, self._twists, lost)
