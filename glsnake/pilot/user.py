"""The user's own bot: a function in a Python file."""

from collections.abc import Callable, Sequence
from pathlib import Path
from threading import get_ident
from time import monotonic
from types import ModuleType

from glsnake.errors import printable
from glsnake.pilot.base import LoadingError, PilotError
from glsnake.pilot.belongings import Belongings
from glsnake.pilot.own_code import describe
from glsnake.pilot.watchdog import Stopped, inside_bot
from glsnake.rules.game import Game
from glsnake.rules.geometry import Direction

_SIGTERM_STATUS = 143


class UserPilot:
    """Calls a function with the game, and turns whatever goes wrong into a PilotError."""

    path: Sequence[int] = ()

    def __init__(self, file: Path, name: str, seat: int = 0, seed: int = 0) -> None:
        """Runs the file afresh, so that a bot's globals never leak from one game into the next."""
        self._file, self._name, self._seat = file, name, seat
        self._view: Game | None = None
        module = ModuleType("glsnake_bot")
        module.__file__ = str(file)
        self._belongings = Belongings(module, str(file.resolve().parent), f"{seed} bot {seat}")
        self._function = self._load(module)

    def __call__(self, game: Game) -> Direction | None:
        view = self._view = self._view_of(game)
        tick, before = view.tick, facts(view)
        try:
            turn = self._run(self._function, view)
        except BaseException as error:
            _pass_on_an_interruption(error)
            raise self._fault(game, tick, f"raised {describe(error, self._file)}") from error
        if view.tick != tick:
            raise self._fault(game, tick, "stepped the game: step a copy.deepcopy of it instead")
        if (after := facts(view)) != before:
            what = next(name for name in before if before[name] != after.get(name))
            raise self._fault(game, tick, f"changed {what}: change a copy.deepcopy of the game")
        if turn is None or isinstance(turn, Direction):
            return turn
        shown = printable(repr(turn), 40)
        raise self._fault(game, tick, f"returned {shown}: return a glsnake.Direction or None")

    def _view_of(self, game: Game) -> Game:
        """The game with this seat first. To step the last view is far quicker than to make one."""
        seat, view = self._seat, self._view
        if seat == 0:
            return game
        if view is None or view.tick != game.tick - 1:
            return game.seen_by(seat)
        view.step(*[snake.heading for snake in game.snakes[seat:] + game.snakes[:seat]])
        return view

    def _run(self, function: Callable[..., object], *arguments: object) -> object:
        with self._belongings.in_place():
            inside_bot[get_ident()] = self._file, monotonic()
            try:
                return function(*arguments)
            finally:
                del inside_bot[get_ident()]

    def _load(self, module: ModuleType) -> Callable[[Game], object]:
        shown = printable(str(self._file))
        try:
            source = self._file.read_bytes()
        except OSError as error:
            why = str(error.strerror)
            raise LoadingError(f"cannot read the bot {shown}: {why}", why) from error
        try:
            self._run(exec, compile(source, str(self._file), "exec"), vars(module))
        except BaseException as error:
            _pass_on_an_interruption(error)
            why = describe(error, self._file)
            raise LoadingError(f"cannot load the bot {shown}: {why}", why) from error
        function: Callable[[Game], object] | None = getattr(module, self._name, None)
        if not callable(function):
            why = f"no function '{printable(self._name)}': define one that takes the game"
            raise LoadingError(f"{shown} has {why}", why)
        return function

    def _fault(self, game: Game, tick: int, what: str) -> PilotError:
        bot = printable(f"{self._file.name}:{self._name}")
        return PilotError(f"seed {game.seed}, tick {tick}: the bot {bot} {what}", what)


def facts(game: Game) -> dict[str, object]:
    """What a bot might change by mistake. Empty for a game that is too broken to say."""
    try:
        snakes = game.snakes
        return {
            "the game": (game.tick, game.outcome, game.winner, game.interval, game.elapsed),
            "the list of snakes": [game.snake, *snakes],
            "the score": [(snake.score, snake.apples) for snake in snakes],
            "a snake": [(one.heading, one.growth, one.crash, one.body.copy()) for one in snakes],
            "the food": dict(game.food),
            "the field": bytes(game.board.table),
        }
    except (AttributeError, TypeError, ValueError):
        return {}


def _pass_on_an_interruption(error: BaseException) -> None:
    """Ctrl-C, or a signal's handler, happened to come while the bot ran: not the bot's fault."""
    is_sigterm = isinstance(error, SystemExit) and error.code == _SIGTERM_STATUS
    if is_sigterm or isinstance(error, KeyboardInterrupt | Stopped):
        raise error
