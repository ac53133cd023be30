"""``glsnake autoplay``: play many games without a display, and say how they went."""

import json
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from tqdm import tqdm

from glsnake.cli.arguments import add_game, add_pilot, chosen_game, chosen_level, number
from glsnake.cli.autoplay_summary import as_text, row_of, summarise
from glsnake.cli.new_app import read_settings
from glsnake.cli.outputs import check_records
from glsnake.cli.report import say
from glsnake.cli.trial import play, supervising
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
    steering = Options(pilot=args.pilot or "best")
    settings = read_settings(paths)
    level = chosen_level(args, settings, paths.levels)
    if level and level.puzzle:
        raise InputError(f"'{level.name}' is a puzzle, which no pilot plays: use 'glsnake solve'")
    options = chosen_game(args, steering, settings, level)
    return run(options, args.games, args.jobs, args.record, args.json)


def run(
    options: Options, games: int, jobs: int | None, record_dir: Path | None, as_json: bool
) -> int:
    """Play the seeds from the options' seed up, one game each, and print the results."""
    options = replace(options, autopilot=True, one_game=True, unattended=True)
    rules = options.rules()
    seed = random_seed() if options.seed is None else options.seed
    jobs = jobs or min(usable_cores(), MOST_JOBS)
    if rules.harmless:
        raise InputError(
            f"{rules.mode} has no end, so autoplay cannot finish a game: "
            "choose another mode, or watch it with --autopilot"
        )
    with supervising(options):
        make_pilot(options.pilot)  # A bot that cannot be loaded is an error before any game.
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
            results.append(row_of(trial))
    if results:
        report = summarise(sorted(results, key=lambda row: row["seed"]), think_times)
        if len(results) < games:
            report["unfinished"] = games - len(results)
            say(f"interrupted after {len(results)} of {games} games")
        print(json.dumps(report) if as_json else as_text(report))
    return 0 if len(results) == games else 128 + signal.SIGINT


def _file_name(rules: Rules, seed: int) -> str:
    return f"{rules.mode}-{seed}.json"
