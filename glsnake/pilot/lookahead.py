"""Breadth-first search that knows a body square comes free when the tail has passed it."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from glsnake.rules.board import FOOD
from glsnake.rules.game import Game
from glsnake.rules.geometry import DIRECTIONS, OPPOSITE, Direction
from glsnake.rules.snake import Snake

_ONWARD = {
    heading: (heading, *(turn for turn in DIRECTIONS if turn not in (heading, OPPOSITE[heading])))
    for heading in DIRECTIONS
}
_NOBODY: dict[Snake, int] = {}
"""Nobody else moves; the trail says when the snake's own body is out of the way."""


def turns(game: Game, snake: Snake) -> tuple[Direction, ...]:
    """The turns that the rules would obey, straight on first."""
    ways = (*_ONWARD[snake.heading], OPPOSITE[snake.heading])
    return ways if game.can_reverse(snake) else tuple(way for way in ways if way is not snake.back)


class Lookahead:
    """The field as a snake would find it after walking `path`. Other snakes stand still.

    A search visits at most `limit` squares, and none that is in `avoid`.
    """

    def __init__(
        self,
        game: Game,
        snake: Snake,
        limit: int,
        path: Sequence[int] = (),
        avoid: Collection[int] = (),
    ) -> None:
        self._game, self._limit, self._avoid = game, limit, avoid
        self._head, self._turns = snake.body[0], turns(game, snake)
        self._trail = dict(
            zip(islice(reversed(snake.body), limit), range(1, limit + 1), strict=False)
        )
        """How many squares the tail must give up before each of these is free."""
        self._given_up = -snake.growth
        self._came_from: dict[int, int] = {}
        for place, square in enumerate(path, len(snake) + 1):
            rows = game.grid.neighbours
            heading = next(turn for turn in self._turns if rows[turn][self._head] == square)
            self._given_up += 1 - self._growth(square)
            self._trail[square] = place
            self._head, self._turns = square, _ONWARD[heading]

    def squares(self) -> Iterator[int]:
        """The squares that the head can get to alive, nearest first."""
        game, trail, avoid = self._game, self._trail, self._avoid
        table, rows, judge = game.board.table, game.grid.neighbours, game.judge
        came_from = self._came_from = {self._head: self._head}
        queue = [(self._head, self._turns, self._given_up)]
        for square, onward, given_up in islice(queue, self._limit):
            for turn in onward:
                ahead = rows[turn][square]
                if ahead in came_from or ahead in avoid:
                    continue
                then = given_up + 1
                if ahead in trail:
                    if trail[ahead] > then:
                        continue
                elif judge(turn, ahead, _NOBODY):
                    continue
                elif table[ahead] == FOOD:
                    then -= self._growth(ahead)
                came_from[ahead] = square
                queue.append((ahead, _ONWARD[turn], then))
                yield ahead

    def path_to(self, square: int) -> list[int]:
        """The shortest path to a square that `squares` has yielded."""
        path = []
        while square != self._head:
            path.append(square)
            square = self._came_from[square]
        return path[::-1]

    def room(self) -> int:
        """How many squares the head can get to; `limit` if it can get on its own trail.

        A snake that is on its own trail can follow it round for ever.
        """
        count = 0
        for count, square in enumerate(self.squares(), 1):
            if count == self._limit or self._trail.get(square, self._given_up) > self._given_up:
                return self._limit
        return count

    def _growth(self, square: int) -> int:
        if self._game.board.table[square] != FOOD:
            return 0
        return max(0, self._game.food[self._game.grid.cell(square)].growth)
