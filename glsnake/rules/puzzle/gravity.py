"""Gravity: a puzzle that is seen from the side. The rules are those of Snakebird, for one snake."""

from glsnake.rules.board import FOOD, SOLID
from glsnake.rules.events import EventKind
from glsnake.rules.geometry import Direction
from glsnake.rules.puzzle.pieces import THORNS, Mishap, Pieces
from glsnake.rules.snake import Cause
from glsnake.rules.twists.world import World

GRAVITY = "gravity"
FALL = "fall"
"""The cause of a crash below the bottom row."""


class Gravity(Pieces):
    """After each move the whole snake falls, until some cell of it rests on a wall or an apple."""

    about = "You fall, unless ground or an apple holds you."

    def __init__(self, world: World, seed: int) -> None:
        super().__init__(world, seed)
        grid = world.grid
        self._ledges = frozenset(grid.square((x, y - 1)) for x, y in grid.level.walls if y > 0)
        self._below = tuple(grid.beside[Direction.DOWN])

    def judge(self, heading: Direction, target: int, cause: str | None) -> str | None:
        if target == self.world.snake.body[-1]:
            return Cause.SELF
        return cause and super().judge(heading, target, cause)

    def settle(self) -> Mishap | None:
        body = self.world.snake.body
        if not self._ledges.isdisjoint(body):
            return None
        table, below, squares, mishap = self.world.board.table, self._below, list(body), None
        while not self.is_solved_at(squares[0]):
            lower = [below[square] for square in squares]
            underneath = [table[square] for square in lower]
            if FOOD in underneath:
                break
            if SOLID in underneath:  # No wall is, so it is thorns or the end of the field.
                mishap = self._mishap_below(squares[underneath.index(SOLID)])
                break
            squares = lower
            if not self._ledges.isdisjoint(squares):
                break
        if mishap or squares[0] != body[0]:
            self._drop_to(squares)
        return mishap

    def _mishap_below(self, square: int) -> Mishap:
        x, y = self.world.grid.cell(square)
        return FALL if y + 1 == self.world.grid.height else THORNS, (x, y + 1)

    def _drop_to(self, squares: list[int]) -> None:
        world, body = self.world, self.world.snake.body
        world.board.replace_snake(body, squares)
        world.board.touched += [*body, *squares]
        world.tell(EventKind.FELL, squares[0], origin=body[0])
        body.clear()
        body.extend(squares)
