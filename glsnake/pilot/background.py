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
from glsnake.work import Worker

PATIENCE = 0.01
"""Seconds for which one look at the answer waits."""
LOADING_PATIENCE = 1.0

Turns = tuple[Direction | None, ...]


class Background:
    """The bot sees a copy of the game, kept in step, so it cannot touch what gets saved.

    The bots of one game share a worker, because only one can have its `Belongings` in place.
    """

    path: Sequence[int] = ()

    def __init__(
        self, load: Callable[[], Pilot], game: Game, worker: Worker, seat: int = 0
    ) -> None:
        self._snake, self._worker = game.snakes[seat], worker
        self._thinker = _Thinker(load, deepcopy(game), seat)
        finalize(self, self._thinker.dismiss, worker)
        self._loaded = worker.call(self._thinker.load)
        self._answer = worker.call(partial(self._thinker.think, None))

    def check_loading(self) -> None:
        """Raise what loading raises, if that is soon. It comes as the first answer too."""
        if self._worker.wait(self._loaded, LOADING_PATIENCE):
            self._loaded.result()

    def has_answered(self) -> bool:
        return not self._snake.alive or self._worker.wait(self._answer, PATIENCE)

    @property
    def has_failed(self) -> bool:
        jobs = self._loaded, self._answer
        return any(job.done() and job.exception() for job in jobs)

    def __call__(self, game: Game) -> Direction | None:
        self._worker.wait(self._answer)
        self._loaded.result()
        return self._answer.result()

    def follow(self, turns: Turns) -> None:
        """Tell it of a tick that was played, which sets it thinking about the next."""
        if self._snake.alive:
            self._answer = self._worker.call(partial(self._thinker.think, turns))


class _Thinker:
    """The half that runs on the worker."""

    def __init__(self, make: Callable[[], Pilot], game: Game, seat: int) -> None:
        self._make, self._game, self._seat = make, game, seat
        self._bot: Pilot | None = None
        self._is_wanted = True
        self._busy_thread: int | None = None

    def load(self) -> None:
        self._busy_thread = get_ident()
        try:
            self._bot = self._make() if self._is_wanted else None
        except watchdog.Stopped:
            raise self._stopped() from None
        finally:
            self._busy_thread = None

    def think(self, turns: Turns | None) -> Direction | None:
        """Catch up with the last tick, if there was one, and choose a turn for the next."""
        game = self._game
        self._busy_thread = get_ident()
        try:
            if turns is not None:
                game.step(*turns)
            is_playing = game.outcome is None and game.snakes[self._seat].alive
            return self._bot(game) if self._bot and self._is_wanted and is_playing else None
        except watchdog.Stopped:
            raise self._stopped() from None
        finally:
            self._busy_thread = None

    def dismiss(self, worker: Worker) -> None:
        self._is_wanted = False
        worker.close()  # Other bots get a new thread, in case this one never lets go.
        watchdog.stop(self._busy_thread)

    def _stopped(self) -> PilotError:
        return PilotError(f"seed {self._game.seed}, tick {self._game.tick}: the bot was stopped")
