"""One game of ``glsnake autoplay``."""

import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import replace
from typing import NamedTuple

from glsnake.cli.report import say
from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.match.run import Run
from glsnake.pilot.base import Pilot
from glsnake.pilot.choose import is_built_in
from glsnake.pilot.watchdog import watching
from glsnake.rules.game import Game, Outcome
from glsnake.rules.geometry import Direction

OUTCOMES = ("won", "lost", "stalled")
STALL_TICKS_PER_CELL = 10

# Processor time leaves out what other programs take, but Windows counts it in steps of 16 ms.
_clock = time.perf_counter_ns if sys.platform == "win32" else time.process_time_ns


class Trial(NamedTuple):
    """How one game went."""

    seed: int
    outcome: str
    is_draw: bool
    """A draw's outcome is "lost", which is what scripts have always been told."""
    ticks: int
    length: int
    score: int
    think_times: Counter[int]
    """How many of the first snake's moves took each number of microseconds."""
    record: Run | None


def play(options: Options, keep_record: bool, seed: int) -> Trial:
    """Let the pilot steer the first snake until the game ends or stalls."""
    with supervising(options, f"seed {seed}: "):
        match = Match.begin(replace(options, seed=seed))
        game, run, pilot = match.game, match.run, match.seats.autopilot
        assert pilot
        match.seats.autopilot = timed = _Timed(pilot)
        while game.outcome is None and not _has_stalled(game):
            match.step(*match.turns())
    run.finished = True
    if game.outcome is None:
        outcome = "stalled"
    else:
        outcome = "won" if game.outcome is Outcome.WON else "lost"
    record = run.snapshot() if keep_record else None
    snake, is_draw = game.snake, game.outcome is Outcome.DRAW
    return Trial(seed, outcome, is_draw, game.tick, len(snake), snake.score, timed.times, record)


@contextmanager
def supervising(options: Options, when: str = "") -> Iterator[None]:
    """Keep what a user's bot prints out of the JSON, and say if it gets stuck."""
    if is_built_in(options.pilot):
        yield
        return
    with redirect_stdout(sys.stderr), watching(lambda stuck: say(f"{when}the bot {stuck}")):
        yield


class _Timed:
    """A pilot with a stopwatch on it."""

    path: Sequence[int] = ()

    def __init__(self, pilot: Pilot) -> None:
        self._pilot, self.times = pilot, Counter[int]()

    def __call__(self, game: Game) -> Direction | None:
        start = _clock()
        turn = self._pilot(game)
        self.times[(_clock() - start) // 1000] += 1
        return turn


def _has_stalled(game: Game) -> bool:
    snake = game.snake
    return snake.alive and snake.hunger(game.tick) >= STALL_TICKS_PER_CELL * game.grid.size
