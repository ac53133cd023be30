"""What an agent sees. A tick rewrites only the squares that it changed."""

from array import array
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from glsnake.art import catalogue
from glsnake.art.thing import Role
from glsnake.field.twists import load_looks
from glsnake.rules import board
from glsnake.rules.events import EventKind
from glsnake.rules.game import Game
from glsnake.rules.rings import Rings
from glsnake.rules.rules import Rules

Observation = NDArray[np.float32]

PLANES = HEAD, BODY, FOOD, SOLID, THINGS = range(5)
PORTAL_NUMBER = 1

load_looks()
VALUES = {"portal": PORTAL_NUMBER / 32}
VALUES |= {
    name: thing.gym_number / 32 for name, thing in catalogue.THINGS.items() if thing.gym_number
}
"""What stands for each kind of thing in the plane of things."""
_TWINS = {name for name, thing in catalogue.THINGS.items() if thing.role is Role.TWIN}
"""They kill, though the board does not hold them as solid."""
UNLISTED = 1.0
SPARE_TRAIL = 256


class Planes:
    """What ``game.snake`` sees of the whole field, kept in step with the game."""

    def __init__(self, game: Game) -> None:
        self._game, grid = game, game.grid
        self._shape, self._size = self.shape(game.rules), grid.size
        planes = np.zeros((len(PLANES), grid.size), np.float32)
        planes[SOLID] = np.frombuffer(game.board.table, np.uint8, grid.size) == board.SOLID
        for portal in grid.level.portals:
            mouths = [*map(grid.square, portal.cells())]
            planes[SOLID, mouths], planes[THINGS, mouths] = 0, VALUES["portal"]
        self._values = array("f", planes.tobytes())
        """All but the snake itself. An array takes single values much faster than numpy does."""
        self._trail, self._end = self._new_trail()
        """Where the head has been, as places in the body's plane. The body is the last of it."""
        self._head = game.snake.body[0]
        self._repaint(map(grid.square, [*game.food, *game.things]))
        for snake in game.snakes:
            if snake.alive and snake is not game.snake:
                self._repaint(snake.body)

    @staticmethod
    def shape(rules: Rules) -> tuple[int, ...]:
        return len(PLANES), rules.height, rules.width

    def follow(self) -> None:
        """Call after every tick."""
        game = self._game
        head = game.snake.body[0]
        events = game.events
        flipped = events and any(event.kind == EventKind.FLIPPED for event in events)
        if flipped or self._end == len(self._trail):
            self._trail, self._end = self._new_trail()
        elif head != self._head:
            self._trail[self._end] = BODY * self._size + head
            self._end += 1
        self._head = head
        self._repaint(game.board.touched)
        if events:  # A thing can come or go under another, and leave the board as it was.
            cells = (cell for event in events for cell in (event.cell, event.origin) if cell)
            self._repaint(map(game.grid.square, filter(game.grid.is_open, cells)))

    def observation(self) -> Observation:
        """A new array each time."""
        values, length = self._values[:], len(self._game.snake.body)
        values[HEAD * self._size + self._head] = 1
        planes: Observation = np.ndarray(self._shape, np.float32, values)
        planes.put(self._trail[self._end - length : self._end], _ramp(length))
        if rings := self._game.rings:
            _add_rings(planes[SOLID].reshape(-1), rings)
        return planes

    def _new_trail(self) -> tuple[NDArray[np.intp], int]:
        body = self._game.snake.body
        trail = np.zeros(2 * len(body) + SPARE_TRAIL, np.intp)
        trail[: len(body)] = [BODY * self._size + square for square in reversed(body)]
        return trail, len(body)

    def _repaint(self, squares: Iterable[int]) -> None:
        game, values, size = self._game, self._values, self._size
        for square in squares:
            content, kind = game.board.table[square], None
            for twist in game.twists:
                kind = kind or twist.things.get(square)
            edible, solid = False, content == board.SOLID
            if content == board.FOOD:
                food = game.food[game.grid.cell(square)]
                edible, solid = not food.deadly, food.deadly
                if not kind and food is not game.rules.apple:
                    kind = food.name
            elif content == board.SNAKE and len(game.snakes) > 1:
                # A ring touches squares on which the snake's own body may lie.
                is_own = square in game.snake.body if game.rings else square == self._head
                solid = not (is_own and game.snake.alive)
            values[FOOD * size + square] = edible
            values[SOLID * size + square] = solid or kind in _TWINS
            values[THINGS * size + square] = VALUES.get(kind, UNLISTED) if kind else 0.0


def _add_rings(solid: Observation, rings: Rings) -> None:
    """A marked ring grows more solid, and is wholly so once a step onto it would kill."""
    marked = [*rings.warned]
    solid[marked] = np.maximum(solid[marked], 1 / rings.ticks_left)
    solid[[*rings.closed]] = 1


@lru_cache(maxsize=64)
def _ramp(length: int) -> NDArray[np.float32]:
    """A body's values, from the tail to the head."""
    return (np.arange(1, length + 1) / length).astype(np.float32)
