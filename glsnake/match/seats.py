"""Who steers each snake. Person or computer, a player gives the next direction for a game."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from glsnake.match.options import Options
from glsnake.match.turns import TurnQueue
from glsnake.pilot.background import Background
from glsnake.pilot.base import Pilot
from glsnake.pilot.choose import is_built_in, make_pilot
from glsnake.rules.game import Game
from glsnake.rules.geometry import Direction

Player = Callable[[Game], Direction | None]
PATH_SHOWN = 400


class Seats:
    """People take the first seats and bots the rest. An autopilot may stand in for the first."""

    def __init__(self, game: Game, options: Options) -> None:
        self._game = game
        people = 0 if options.unattended else game.rules.players
        self.queues = [TurnQueue(game, snake) for snake in game.snakes[:people]]
        seats = range(people, len(game.snakes))
        bots = [make_pilot(options.opponents, seat, game.seed) for seat in seats]
        self._players: list[Player] = [*self.queues, *bots]
        self.autopilot: Pilot | None = None
        self.hand_to(options)

    def hand_to(self, options: Options) -> None:
        """Let the options' pilot steer the first snake, or give it back."""
        make = partial(make_pilot, options.pilot, 0, self._game.seed)
        if not options.autopilot:
            self.autopilot = None
        elif options.unattended or is_built_in(options.pilot):
            self.autopilot = make()
        else:
            self.autopilot = Background(make, self._game)

    @property
    def people(self) -> list[TurnQueue]:
        """The queues of the living snakes that people steer."""
        return [queue for queue in self.queues[bool(self.autopilot) :] if queue.snake.alive]

    @property
    def doomed(self) -> bool:
        """Whether the next tick would kill a person."""
        return any(queue.doomed for queue in self.people)

    @property
    def ready(self) -> bool:
        """False while a user's bot is still thinking."""
        return not isinstance(self.autopilot, Background) or self.autopilot.has_answered()

    @property
    def path(self) -> Sequence[int]:
        return [*islice(self.autopilot.path, PATH_SHOWN)] if self.autopilot else ()

    def meaning(self, direction: Direction) -> Direction:
        """What a direction key means just now."""
        for twist in self._game.twists:
            direction = twist.meaning(direction)
        return direction

    def turns(self) -> list[Direction | None]:
        game = self._game
        players = [self.autopilot or self._players[0], *self._players[1:]]
        return [
            player(game) if snake.alive else None
            for player, snake in zip(players, game.snakes, strict=True)
        ]

    def follow(self, turns: tuple[Direction | None, ...]) -> None:
        """Call after each tick, with the turns that it took."""
        if any(twist.drops_turns for twist in self._game.twists):
            for queue in self.queues:
                queue.clear()
        if isinstance(self.autopilot, Background):
            self.autopilot.follow(turns)
