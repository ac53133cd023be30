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
from glsnake.pilot.base import LoadingError, Pilot, PilotError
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
    fault: str = ""
    """What a user's bot did to stop the game. Then the outcome means nothing."""


def play(options: Options, keep_record: bool, seed: int) -> Trial:
    """Let the pilot steer the first snake until the game ends or stalls, or a bot fails."""
    match, timed, fault = Match.begin(replace(options, seed=seed)), _Timed(), ""
    game, run = match.game, match.run
    try:
        with supervising(options, f"seed {seed}: "):
            timed.pilot, match.seats.autopilot = match.seats.autopilot, timed
            while game.outcome is None and not _has_stalled(game):
                match.step(*match.turns())
    except PilotError as error:
        fault = f"seed {seed}: {error}" if isinstance(error, LoadingError) else str(error)
        game = match.record.played = match.record.replay()  # The bot may have changed the game.
    run.finished = True
    if game.outcome is None:
        outcome = "stalled"
    else:
        outcome = "won" if game.outcome is Outcome.WON else "lost"
    record = run.snapshot() if keep_record or fault else None
    snake, is_draw = game.snake, game.outcome is Outcome.DRAW
    figures = game.tick, len(snake), snake.score, timed.times
    return Trial(seed, outcome, is_draw, *figures, record, fault)


def died(seed: int) -> Trial:
    """For a game that has taken its process with it."""
    fault = f"the process that played seed {seed} died, as after os._exit or a crash in C"
    return Trial(seed, "lost", False, 0, 0, 0, Counter(), None, fault)


def users_bots(options: Options) -> list[str]:
    return [spec for spec in (options.pilot, *options.bots) if not is_built_in(spec)]


@contextmanager
def supervising(options: Options, when: str = "") -> Iterator[None]:
    """Keep what a user's bot prints out of the JSON, and say if it gets stuck."""
    if not users_bots(options):
        yield
        return
    with redirect_stdout(sys.stderr), watching(lambda stuck: say(f"{when}the bot {stuck}")):
        yield


class _Timed:
    """A pilot with a stopwatch on it."""

    path: Sequence[int] = ()

    def __init__(self) -> None:
        self.pilot: Pilot | None = None
        self.times = Counter[int]()

    def __call__(self, game: Game) -> Direction | None:
        assert self.pilot
        start = _clock()
        turn = self.pilot(game)
        self.times[(_clock() - start) // 1000] += 1
        return turn


def _has_stalled(game: Game) -> bool:
    snake = game.snake
    return snake.alive and snake.hunger(game.tick) >= STALL_TICKS_PER_CELL * game.grid.size
