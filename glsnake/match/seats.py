"""Who steers each snake. Person or computer, a player gives the next direction for a game."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from glsnake.match.run import Run
from glsnake.match.turns import TurnQueue
from glsnake.pilot.skills import OPPONENTS
from glsnake.rules.game import Game
from glsnake.rules.geometry import Direction

if TYPE_CHECKING:
    from glsnake.pilot.base import Pilot

Player = Callable[[Game], Direction | None]
PATH_SHOWN = 400


class Seats:
    """People take the first seats and bots the rest. An autopilot may stand in for the first."""

    def __init__(self, run: Run, autopilot: str | None) -> None:
        game = self._game = run.game
        self.queues = [TurnQueue(game, snake) for snake in game.snakes[: game.rules.players]]
        skill = str(run.options.get("opponents"))
        skill = skill if skill in OPPONENTS else "normal"
        bots = [self._pilot(skill, snake.seat) for snake in game.snakes[len(self.queues) :]]
        self._players: list[Player] = [*self.queues, *bots]
        self.hand_to(autopilot)

    def hand_to(self, autopilot: str | None) -> None:
        """Let a pilot steer the first snake, or give it back."""
        self.autopilot = self._pilot(autopilot, 0) if autopilot else None

    @property
    def people(self) -> list[TurnQueue]:
        """The queues of the living snakes that people steer."""
        return [queue for queue in self.queues[bool(self.autopilot) :] if queue.snake.alive]

    @property
    def path(self) -> Sequence[int]:
        return list(self.autopilot.path)[:PATH_SHOWN] if self.autopilot else ()

    def turns(self) -> list[Direction | None]:
        game = self._game
        players = [self.autopilot or self._players[0], *self._players[1:]]
        return [
            player(game) if snake.alive else None
            for player, snake in zip(players, game.snakes, strict=True)
        ]

    def _pilot(self, spec: str, seat: int) -> "Pilot":
        from glsnake.pilot.choose import make_pilot

        return make_pilot(spec, seat, self._game.seed)
