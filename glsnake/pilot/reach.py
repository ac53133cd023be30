"""How soon a head can get to each square of a brawl, where tails make way and rings close."""

from collections.abc import Iterable

from glsnake.rules.game import Game
from glsnake.rules.grid import BLOCKED
from glsnake.rules.rings import Rings

NEVER = 1_000_000
SPARE_STEPS = 2
"""A tail makes way so much later if its snake eats in the meantime."""

Steps = dict[int, int]
"""A number of steps for each of some squares."""


class Reach:
    """The field on one tick."""

    def __init__(self, game: Game, rings: Rings) -> None:
        self._rows, self._rings = [*game.grid.neighbours.values()], rings
        self._opens: Steps = {BLOCKED: NEVER}
        """The first step on which a square can be entered, if it cannot be at once."""
        for cell, food in game.food.items():
            if food.deadly:
                self._opens[game.grid.square(cell)] = NEVER
        for snake in game.snakes:
            if snake.alive:
                for place, square in enumerate(reversed(snake.body), 1):
                    self._opens[square] = place + snake.growth + SPARE_STEPS

    def beyond(self, first_steps: Iterable[int], most: int) -> Steps:
        """The steps to each square, by way of these first ones. It stops at about `most`."""
        rows, opens, kills = self._rows, self._opens, self._rings.kills
        steps = dict.fromkeys(first_steps, 1)
        queue = [*steps]
        for square in queue:
            if len(steps) >= most:
                break
            then = steps[square] + 1
            for row in rows:
                ahead = row[square]
                if ahead not in steps and opens.get(ahead, 0) <= then and not kills(ahead, then):
                    steps[ahead] = then
                    queue.append(ahead)
        return steps
