"""The autopilot on a year of daily games."""

from datetime import date, timedelta

from glsnake import Game
from glsnake.match.daily import DAILY_MARKS, Daily
from glsnake.pilot.choose import make_pilot

FIRST, DAYS, MOST_TICKS = date(2026, 12, 25), 365, 3000


def days_without_bronze() -> int:
    return sum(not _wins_bronze(Daily(FIRST + timedelta(number))) for number in range(DAYS))


def _wins_bronze(daily: Daily) -> bool:
    game, pilot = Game(daily.rules, daily.seed), make_pilot("best", 0, daily.seed)
    while game.outcome is None and game.tick < MOST_TICKS:
        game.step(pilot(game))
        if game.snake.apples >= DAILY_MARKS.bronze:
            return True
    return False
