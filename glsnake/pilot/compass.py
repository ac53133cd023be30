"""Distances as if nothing were in the way."""

from itertools import islice

from glsnake.rules.game import Game
from glsnake.rules.snake import Snake

MOST_FOOD_COMPARED = 200


def edible(game: Game) -> list[int]:
    """The squares of the oldest food that is not poison."""
    oldest = islice(game.food.items(), MOST_FOOD_COMPARED)
    return [game.grid.square(cell) for cell, kind in oldest if not kind.deadly]


def nearest_food(game: Game, snake: Snake) -> int:
    """Its square, or the tail's when there is none."""
    grid, head = game.grid, snake.body[0]
    return min(edible(game), key=lambda at: grid.distance(head, at), default=snake.body[-1])
