"""``glsnake daily``: play the day's game, or describe it."""

import json
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from datetime import date

from glsnake.cli.arguments import add_record
from glsnake.cli.display import add_display
from glsnake.cli.new_app import make_app
from glsnake.cli.reading import reading_the_store
from glsnake.cli.session import show
from glsnake.match.daily import DAILY_MARKS, Daily
from glsnake.records.stats import streak_of
from glsnake.screens.launch import resume


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help="another day than today")
    parser.add_argument("--json", action="store_true", help="describe it, without a display")
    add_record(parser)
    add_display(parser)


def main(args: Namespace) -> int:
    daily = Daily(args.date or date.today())
    if args.json:
        print(json.dumps(_describe(daily)))
        return 0
    app = make_app(args)
    return show(app, lambda: resume(app, daily.new_run(), app.flags))


def _date(text: str) -> date:
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text.strip()):
        with suppress(ValueError):
            return date.fromisoformat(text.strip())
    raise ArgumentTypeError(f"'{text[:30]}' is not a date: use YYYY-MM-DD, such as {date.today()}")


def _describe(daily: Daily) -> dict[str, object]:
    with reading_the_store() as store:
        days = store.days()
    result = days.get(str(daily.day))
    return {
        "date": str(daily.day),
        "seed": daily.seed,
        "twists": list(daily.twists),
        "medals": DAILY_MARKS.by_medal,
        "best": result.apples if result else None,
        "streak": streak_of(days, date.today()),
    }
