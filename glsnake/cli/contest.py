"""``glsnake contest``: every pair of bots plays, and a table ranks them."""

import json
import re
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from tqdm import tqdm

from glsnake.cli.arguments import add_jobs, add_seed, number, one_of
from glsnake.cli.outputs import check_records
from glsnake.cli.report import say
from glsnake.contest.entrant import SECONDS_TO_LOAD, SECONDS_TO_MOVE
from glsnake.contest.referee import (
    Contest,
    Fixture,
    Round,
    play_bout,
    try_loading,
    walk_over,
    with_its_line,
)
from glsnake.contest.standings import Complaint, Standing, Standings
from glsnake.errors import InputError, MachineError, printable
from glsnake.match.names import notes_of, short_names
from glsnake.match.run import Run
from glsnake.pilot.choose import checked_bot, file_and_function
from glsnake.processes import Died, share_out, usable_cores
from glsnake.records import replay
from glsnake.rules.game import random_seed
from glsnake.rules.rules import Rules
from glsnake.words import counted

MOST_ROUNDS = 1_000_000
T = TypeVar("T")
Item = TypeVar("Item")


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = (
        f"A bot has {SECONDS_TO_MOVE} s for a move and {SECONDS_TO_LOAD} s to load. "
        "It runs with your rights."
    )
    add = parser.add_argument
    about = "easy, normal, hard or FILE.py:FUNCTION; FILE.py alone means FILE.py:steer"
    add("bots", nargs="+", metavar="BOT", help=about)
    add("--mode", **one_of(("brawl", "arena")), default="brawl", help="brawl (default) or arena")
    about = "rounds for each pair; by default 10"
    add("--games", type=number(1, MOST_ROUNDS), default=10, metavar="N", help=about)
    add_seed(add, "the same seed gives the same standings")
    add_jobs(add, "rounds at once; by default, and at most, one a core")
    add("--record", type=Path, metavar="DIR", help="write one replay a round")
    add("--json", action="store_true", help="print JSON")


def main(args: Namespace) -> int:
    contest = _chosen_contest(args)
    names, bouts = short_names(contest.specs), contest.bouts()
    total = sum(map(len, bouts))
    # With more, bots would have to share a core, and might run out of time for that alone.
    jobs = min(args.jobs or sys.maxsize, usable_cores())
    if args.record:
        check_records(args.record, (_file_name(each, names) for bout in bouts for each in bout))

    standings, faults = Standings([*contest.specs], names), []
    with suppress(KeyboardInterrupt):
        with (
            closing(_rounds(contest, bouts, jobs)) as rounds,
            tqdm(rounds, total=total, unit="round", leave=False, disable=None) as bar,
        ):
            for played in bar:
                standings.add(played)
                if args.record and all(fault.tick is not None for fault in played.faults):
                    _record(played, names, args.record)
        with closing(_each(partial(_explain, contest), standings.complaints(), jobs)) as each:
            faults = sorted(each, key=lambda fault: (fault["bot"], fault["what"]))

    best_first = standings.best_first()
    report = {"standings": [*map(asdict, best_first)], "seed": contest.seed, "faults": faults}
    if standings.rounds < total:
        report["unfinished"] = total - standings.rounds
        say(f"interrupted after {standings.rounds} of {total} rounds")
    print(json.dumps(report) if args.json else _table(best_first, contest), flush=True)
    for fault in faults:
        say(_sentence(fault))
    return 0 if standings.rounds == total else 128 + signal.SIGINT


def _chosen_contest(args: Namespace) -> Contest:
    specs = [
        checked_bot(f"{bot}:steer" if bot.lower().endswith(".py") else bot) for bot in args.bots
    ]
    for file, _ in filter(None, map(file_and_function, specs)):
        if not file.is_file():
            raise InputError(
                f"there is no file '{printable(str(file), 200)}': check the bot's name"
            )
    if len(specs) < 2:
        raise InputError("a contest needs two bots: add another, such as 'normal'")
    rounds = len(specs) * (len(specs) - 1) // 2 * args.games
    if rounds > MOST_ROUNDS:
        raise InputError(f"{rounds:,} rounds are over the limit of {MOST_ROUNDS:,}: lower --games")
    rules = Rules.preset(args.mode, players=0, bots=2, rounds=1)
    return Contest(specs, rules, args.games, random_seed() if args.seed is None else args.seed)


def _rounds(
    contest: Contest, bouts: list[list[Fixture]], jobs: int
) -> Generator[Round, None, None]:
    """In any order."""
    answers = _each(partial(try_loading, contest), range(len(contest.specs)), jobs)
    unloadable = [fault for faults in answers for fault in faults]
    playable = []
    for bout in bouts:
        if faults := [fault for fault in unloadable if fault.bot in bout[0].bots]:
            yield from (walk_over(contest.rules, fixture, faults) for fixture in bout)
        else:
            playable.append(bout)
    with closing(_each(partial(play_bout, contest), playable, jobs)) as results:
        for rounds in results:
            yield from rounds


def _each(task: Callable[[Item], T], items: Sequence[Item], jobs: int) -> Generator[T, None, None]:
    with closing(share_out(task, items, jobs)) as results:
        for result in results:
            if isinstance(result, Died):
                raise MachineError("a referee's process died: try again, with fewer --jobs")
            yield result


def _file_name(fixture: Fixture, names: list[str]) -> str:
    first, second = (re.sub(r'[ <>:"/\\|?*]', "_", names[bot]) for bot in fixture.bots)
    return f"{first}-vs-{second}-{fixture.seed}.json"


def _record(played: Round, names: list[str], folder: Path) -> None:
    notes = notes_of([names[bot] for bot in played.fixture.bots])
    run = Run([played.record], notes, finished=True)
    replay.save(run, folder / _file_name(played.fixture, names))


def _explain(contest: Contest, complaint: Complaint) -> dict[str, Any]:
    fault, fixture = complaint.fault, complaint.played.fixture
    [rival] = [bot for bot in fixture.bots if bot != fault.bot]
    return {
        "bot": contest.specs[fault.bot],
        "what": with_its_line(contest, complaint.played, fault),
        "rounds": complaint.rounds,
        "against": contest.specs[rival],
        "seed": fixture.seed,
        "tick": fault.tick,
    }


def _sentence(fault: dict[str, Any]) -> str:
    lost = f"That lost it {counted(fault['rounds'], 'round')}"
    if fault["tick"] is not None:
        lost += f", as against {printable(fault['against'])}"
        lost += f" on seed {fault['seed']}, tick {fault['tick']}"
    return f"{printable(fault['bot'])} {fault['what']}\n  {lost}."


def _table(rows: list[Standing], contest: Contest) -> str:
    lines = [f"{'Place':>5}  Points    Won  Drawn   Lost  Faults  Bot"]
    marks = [(row.points, row.won, row.faults) for row in rows]
    for row, mark in zip(rows, marks, strict=True):
        place = marks.index(mark) + 1  # Equals share a place.
        counts = f"{row.points:>8}{row.won:>7}{row.drawn:>7}{row.lost:>7}{row.faults:>8}"
        lines.append(f"{place:>5}{counts}  {printable(row.bot)}")
    rounds = counted(contest.games, "round")
    lines.append(f"{contest.rules.mode.capitalize()}, {rounds} a pair, seed {contest.seed}")
    return "\n".join(lines)
