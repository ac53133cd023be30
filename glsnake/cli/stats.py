"""`glsnake stats`: totals, stars, medals and the streak."""

import json
from argparse import ArgumentParser, Namespace
from datetime import date

from glsnake.cli.reading import reading_the_store
from glsnake.levels.stars import MOST_STARS, PARS
from glsnake.records.stats import Stats, duration, stats_of
from glsnake.words import counted


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def main(args: Namespace) -> int:
    with reading_the_store() as store:
        stats = stats_of(store, date.today())
    print(json.dumps(stats._asdict(), indent=2) if args.json else _text(stats))
    return 0


def _text(stats: Stats) -> str:
    untimed = f", and {stats.untimed:,} untimed from release 1.0.0" if stats.untimed else ""
    rows = {
        "Games": f"{stats.games:,}",
        "Apples": f"{stats.apples:,}",
        "Time": duration(stats.time_ms) + untimed,
        "Levels": f"{stats.cleared} of {len(PARS)}",
        "Stars": f"{stats.stars} of {MOST_STARS}",
        "Medals": ", ".join(f"{count} {name}" for name, count in reversed(stats.medals.items())),
        "Streak": counted(stats.streak, "day"),
    }
    return "\n".join(f"{name:<8}{value}" for name, value in rows.items())
