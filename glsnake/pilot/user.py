"""The user's own bot: a function in a Python file."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import get_ident
from time import monotonic
from traceback import extract_tb
from types import ModuleType

from glsnake.errors import InputError, printable
from glsnake.pilot.base import PilotError
from glsnake.pilot.watchdog import inside_bot
from glsnake.rules.game import Game
from glsnake.rules.geometry import Direction

_SIGTERM_STATUS = 143


class UserPilot:
    """Calls a function with the game, and turns whatever goes wrong into a PilotError."""

    path: Sequence[int] = ()

    def __init__(self, file: Path, name: str) -> None:
        self._file, self._name = file, name
        self._function = _load(file, name)

    def __call__(self, game: Game) -> Direction | None:
        tick, before = game.tick, _facts(game)
        try:
            turn = _watched(self._file, self._function, game)
        except (Exception, SystemExit) as error:
            raise self._fault(game, tick, f"raised {_describe(error, self._file)}") from error
        if game.tick != tick:
            raise self._fault(game, tick, "stepped the game: step a copy.deepcopy of it instead")
        if (after := _facts(game)) != before:
            what = next(name for name in before if before[name] != after[name])
            raise self._fault(game, tick, f"changed {what}: change a copy.deepcopy of the game")
        if turn is None or isinstance(turn, Direction):
            return turn
        shown = printable(repr(turn), 40)
        raise self._fault(game, tick, f"returned {shown}: return a glsnake.Direction or None")

    def _fault(self, game: Game, tick: int, what: str) -> PilotError:
        bot = printable(f"{self._file.name}:{self._name}")
        return PilotError(f"seed {game.seed}, tick {tick}: the bot {bot} {what}")


def _watched(file: Path, function: Callable[..., object], *arguments: object) -> object:
    inside_bot[get_ident()] = file, monotonic()
    try:
        return function(*arguments)
    finally:
        del inside_bot[get_ident()]


def _facts(game: Game) -> dict[str, object]:
    """What a bot might change by mistake, at a cost that does not grow with the snake."""
    snakes = game.snakes
    return {
        "the score": [(snake.score, snake.apples) for snake in snakes],
        "a snake": [(snake.heading, snake.growth, snake.crash, len(snake)) for snake in snakes],
        "a snake's place": [(snake.body[0], snake.body[-1]) for snake in snakes if snake.body],
        "the food": len(game.food),
        "the game": (game.outcome, game.winner, game.interval, game.elapsed),
    }


def _load(file: Path, name: str) -> Callable[[Game], object]:
    """Run the file afresh, so that a bot's globals never leak from one game into the next."""
    shown = printable(str(file))
    try:
        source = file.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read the bot {shown}: {error.strerror}") from error
    module = ModuleType("glsnake_bot")
    module.__file__ = str(file)
    # As for a script: its neighbours can be imported, and dataclasses can find their module.
    sys.modules[module.__name__] = module
    if (folder := str(file.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    try:
        _watched(file, exec, compile(source, str(file), "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise InputError(f"cannot load the bot {shown}: {_describe(error, file)}") from error
    function: Callable[[Game], object] | None = getattr(module, name, None)
    if not callable(function):
        raise InputError(
            f"{shown} has no function '{printable(name)}': define one that takes the game"
        )
    return function


def _describe(error: BaseException, file: Path) -> str:
    """The error and the bot's line that it came from."""
    if isinstance(error, SystemExit) and error.code == _SIGTERM_STATUS:
        # The signal's handler happened to run while the bot was thinking: not the bot's fault.
        raise error
    lines = [at.lineno for at in extract_tb(error.__traceback__) if at.filename == str(file)]
    where = f" on line {lines[-1]}" if lines else ""
    detail = f": {printable(str(error))}" if str(error) else ""
    return f"{type(error).__name__}{where}{detail}"
