"""A view so small that a table can hold every case: twelve answers, each 0 or 1."""

import numpy as np

from glsnake.gym.planes import Observation
from glsnake.rules.game import Game
from glsnake.rules.geometry import DIRECTIONS
from glsnake.rules.rules import Rules


class Nearby:
    """For each direction: is that step unsafe, does the snake head that way, is the food there?"""

    def __init__(self, game: Game) -> None:
        self._game = game

    @staticmethod
    def shape(rules: Rules) -> tuple[int, ...]:
        return (3 * len(DIRECTIONS),)

    def follow(self) -> None:
        """Unlike the planes, it keeps nothing from tick to tick."""

    def observation(self) -> Observation:
        game = self._game
        unsafe = [not game.is_safe(way) for way in DIRECTIONS]
        heading = [way is game.snake.heading for way in DIRECTIONS]
        dx, dy = _way_to_food(game)
        return np.array([*unsafe, *heading, dy < 0, dx > 0, dy > 0, dx < 0], np.float32)


def _way_to_food(game: Game) -> tuple[int, int]:
    """From the head to the nearest food that is not poison, as if nothing lay between."""
    grid, (x, y) = game.grid, game.snake.head
    ways = [
        (
            _short_way(food_x - x, grid.width, grid.edges.wraps_x),
            _short_way(food_y - y, grid.height, grid.edges.wraps_y),
        )
        for (food_x, food_y), food in game.food.items()
        if not food.deadly
    ]
    return min(ways, key=lambda way: abs(way[0]) + abs(way[1]), default=(0, 0))


def _short_way(steps: int, side: int, wraps: bool) -> int:
    """Where the edges wrap, it may be nearer to go the other way round."""
    return min(steps, steps - side, steps + side, key=abs) if wraps else steps
