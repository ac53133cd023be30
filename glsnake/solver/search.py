"""Breadth-first search: every position one move away, then every one two moves away, and so on."""

from collections.abc import Iterator
from typing import NamedTuple

from glsnake.rules.board import FREE
from glsnake.rules.game import Game, Outcome, Position
from glsnake.rules.geometry import Direction
from glsnake.rules.grid import BLOCKED
from glsnake.work import Work

MOST_POSITIONS = 500_000
MOST_BYTES = 120_000_000
"""For all positions' snakes and pieces. It stops a search sooner if those are very large."""
SLICE = 200
"""Positions between two reports of progress."""

Move = tuple[int, Direction, int]
"""A direction, between the numbers of the positions before it and after it."""


class Search:
    """Numbers a puzzle's positions as it finds them, from 0 for the one that the game is in."""

    def __init__(self, game: Game, limit: int = MOST_POSITIONS) -> None:
        self._game, self._limit = game.trial(game.snake), limit
        self._game.world.is_quiet = True
        self.positions = [game.snapshot()]
        self.numbers = {self.positions[0]: 0}
        self.wins = [0] if game.outcome is Outcome.WON else []
        self.was_cut_short = False
        """Whether it has stopped at its limit."""
        self._bytes = 0

    @property
    def progress(self) -> float:
        """How much of its limit it has used, from 0 to 1."""
        return min(1, max(len(self.positions) / self._limit, self._bytes / MOST_BYTES))

    def moves(self) -> Iterator[Move]:
        """Every move that does not lose, those of nearer positions first."""
        game, positions, numbers = self._game, self.positions, self.numbers
        snake, restore, step, snapshot = game.snake, game.restore, game.step, game.snapshot
        for number, position in enumerate(positions):  # The list grows as it is read.
            restore(position)
            for tries, way in enumerate(_open_ways(game)):
                if tries:
                    restore(position)
                step(way)
                if snake.crash:
                    continue
                after, next_number = snapshot(), len(positions)
                its_number = numbers.setdefault(after, next_number)
                if its_number == next_number and not self._add(after):
                    return
                yield number, way, its_number

    def _add(self, position: Position) -> bool:
        """Keep the game's position, or say that there is no room."""
        if len(self.positions) == self._limit or self._bytes > MOST_BYTES:
            self.was_cut_short = True
            return False
        body, _links, pieces, outcome, _crash = position
        if outcome:
            self.wins.append(len(self.positions))
        self.positions.append(position)
        self._bytes += 9 * len(body) + pieces.bit_length() // 7
        return True


def _open_ways(game: Game) -> list[Direction]:
    """A move that is blocked is not worth the time of playing it."""
    if game.outcome:
        return []
    snake, table, ways = game.snake, game.board.table, []
    head, back = snake.body[0], snake.back
    for way, squares_ahead in game.grid.neighbours.items():
        target = squares_ahead[head]
        if way is back or target == BLOCKED:
            continue
        if table[target] == FREE or not game.judge(way, target, {snake: target}):
            ways.append(way)
    return ways


class Solution(NamedTuple):
    """What a search for a shortest solution has found."""

    solvable: bool | None
    """None if the search reached its limit."""
    moves: tuple[Direction, ...] | None
    positions: int
    """How many it had found by then."""


def solve(game: Game, limit: int = MOST_POSITIONS) -> Work[Solution]:
    """From the position that the game is in."""
    search = Search(game, limit)
    first_ways_in: list[tuple[int, Direction]] = []
    """For each position from number 1 on: the one that it was first reached from, and how."""
    for before, way, after in () if search.wins else search.moves():
        if after > len(first_ways_in):
            first_ways_in.append((before, way))
            if search.wins:
                break
            if after % SLICE == 0:
                yield search.progress
    if not search.wins:
        return Solution(None if search.was_cut_short else False, None, len(search.positions))
    moves, number = [], search.wins[0]
    while number:
        number, way = first_ways_in[number - 1]
        moves.append(way)
    return Solution(True, tuple(reversed(moves)), len(search.positions))


def letters(moves: tuple[Direction, ...]) -> str:
    """As in "RRUL"."""
    return "".join(way.name[0] for way in moves)
