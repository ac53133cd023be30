"""Runs a user's bot on a worker, so that however long it thinks, keys are still answered."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from threading import get_ident
from weakref import finalize

from glsnake.pilot import watchdog
from glsnake.pilot.base import Pilot, PilotError
from glsnake.rules.game import Game
from glsnake.rules.geometry import Direction
from glsnake.work import Job, Worker

PATIENCE = 0.01
"""Seconds for which one look at the answer waits."""
LOADING_PATIENCE = 1.0

Turns = tuple[Direction | None, ...]


class Background:
    """The bot sees a copy of the game, kept in step, so it cannot touch what gets saved."""

    path: Sequence[int] = ()

    def __init__(self, load: Callable[[], Pilot], game: Game, worker: Worker) -> None:
        """Raises what `load` raises, if that is soon. Else it comes as the first answer."""
        watchdog.stop_all()
        self._game, self._copy, self._worker = game, deepcopy(game), worker
        finalize(self, _dismiss, worker, worker.call(get_ident))
        self._bot = worker.call(load)
        self._answer = worker.call(partial(_think, self._bot, self._copy, None))
        if worker.wait(self._bot, LOADING_PATIENCE):
            self._bot.result()

    def has_answered(self) -> bool:
        return not self._game.snake.alive or self._worker.wait(self._answer, PATIENCE)

    def __call__(self, game: Game) -> Direction | None:
        self._worker.wait(self._answer)
        return self._answer.result()

    def follow(self, turns: Turns) -> None:
        """Tell it of a tick that was played, which sets it thinking about the next."""
        if self._game.snake.alive:
            self._answer = self._worker.call(partial(_think, self._bot, self._copy, turns))


def _think(bot: Job[Pilot], game: Game, turns: Turns | None) -> Direction | None:
    """Catch up with the last tick, if there was one, and choose a turn for the next."""
    try:
        if turns is not None:
            game.step(*turns)
        return bot.result()(game) if game.outcome is None else None
    except watchdog.Stopped:
        raise PilotError(f"seed {game.seed}, tick {game.tick}: the bot was stopped") from None


def _dismiss(worker: Worker, thread: Job[int]) -> None:
    worker.close()
    if thread.done():
        watchdog.stop(thread.result())
