"""Runs a pilot on a thread of its own, so that however long it thinks, keys are still answered."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import deepcopy
from queue import Empty, SimpleQueue
from threading import Thread
from weakref import finalize

from glsnake.pilot import watchdog
from glsnake.pilot.base import Pilot, PilotError
from glsnake.rules.game import Game
from glsnake.rules.geometry import Direction

PATIENCE = 0.01
"""Seconds for which one look at the answer waits."""
LOADING_PATIENCE = 1.0
TURN_WITH_THE_LOCK = 0.0002
"""Each call to OpenGL or SQLite hands Python's lock to a busy bot for this long, not 5 ms."""

Turns = tuple[Direction | None, ...]
Answer = Direction | BaseException | None


class Background:
    """The pilot sees a copy of the game, kept in step, so it cannot touch what gets saved."""

    path: Sequence[int] = ()

    def __init__(self, load: Callable[[], Pilot], game: Game) -> None:
        """Raises what `load` raises, if that is soon. Else it comes as the first answer."""
        self._ticks: SimpleQueue[Turns | None] = SimpleQueue()
        self._answers: SimpleQueue[Answer] = SimpleQueue()
        self._held: list[Answer] = []
        self._game = game
        watchdog.stop_all()
        sys.setswitchinterval(TURN_WITH_THE_LOCK)
        loaded: SimpleQueue[BaseException | None] = SimpleQueue()
        work = load, loaded, deepcopy(game), self._ticks, self._answers
        thread = Thread(target=_think, args=work, name="bot", daemon=True)
        thread.start()
        finalize(self, _dismiss, thread, self._ticks)
        with suppress(Empty):
            if error := loaded.get(timeout=LOADING_PATIENCE):
                raise error

    def has_answered(self) -> bool:
        if not self._held and self._game.snake.alive:
            with suppress(Empty):
                self._held.append(self._answers.get(timeout=PATIENCE))
        return bool(self._held) or not self._game.snake.alive

    def __call__(self, game: Game) -> Direction | None:
        answer = self._held.pop() if self._held else self._answers.get()
        if isinstance(answer, BaseException):
            raise answer
        return answer

    def follow(self, turns: Turns) -> None:
        """Tell it of a tick that was played, which sets it thinking about the next."""
        if self._game.snake.alive:
            self._ticks.put(turns)


def _think(
    load: Callable[[], Pilot],
    loaded: SimpleQueue[BaseException | None],
    game: Game,
    ticks: SimpleQueue[Turns | None],
    answers: SimpleQueue[Answer],
) -> None:
    try:
        pilot = load()
        loaded.put(None)
        while game.outcome is None:
            answers.put(pilot(game))
            if (turns := ticks.get()) is None:
                return
            game.step(*turns)
    except watchdog.Stopped:
        answers.put(PilotError(f"seed {game.seed}, tick {game.tick}: the bot was stopped"))
    except BaseException as error:
        answers.put(error)
        loaded.put(error)


def _dismiss(thread: Thread, ticks: SimpleQueue[Turns | None]) -> None:
    ticks.put(None)
    if thread.is_alive():
        watchdog.stop(thread.ident)
