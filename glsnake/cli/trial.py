"""One game of ``glsnake autoplay``."""

import sys
import time
from collections import Counter
from contextlib import redirect_stdout
from typing import NamedTuple

from glsnake.match.run import Run
from glsnake.pilot.choose import make_pilot
from glsnake.rules.game import Game, Outcome
from glsnake.rules.rules import Rules

OUTCOMES = ("won", "lost", "stalled")
STALL_TICKS_PER_CELL = 10

# Processor time leaves out what other programs take, but Windows counts it in steps of 16 ms.
_clock = time.perf_counter_ns if sys.platform == "win32" else time.process_time_ns


class Trial(NamedTuple):
    seed: int
    outcome: str
    ticks: int
    length: int
    score: int
    think_times: Counter[int]
    """How many of the first snake's moves took each number of microseconds."""
    record: Run | None


def play(rules: Rules, spec: str, opponents: str, keep_record: bool, seed: int) -> Trial:
    """Let the pilot steer the first snake until the game ends or stalls."""
    run = Run.begin(rules, seed)
    run.marks.add("autopilot")
    game, think_times = run.game, Counter[int]()
    pilot = make_pilot(spec, 0, seed)
    rivals = [make_pilot(opponents, seat, seed) for seat in range(1, rules.snakes)]
    # What a bot prints must not end up in the JSON.
    with redirect_stdout(sys.stderr):
        while game.outcome is None and not _has_stalled(game):
            turn = None
            if game.snake.alive:
                start = _clock()
                turn = pilot(game)
                think_times[(_clock() - start) // 1000] += 1
            run.step(turn, *[rival(game) for rival in rivals])
    run.finished = True
    outcome = {None: "stalled", Outcome.WON: "won"}.get(game.outcome, "lost")
    record = run.snapshot() if keep_record else None
    return Trial(seed, outcome, game.tick, len(game.snake), game.snake.score, think_times, record)


def _has_stalled(game: Game) -> bool:
    meal = game.snake.meal
    hunger = game.tick - (meal.tick if meal else 0)
    return hunger >= STALL_TICKS_PER_CELL * game.grid.size and game.snake.alive
