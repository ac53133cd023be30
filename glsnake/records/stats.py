"""What a player has done, in a few numbers."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from glsnake.levels.stars import levels_cleared, total_stars
from glsnake.match.daily import MEDALS, medal, streak
from glsnake.records.entry import Day
from glsnake.records.reader import Reader


class Stats(NamedTuple):
    """The first four are the store's `Totals`."""

    games: int
    apples: int
    time_ms: int
    untimed: int
    cleared: int
    stars: int
    medals: dict[str, int]
    """How many days have each medal as their best."""
    streak: int


def stats_of(store: Reader, today: date) -> Stats:
    """Waits for the store: a screen hands it to `Store.ask`."""
    cleared, days = store.cleared(), store.days()
    medals = [medal(day.apples) for day in days.values()]
    return Stats(
        *store.totals(),
        cleared=levels_cleared(cleared),
        stars=total_stars(cleared),
        medals={name: medals.count(name) for name in MEDALS},
        streak=streak_of(days, today),
    )


def streak_of(days: Mapping[str, Day], today: date) -> int:
    """Only a medal won on the day itself counts."""
    return streak({name for name, day in days.items() if medal(day.on_the_day)}, today)


def duration(time_ms: int) -> str:
    """A long time, roughly: 45 s, 12 min or 3 h 05 min."""
    minutes = time_ms // 60_000
    if minutes < 60:
        return f"{minutes} min" if minutes else f"{time_ms // 1000} s"
    return f"{minutes // 60:,} h {minutes % 60:02} min"
