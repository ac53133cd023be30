"""Runs a pilot on a thread of its own, so that however long it thinks, keys are still answered."""

from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from queue import Empty, SimpleQueue
from threading import Thread
from weakref import finalize

from glsnake.pilot.base import Pilot
from glsnake.rules.game import Game
from glsnake.rules.geometry import Direction

PATIENCE = 0.01
"""Seconds for which one look at the answer waits."""

Turns = tuple[Direction | None, ...]
Answer = Direction | BaseException | None


class Background:
    """The pilot sees a copy of the game, kept in step, so it cannot touch what gets saved."""

    path: Sequence[int] = ()

    def __init__(self, pilot: Pilot, game: Game) -> None:
        self._ticks: SimpleQueue[Turns | None] = SimpleQueue()
        self._answers: SimpleQueue[Answer] = SimpleQueue()
        self._held: list[Answer] = []
        work = pilot, deepcopy(game), self._ticks, self._answers
        Thread(target=_think, args=work, name="bot", daemon=True).start()
        finalize(self, self._ticks.put, None)
        self._game = game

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
    pilot: Pilot, game: Game, ticks: SimpleQueue[Turns | None], answers: SimpleQueue[Answer]
) -> None:
    try:
        while game.outcome is None:
            answers.put(pilot(game))
            if (turns := ticks.get()) is None:
                return
            game.step(*turns)
    except BaseException as error:
        answers.put(error)
