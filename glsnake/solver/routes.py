"""Explores a whole puzzle once, so that a hint from any position is only a look-up."""

from typing import NamedTuple

from glsnake.rules.game import Game, Position
from glsnake.rules.geometry import DIRECTIONS, Direction
from glsnake.solver.search import MOST_POSITIONS, SLICE, Search
from glsnake.work import Work


class Routes(NamedTuple):
    """How far each position is from a win. One that cannot win is left out."""

    distances: dict[Position, int]
    is_complete: bool
    """If not, the search reached its limit, and there may be ways that it does not know."""

    def distance(self, game: Game) -> int | None:
        return self.distances.get(game.snapshot())

    def next_move(self, game: Game) -> Direction | None:
        """Of a shortest solution from here; straight on, if that is as good as any."""
        distance = self.distance(game)
        if not distance:
            return None
        for way in (game.snake.heading, *DIRECTIONS):
            trial = game.trial(game.snake)
            trial.step(way)
            if self.distance(trial) == distance - 1:
                return way
        return None


def explore(game: Game, limit: int = MOST_POSITIONS) -> Work[Routes]:
    """Find every move, and then follow them backwards from the wins."""
    search = Search(game, limit)
    ways_in: list[tuple[int, ...]] = [()]
    """For each position, those from which one move leads to it."""
    for count, (before, _, after) in enumerate(search.moves()):
        if after == len(ways_in):
            ways_in.append(())
        ways_in[after] += (before,)
        if count % SLICE == 0:
            yield search.progress

    positions, is_complete = search.positions, not search.was_cut_short
    found = search.wins
    del search  # Its table of numbers is as large as the one that is about to be made.
    distances = {positions[number]: 0 for number in found}
    for count, number in enumerate(found):  # The list grows as it is read.
        for before in ways_in[number]:
            if positions[before] not in distances:
                distances[positions[before]] = distances[positions[number]] + 1
                found.append(before)
        if count % SLICE == 0:
            yield 1
    return Routes(distances, is_complete)
