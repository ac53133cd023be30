"""``glsnake autoplay``: play many games without a display, and say how they went."""

import json
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from itertools import accumulate
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from tqdm import tqdm

from glsnake.cli.arguments import add_game, add_pilot, number, with_game
from glsnake.cli.new_app import read_settings
from glsnake.cli.outputs import check_records
from glsnake.cli.report import say
from glsnake.cli.trial import OUTCOMES, Trial, minding, play
from glsnake.cli.workers import share_out, usable_cores
from glsnake.errors import InputError
from glsnake.match.options import Options
from glsnake.pilot.choose import make_pilot
from glsnake.records import replay
from glsnake.records.paths import find_paths
from glsnake.rules.game import random_seed
from glsnake.rules.rules import Rules

MOST_GAMES, MOST_JOBS = 1_000_000, 256


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--json", action="store_true", help="print JSON")
    add("--games", type=number(1, MOST_GAMES), default=1, metavar="N", help="how many")
    add("--jobs", type=number(1, MOST_JOBS), metavar="N", help="processes; by default one a core")
    add("--record", type=Path, metavar="DIR", help="write one replay a game")
    add_pilot(add)
    add_game(parser)


def main(args: Namespace) -> int:
    paths = find_paths()
    settings = read_settings(paths)
    options = Options(
        config=settings.game, opponents=settings.opponents, pilot=args.pilot or "best"
    )
    return run(
        with_game(options, args, paths.levels), args.games, args.jobs, args.record, args.json
    )


def run(
    options: Options, games: int, jobs: int | None, record_dir: Path | None, as_json: bool
) -> int:
    """Play the seeds from the options' seed up, one game each, and print the results."""
    options = replace(options, autopilot=True, one_game=True, unattended=True)
    rules, seed = options.rules(), random_seed() if options.seed is None else options.seed
    jobs = jobs or min(usable_cores(), MOST_JOBS)
    if rules.harmless:
        raise InputError(
            f"{rules.mode} has no end, so autoplay cannot finish a game: "
            "choose another mode, or watch it with --autopilot"
        )
    with minding(options):
        make_pilot(options.pilot)
    seeds = range(seed, seed + games)
    if record_dir is not None:
        check_records(record_dir, (_file_name(rules, each) for each in seeds))

    task = partial(play, options, record_dir is not None)
    results, think_times = [], Counter[int]()
    with (
        suppress(KeyboardInterrupt),
        closing(share_out(task, seeds, jobs)) as trials,
        tqdm(trials, total=games, unit="game", leave=False, disable=not sys.stderr.isatty()) as bar,
    ):
        for trial in bar:
            if record_dir is not None and trial.record is not None:
                replay.save(trial.record, record_dir / _file_name(rules, trial.seed))
            think_times.update(trial.think_times)
            results.append(_row(trial))
    if results:
        report = summarise(sorted(results, key=lambda row: row["seed"]), think_times)
        if len(results) < games:
            report["unfinished"] = games - len(results)
            say(f"interrupted after {len(results)} of {games} games")
        print(json.dumps(report) if as_json else _as_text(report))
    return 0 if len(results) == games else 128 + signal.SIGINT


def summarise(games: list[dict[str, Any]], think_times: Counter[int]) -> dict[str, Any]:
    """The report that ``--json`` prints. `think_times` counts moves by their microseconds."""
    outcomes = Counter(game["outcome"] for game in games)
    moves = think_times.total()
    return {
        "games": games,
        **{outcome: outcomes[outcome] for outcome in OUTCOMES},
        "ticks_to_win": _estimate([game["ticks"] for game in games if game["outcome"] == "won"]),
        "length": _estimate([game["length"] for game in games]),
        "ms_per_move": {
            "mean": round(sum(time * n for time, n in think_times.items()) / moves / 1000, 4),
            "p99": _percentile(think_times, 99) / 1000,
            "max": max(think_times) / 1000,
        },
    }


def _file_name(rules: Rules, seed: int) -> str:
    return f"{rules.mode}-{seed}.json"


def _row(trial: Trial) -> dict[str, Any]:
    return {key: getattr(trial, key) for key in ("seed", "outcome", "ticks", "length", "score")}


def _estimate(values: Sequence[int]) -> dict[str, float | None]:
    error = stdev(values) / sqrt(len(values)) if len(values) > 1 else None
    return {
        "mean": round(fmean(values), 2) if values else None,
        "standard_error": None if error is None else round(error, 2),
    }


def _percentile(counts: Counter[int], percent: int) -> int:
    values, needed = sorted(counts), counts.total() * percent / 100
    running = accumulate(counts[value] for value in values)
    return next(value for value, count in zip(values, running, strict=True) if count >= needed)


def _as_text(report: dict[str, Any]) -> str:
    lines = [
        "{won} of {0} won, {lost} lost, {stalled} stalled".format(len(report["games"]), **report)
    ]
    for label, key in (("Ticks to win", "ticks_to_win"), ("Final length", "length")):
        mean, error = report[key]["mean"], report[key]["standard_error"]
        if mean is not None:
            spread = "" if error is None else f", standard error {error:,.1f}"
            lines.append(f"{label}: mean {mean:,.1f}{spread}")
    times = "mean {mean:.3f} ms, 99% within {p99:.2f} ms, slowest {max:.2f} ms"
    return "\n".join([*lines, "Time per move: " + times.format(**report["ms_per_move"])])
