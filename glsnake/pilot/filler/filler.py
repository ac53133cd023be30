"""The board filler: it cannot crash, and it always finishes. __init__.py says why."""

from collections import deque
from math import sqrt

from glsnake.pilot.compass import nearest_food
from glsnake.pilot.filler.route import find_route
from glsnake.pilot.filler.streets import layouts
from glsnake.pilot.filler.trail import Trail
from glsnake.rules.board import FOOD
from glsnake.rules.game import Game
from glsnake.rules.geometry import DIRECTIONS, Direction
from glsnake.rules.rules import Rules
from glsnake.rules.twists import TWISTS

SEARCH_EVERY = 5
"""Ticks, or a quarter of the route if that is more. A search keeps only the cheapest way to each
square, so it misses ways that the tail will have opened later. The next one finds many of them."""
LENIENCE = 2
"""Times the free squares to the power 3/4: the ticks for which a pocket may be left shut."""


def can_fill(rules: Rules) -> bool:
    """Whether one snake has an open field, with no poison and no twist that changes a rule."""
    level = rules.level
    return (
        rules.snakes == 1
        and not rules.harmless
        and all(TWISTS[name].only_shown for name in rules.twists)
        and not (level and (level.walls or level.portals))
        and not any(food.deadly for food in rules.specials)
    )


class Filler:
    """Takes up a game at any tick, and from then on must have every one of its turns obeyed."""

    def __init__(self, game: Game) -> None:
        self.path: deque[int] = deque()
        self._trail = _best_trail(game)
        self._meal, self._hunger = game.snake.meal, 0
        self._goal = nearest_food(game, game.snake)
        self._next_search = 0

    def is_on_streets(self, game: Game) -> bool:
        """Whether all of the body lies along the streets. From then on the snake cannot crash."""
        trail = self._trail
        return trail.joined <= min(trail.oldest, trail.now - len(game.snake) + 1)

    def __call__(self, game: Game) -> Direction:
        snake, trail = game.snake, self._trail
        self._hunger += 1
        if snake.meal is not self._meal:
            self._meal, self._hunger = snake.meal, 0
        if not self._hunger or game.board.table[self._goal] != FOOD:
            self._goal = nearest_food(game, snake)
            self.path.clear()
        if self._hunger <= game.grid.size:
            square = self._hunt(game)
        else:
            # With its tail left where it is, the trail's first exits lead through every square.
            self.path.clear()
            square = trail.exits()[0]
        trail.advance(square)
        if square in trail.streets.twins:
            square = _choose_twin(game, *trail.streets.twins)
        return next(to for to in DIRECTIONS if game.grid.neighbours[to][snake.body[0]] == square)

    def _hunt(self, game: Game) -> int:
        """The next square of a route to the food."""
        trail = self._trail
        self._follow_tail(game)
        exits = trail.exits()
        if len(exits) > 1 and (not self.path or game.tick >= self._next_search):
            self.path = deque(find_route(trail, game.board.table, self._goal))
            self._next_search = game.tick + max(SEARCH_EVERY, len(self.path) // 4)
        if self.path and self.path[0] in exits:
            return self.path.popleft()
        self.path.clear()
        return exits[0]

    def _follow_tail(self, game: Game) -> None:
        trail, length = self._trail, len(game.snake)
        if trail.strict:
            trail.shorten(length)
        else:
            # The tail's square is as good as free. Unlike **, sqrt rounds alike on every machine.
            trail.shorten(max(1, length - 1))
            free = game.grid.size - length
            trail.lenience = int(LENIENCE * sqrt(free * sqrt(free)))


def _best_trail(game: Game) -> Trail:
    """Of all the ways to lay the streets, the one that the most of the body already follows."""
    snake, rules = game.snake, game.rules
    strict = snake.growth > 0 or any(food.growth > 1 for food in (rules.apple, *rules.specials))
    trails = []
    for streets in layouts(game.grid):
        trails.append(Trail(streets, snake.body, strict))
        if trails[-1].joined == 0:
            break
    return min(trails, key=lambda trail: trail.joined)


def _choose_twin(game: Game, one: int, other: int) -> int:
    """Food on one twin must wait while the tail is on the other, unless it is the last."""
    tail = game.snake.body[-1]
    if tail in (one, other):
        is_last = len(game.snake) + 1 == game.grid.size
        free_twin = other if tail == one else one
        return free_twin if is_last else tail
    return other if game.board.table[other] == FOOD else one
