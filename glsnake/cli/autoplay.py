"""``glsnake autoplay``: play many games without a display, and say how they went."""

import json
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Generator
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from tqdm import tqdm

from glsnake.cli.arguments import (
    MOST_JOBS,
    add_game,
    add_jobs,
    add_pilot,
    chosen_game,
    chosen_level,
    number,
)
from glsnake.cli.autoplay_summary import as_text, row_of, summarise
from glsnake.cli.ignored import warn_of_opponents_with_no_seat
from glsnake.cli.new_app import read_settings
from glsnake.cli.outputs import check_records
from glsnake.cli.report import say
from glsnake.cli.trial import Trial, died, play, supervising, users_bots
from glsnake.errors import InputError, printable
from glsnake.match.options import Options
from glsnake.pilot.base import PilotError
from glsnake.pilot.choose import make_pilot
from glsnake.processes import Died, share_out, usable_cores
from glsnake.records import replay
from glsnake.records.paths import find_paths
from glsnake.rules.game import random_seed
from glsnake.rules.rules import Rules

MOST_GAMES = 1_000_000


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--json", action="store_true", help="print JSON")
    add("--games", type=number(1, MOST_GAMES), default=1, metavar="N", help="how many")
    add_jobs(add, "processes; by default one a core")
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
    warn_of_opponents_with_no_seat(options)
    with supervising(options):
        for spec in (options.pilot, *options.bots):
            make_pilot(spec)  # A bot that cannot be loaded is an error before any game.
    seeds = range(seed, seed + games)
    if record_dir is not None:
        check_records(record_dir, (_file_name(rules, each) for each in seeds))

    results, think_times, failed = [], Counter[int](), None
    with (
        suppress(KeyboardInterrupt),
        closing(_trials(options, record_dir is not None, seeds, jobs)) as trials,
        tqdm(trials, total=games, unit="game", leave=False, disable=not sys.stderr.isatty()) as bar,
    ):
        for trial in bar:
            if trial.fault:
                failed = trial
                break
            if record_dir is not None and trial.record is not None:
                replay.save(trial.record, record_dir / _file_name(rules, trial.seed))
            think_times.update(trial.think_times)
            results.append(row_of(trial))
    if results:
        report = summarise(results, think_times)
        if len(results) < games:
            report["unfinished"] = games - len(results)
            say(f"{'stopped' if failed else 'interrupted'} after {len(results)} of {games} games")
        print(json.dumps(report) if as_json else as_text(report), flush=True)
    if failed:
        raise PilotError(failed.fault + _record_the_failure(failed, record_dir))
    return 0 if len(results) == games else 128 + signal.SIGINT


def _trials(
    options: Options, keep_records: bool, seeds: range, jobs: int
) -> Generator[Trial, None, None]:
    """In seed order, so that the same games come before a failure whatever the jobs."""
    task = partial(play, options, keep_records)
    if min(jobs, len(seeds)) == 1 and not users_bots(options):
        yield from map(task, seeds)
        return
    early: dict[int, Trial] = {}
    with suppress(KeyboardInterrupt), closing(share_out(task, seeds, jobs)) as results:
        for seed in seeds:
            while seed not in early:
                result = next(results)
                trial = died(result.item) if isinstance(result, Died) else result
                early[trial.seed] = trial
            yield early.pop(seed)
    yield from (early[seed] for seed in sorted(early))  # After Ctrl-C.


def _record_the_failure(trial: Trial, record_dir: Path | None) -> str:
    """Returns a line to add to the fault. With no --record, it goes among the player's replays."""
    if trial.record is None:
        return ""
    name = _file_name(trial.record.rules, trial.seed)
    if record_dir is None:
        record_dir, name = find_paths().replays, f"failed-{name}"
    try:
        check_records(record_dir, [name])
        replay.save(trial.record, record_dir / name)
    except InputError as error:
        return f"\nThat game could not be recorded: {error}"
    return f"\nThat game's replay is {printable(str(record_dir / name), 1000)}"


def _file_name(rules: Rules, seed: int) -> str:
    return f"{rules.mode}-{seed}.json"
