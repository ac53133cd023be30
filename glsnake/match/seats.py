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
from glsnake.work import Worker

Player = Callable[[Game], Direction | None]
PATH_SHOWN = 400


class Seats:
    """People take the first seats and bots the rest. An autopilot may stand in for the first."""

    def __init__(
        self, game: Game, options: Options, new_worker: Callable[[], Worker] | None = None
    ) -> None:
        """With `new_worker`, a user's bot thinks on a worker, and does not hold up its caller."""
        self._game, self._new_worker = game, new_worker
        people = 0 if options.unattended else game.rules.players
        self.queues = [TurnQueue(game, snake) for snake in game.snakes[:people]]
        seats = range(people, len(game.snakes))
        bots = [make_pilot(options.skill, seat, game.seed) for seat in seats]
        self._players: list[Player] = [*self.queues, *bots]
        self.autopilot: Pilot | None = None
        self.hand_to(options)

    def hand_to(self, options: Options) -> None:
        """Let the options' pilot steer the first snake, or give it back."""
        make = partial(make_pilot, options.pilot, 0, self._game.seed)
        if not options.autopilot:
            self.autopilot = None
        elif self._new_worker and not is_built_in(options.pilot):
            self.autopilot = Background(make, self._game, self._new_worker())
        else:
            self.autopilot = make()

    @property
    def people(self) -> list[TurnQueue]:
        """The queues of the living snakes that people steer."""
        queues = self.queues[1:] if self.autopilot else self.queues
        return [queue for queue in queues if queue.snake.alive]

    @property
    def all_people_are_out(self) -> bool:
        """Whether people were playing, and now only bots are left."""
        return bool(self.queues) and not self.people and not self.autopilot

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
