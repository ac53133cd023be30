"""The autopilot: the strongest player for the game at hand."""

from collections.abc import Sequence

from glsnake.pilot.base import Pilot
from glsnake.pilot.filler.filler import Filler, can_fill
from glsnake.pilot.forager import Forager
from glsnake.pilot.opponent import Opponent
from glsnake.pilot.rehearser import Rehearser
from glsnake.pilot.situation import Situation
from glsnake.pilot.skills import SOLO
from glsnake.rules.game import Game
from glsnake.rules.geometry import Direction


class Best:
    """The board filler where it applies, the rehearser among twists, and the forager elsewhere.

    A snake that someone else has steered is off the filler's streets. The filler then drives for
    as long as each step leaves a way out, until all of the body is on them. If a step does not,
    the forager drives to the next meal, and the filler tries again.
    """

    def __init__(self, seat: int = 0, seed: int = 0) -> None:
        self.path: Sequence[int] = ()
        self._duellist = Opponent("hard", seat, seed)
        self._forager = Forager(SOLO, seat, seed)
        self._rehearser = Rehearser(seed)
        self._filler: Filler | None = None
        self._expected = (-1, -1)
        """The tick and the head's square if the filler's last turn was obeyed."""
        self._gave_up_at = -1

    def __call__(self, game: Game) -> Direction | None:
        if game.outcome is not None:
            self.path = ()
            return None
        if can_fill(game.rules) and (turn := self._fill(game)):
            return turn
        pilot: Pilot = self._duellist if len(game.snakes) > 1 else self._forager
        if not all(twist.only_shown for twist in game.twists):
            pilot = self._rehearser
        turn = pilot(game)
        self.path = pilot.path
        return turn

    def _fill(self, game: Game) -> Direction | None:
        snake = game.snake
        if self._gave_up_at == snake.apples:
            return None
        if self._filler is None or self._expected != (game.tick, snake.body[0]):
            self._filler = Filler(game)
        is_certain = self._filler.is_on_streets(game)
        turn = self._filler(game)
        square = game.grid.neighbours[turn][snake.body[0]]
        if not game.is_safe(turn) or not (is_certain or _has_way_out(game, square)):
            self._filler, self._gave_up_at = None, snake.apples
            return None
        self.path, self._expected = self._filler.path, (game.tick + 1, square)
        return turn


def _has_way_out(game: Game, square: int) -> bool:
    return Situation(game, 0, SOLO).has_way_out([square])
