"""`glsnake stats`: totals, stars, medals and the streak."""

import json
from argparse import ArgumentParser, Namespace
from datetime import date

from glsnake.cli.reading import reading_the_store
from glsnake.records.stats import Stats, stats_of, stats_rows


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def main(args: Namespace) -> int:
    with reading_the_store() as store:
        stats = stats_of(store, date.today())
    print(json.dumps(stats._asdict(), indent=2) if args.json else _text(stats))
    return 0


def _text(stats: Stats) -> str:
    return "\n".join(f"{row.name:<8}{row.in_full or row.figure}" for row in stats_rows(stats))
