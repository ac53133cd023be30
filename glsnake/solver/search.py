"""Breadth-first search: every position one move away, then every one two moves away, and so on."""

from collections.abc import Iterator
from typing import NamedTuple

from glsnake.rules.game import Game, Outcome, Position
from glsnake.rules.geometry import DIRECTIONS, Direction
from glsnake.rules.grid import BLOCKED
from glsnake.work import Work

MOST_POSITIONS = 500_000
MOST_CELLS = 15_000_000
"""Of snake, over all positions. It keeps a search with a very long snake within 400 MB too."""
SLICE = 200
"""Positions between two reports of progress."""

Move = tuple[int, Direction, int]
"""A direction, between the numbers of the positions before it and after it."""


class Search:
    """Numbers a puzzle's positions as it finds them, from 0 for the one that the game is in.

    It plays on the game that it is given, and leaves that in any position.
    """

    def __init__(self, game: Game, limit: int = MOST_POSITIONS) -> None:
        self._game, self._limit = game, limit
        self.positions = [game.snapshot()]
        self.numbers = {self.positions[0]: 0}
        self.wins = [0] if game.outcome is Outcome.WON else []
        self.was_cut_short = False
        """Whether it has stopped at its limit."""
        self._cells = 0

    @property
    def progress(self) -> float:
        """How much of its limit it has used, from 0 to 1."""
        return min(1, max(len(self.positions) / self._limit, self._cells / MOST_CELLS))

    def moves(self) -> Iterator[Move]:
        """Every move that does not lose, those of nearer positions first."""
        game, positions, numbers = self._game, self.positions, self.numbers
        snake, neighbours = game.snake, game.grid.neighbours
        for number, position in enumerate(positions):  # The list grows as it is read.
            game.restore(position)
            if game.outcome:
                continue
            # A step into a wall or the neck is not worth the time of playing it.
            head, back = snake.body[0], snake.back
            ways = [
                way for way in DIRECTIONS if way is not back and neighbours[way][head] != BLOCKED
            ]
            for way in ways:
                if way is not ways[0]:
                    game.restore(position)
                game.step(way)
                if snake.crash:
                    continue
                after = game.snapshot()
                if after not in numbers and not self._add(after):
                    return
                yield number, way, numbers[after]

    def _add(self, position: Position) -> bool:
        """Give the game's position the next number, or say that there is no room."""
        if len(self.positions) == self._limit or self._cells > MOST_CELLS:
            self.was_cut_short = True
            return False
        if self._game.outcome:
            self.wins.append(len(self.positions))
        self.numbers[position] = len(self.positions)
        self.positions.append(position)
        self._cells += len(self._game.snake.body)
        return True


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
