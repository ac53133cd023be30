"""What a player has done, in a few numbers."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from glsnake.levels.book import MOST_PUZZLE_STARS, PUZZLE_COUNT, total_puzzle_stars
from glsnake.levels.stars import LEVEL_COUNT, MOST_STARS, levels_cleared, total_stars
from glsnake.match.daily import DAILY_MARKS, streak
from glsnake.match.medals import MARKS_BY_CHALLENGE, MEDALS
from glsnake.records.entry import Day
from glsnake.records.reader import Reader
from glsnake.words import counted


class Stats(NamedTuple):
    """What `glsnake stats --json` prints. docs/formats.rst explains each field."""

    games: int
    apples: int
    time_ms: int
    untimed: int
    cleared: int
    stars: int
    medals: dict[str, int]
    """How many days have each medal as their best."""
    streak: int
    puzzles: int
    puzzle_stars: int
    challenge_medals: dict[str, str | None]
    """The best medal of each challenge, by its id."""


class StatsRow(NamedTuple):
    """A line of `glsnake stats`, and of the Stats screen."""

    icon: str
    name: str
    figure: str
    note: str
    """A sentence, which the screen shows below the list."""
    in_full: str = ""
    """The command has no notes, so it prints this in place of the figure, if there is one."""


def stats_of(store: Reader, today: date) -> Stats:
    """Waits for the store: a screen hands it to `Store.ask`."""
    cleared, days, solved = store.cleared(), store.days(), store.solved()
    bests = store.challenge_bests()
    medals = [DAILY_MARKS.medal(day.apples) for day in days.values()]
    return Stats(
        **store.totals()._asdict(),
        cleared=levels_cleared(cleared),
        stars=total_stars(cleared),
        medals={name: medals.count(name) for name in MEDALS},
        streak=streak_of(days, today),
        puzzles=len(solved),
        puzzle_stars=total_puzzle_stars(solved),
        challenge_medals={
            name: marks.medal(bests.get(name)) for name, marks in MARKS_BY_CHALLENGE.items()
        },
    )


def stats_rows(stats: Stats) -> list[StatsRow]:
    time = StatsRow("clock", "Time", duration(stats.time_ms), "On the move, without pauses.")
    if stats.untimed:
        time = time._replace(
            note=f"Without {counted(stats.untimed, 'game')} from release 1.0.0.",
            in_full=f"{time.figure}, and {stats.untimed:,} untimed from release 1.0.0",
        )
    puzzle_stars = f"{stats.puzzle_stars} of {MOST_PUZZLE_STARS} stars"
    best_medals = [*stats.challenge_medals.values()]
    medals = {name: best_medals.count(name) for name in MEDALS}
    return [
        StatsRow("trophy", "Games", f"{stats.games:,}", "Finished: practice does not count."),
        StatsRow("apple", "Apples", f"{stats.apples:,}", "Eaten in those games, and in zen."),
        time,
        StatsRow("flag", "Levels", f"{stats.cleared} of {LEVEL_COUNT}", "Cleared in the campaign."),
        StatsRow(
            "star", "Stars", f"{stats.stars} of {MOST_STARS}", "One a level, and two for speed."
        ),
        StatsRow(
            "puzzle",
            "Puzzles",
            f"{stats.puzzles} of {PUZZLE_COUNT}",
            f"Solved, with {puzzle_stars}.",
            f"{stats.puzzles} of {PUZZLE_COUNT}, with {puzzle_stars}",
        ),
        _medals_row("gold", "Medals", medals),
        _medals_row("calendar", "Daily", stats.medals),
        StatsRow("flame", "Streak", counted(stats.streak, "day"), "In a row, with a daily medal."),
    ]


def _medals_row(icon: str, name: str, counts: dict[str, int]) -> StatsRow:
    in_full = ", ".join(f"{counts[medal]} {medal}" for medal in reversed(MEDALS))
    return StatsRow(icon, name, f"{sum(counts.values()):,}", f"{in_full}.", in_full)


def streak_of(days: Mapping[str, Day], today: date) -> int:
    """Only a medal won on the day itself counts."""
    return streak({name for name, day in days.items() if DAILY_MARKS.won(day.on_the_day)}, today)


def duration(time_ms: int) -> str:
    """A long time, roughly: 45 s, 12 min or 3 h 05 min."""
    minutes = time_ms // 60_000
    if minutes == 0:
        return f"{time_ms // 1000} s"
    if minutes < 60:
        return f"{minutes} min"
    return f"{minutes // 60:,} h {minutes % 60:02} min"
