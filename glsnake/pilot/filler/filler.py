"""The board filler: it cannot crash, and it always finishes. docs/autopilot.rst says why."""

from collections import deque

from glsnake.pilot.compass import nearest_food
from glsnake.pilot.filler.route import find_route
from glsnake.pilot.filler.streets import Streets
from glsnake.pilot.filler.trail import Trail
from glsnake.rules.board import FOOD
from glsnake.rules.game import Game
from glsnake.rules.geometry import DIRECTIONS, Direction
from glsnake.rules.rules import Rules

SEARCH_EVERY = 5
"""Ticks. A search keeps only the cheapest way to each square, so it misses ways that the tail
will have opened by a later arrival. Searching again from further on finds many of them."""


def can_fill(rules: Rules) -> bool:
    """Whether one snake has an open field with even sides, and nothing on it is poison."""
    level = rules.level
    return (
        rules.width % 2 == rules.height % 2 == 0
        and rules.snakes == 1
        and not rules.harmless
        and not (level and (level.walls or level.portals))
        and not any(food.deadly for food in rules.specials)
    )


class Filler:
    """Takes up a game at any tick, and from then on must have every one of its turns obeyed."""

    def __init__(self, game: Game) -> None:
        self.path: deque[int] = deque()
        width, height, body = game.grid.width, game.grid.height, game.snake.body
        self._trail = Trail(Streets(width, height, clockwise=True), body)
        if not self.is_on_cycle(game):
            mirrored = Trail(Streets(width, height, clockwise=False), body)
            self._trail = max(self._trail, mirrored, key=len)
        self._meal, self._hunger = game.snake.meal, 0
        self._goal = nearest_food(game, game.snake)
        self._next_search = 0

    def is_on_cycle(self, game: Game) -> bool:
        """Whether the guarantee holds. Until it does, the filler ignores the rest of the body."""
        return len(self._trail) >= len(game.snake)

    def __call__(self, game: Game) -> Direction:
        snake, trail = game.snake, self._trail
        self._hunger += 1
        if snake.meal is not self._meal:
            self._meal, self._hunger = snake.meal, 0
        if not self._hunger or game.board.table[self._goal] != FOOD:
            self._goal = nearest_food(game, snake)
            self.path.clear()
        # Once hungry, pretend that the tail stands still. The head then never repeats a square,
        # so it must come to the food.
        if self._hunger <= game.grid.size:
            trail.shorten(len(snake))

        exits = trail.exits()
        if len(exits) > 1 and (not self.path or game.tick >= self._next_search):
            self.path = deque(find_route(trail, game.board.table, self._goal))
            self._next_search = game.tick + SEARCH_EVERY
        if self.path and self.path[0] in exits:
            square = self.path.popleft()
        else:
            self.path.clear()
            square = exits[0]
        trail.advance(square)
        return next(to for to in DIRECTIONS if game.grid.neighbours[to][snake.body[0]] == square)
