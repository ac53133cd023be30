"""What runs in a bot's own process. It has a copy of the game; the real one is out of its reach."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from multiprocessing.connection import Connection
from pathlib import Path
from types import FrameType
from typing import Any, NamedTuple

from glsnake.pilot.base import LoadingError, PilotError
from glsnake.pilot.choose import file_and_function, make_pilot
from glsnake.pilot.own_code import is_own, place
from glsnake.pilot.user import facts
from glsnake.rules.game import Game
from glsnake.rules.geometry import Direction
from glsnake.rules.rules import Rules


class Begin(NamedTuple):
    """Asks the bot to load for a new round. The answer is None."""

    rules: Rules
    seed: int
    seat: int


class Move(NamedTuple):
    """Asks for a turn, given those of the last tick, if there was one."""

    turns: tuple[Direction | None, ...]


class Failed(NamedTuple):
    """An answer: what the bot did wrong, such as "raised KeyError on line 4"."""

    what: str


class Reached(NamedTuple):
    """Comes before the answer to a traced question, for each line that the bot runs."""

    place: str


def serve(spec: str, pipe: Connection) -> None:
    """Answer questions until the process is ended."""
    with Path(os.devnull).open("wb") as nowhere:  # What it prints would spoil the results.
        os.dup2(nowhere.fileno(), 1)
        os.dup2(nowhere.fileno(), 2)
    folder = Path.cwd()
    pipe.send(None)
    while True:
        question, is_traced = pipe.recv()
        answer: Direction | Failed | None = None
        try:
            with _telling_each_line(spec, pipe) if is_traced else nullcontext():
                if isinstance(question, Begin):
                    os.chdir(folder)
                    game = Game(question.rules, question.seed)
                    pilot = make_pilot(spec, question.seat, question.seed)
                else:
                    if question.turns:
                        game.step(*question.turns)
                    answer = pilot(game)
        except LoadingError as error:
            answer = Failed(f"did not load: {error.what}")
        except PilotError as error:
            answer = Failed(error.what)
        pipe.send(answer)


@contextmanager
def _telling_each_line(spec: str, pipe: Connection) -> Iterator[None]:
    """Up to the line that changes the game, if one does. So the last one told is the culprit."""
    bot, _ = file_and_function(spec) or (Path(), "")
    shown: list[tuple[Game, dict[str, object]]] = []

    def trace(frame: FrameType, event: str, argument: object) -> Any:
        file = frame.f_code.co_filename
        if file != str(bot) and not is_own(file):
            return None
        if not shown:  # The bot's function is called with the game.
            games = [value for value in frame.f_locals.values() if isinstance(value, Game)]
            shown.extend((game, facts(game)) for game in games)
        if any(facts(game) != before for game, before in shown):
            sys.settrace(None)
        elif event != "call":
            pipe.send(Reached(place(file, frame.f_lineno, bot)))
        return trace

    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(None)
