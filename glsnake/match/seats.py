"""Who steers each snake. Person or computer, a player gives the next direction for a game."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from glsnake.match.options import STAND_IN, Options
from glsnake.match.turns import TurnQueue
from glsnake.pilot import watchdog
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
        """With `new_worker`, users' bots think on a worker, and do not hold up their caller."""
        self._game, self._new_worker = game, new_worker
        self._worker: Worker | None = None
        people = 0 if options.unattended else game.rules.players
        self.queues = [TurnQueue(game, snake) for snake in game.snakes[:people]]
        self._players: list[Player] = [*self.queues]
        for seat in range(people, len(game.snakes)):
            self._players.append(self._bot(options.opponent_in(seat, game.rules), seat))
        self.autopilot: Pilot | None = None
        self.hand_to(options)

    def hand_to(self, options: Options) -> None:
        """Let the options' pilot steer the first snake, or give it back."""
        self.autopilot = self._bot(options.pilot, 0) if options.autopilot else None

    def _bot(self, spec: str, seat: int) -> Pilot:
        make = partial(make_pilot, spec, seat, self._game.seed)
        if is_built_in(spec) or not self._new_worker:
            return make()
        if not self._worker:
            watchdog.stop_all()  # Those of an earlier game.
            self._worker = self._new_worker()
        return Background(make, self._game, self._worker, seat)

    @property
    def _steering(self) -> list[Player]:
        return [self.autopilot or self._players[0], *self._players[1:]]

    @property
    def _in_the_background(self) -> list[Background]:
        if not self._worker:
            return []
        return [player for player in self._steering if isinstance(player, Background)]

    def check_loading(self) -> None:
        """Raises InputError for a user's bot that soon turns out not to load."""
        for bot in self._in_the_background:
            bot.check_loading()

    def replace_failed_bot(self) -> bool:
        """Give the first failed bot's seat to a built-in one. False if it is a person's."""
        for seat, player in enumerate(self._steering):
            if isinstance(player, Background) and player.has_failed:
                if seat < len(self.queues):
                    return False
                if player is self.autopilot:
                    self.autopilot = None
                self._players[seat] = self._bot(STAND_IN, seat)
                return True
        return False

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
        return all(bot.has_answered() for bot in self._in_the_background)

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
        return [
            player(game) if snake.alive else None
            for player, snake in zip(self._steering, game.snakes, strict=True)
        ]

    def follow(self, turns: tuple[Direction | None, ...]) -> None:
        """Call after each tick, with the turns that it took."""
        if any(twist.drops_turns for twist in self._game.twists):
            for queue in self.queues:
                queue.clear()
        for bot in self._in_the_background:
            bot.follow(turns)
