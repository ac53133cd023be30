"""What there is to play for: stars and medals unlock the snake's patterns."""

from datetime import date
from typing import NamedTuple

from glsnake.art.decor import PATTERNS
from glsnake.levels.book import Solved
from glsnake.levels.stars import Cleared, total_stars
from glsnake.match.daily import MEDALS
from glsnake.records.entry import Day
from glsnake.records.stats import streak_of
from glsnake.records.store import Store
from glsnake.words import counted

PRICES = dict(zip(PATTERNS, (0, 2, 5, 9, 14, 20, 28, 38, 50, 65, 85), strict=True))
"""In stars. A day's bronze, silver or gold medal counts as one, two or three."""
UNREAD = "Your stars cannot be read just now."


class Rewards(NamedTuple):
    """The levels cleared, the daily games played and the puzzles solved."""

    cleared: Cleared
    days: dict[str, Day]
    solved: Solved

    @classmethod
    def read(cls, store: Store) -> "Rewards":
        """Waits for the store: a screen hands it to `Store.ask`."""
        return cls(store.cleared(), store.days(), store.solved())

    @property
    def points(self) -> int:
        points = total_stars(self.cleared)
        for day in self.days.values():
            points += len([medal for medal, apples in MEDALS.items() if day.apples >= apples])
        return points

    @property
    def patterns(self) -> list[str]:
        points = self.points
        return [pattern for pattern, price in PRICES.items() if price <= points]

    @property
    def next_pattern(self) -> str | None:
        locked = PATTERNS[len(self.patterns) :]
        return locked[0] if locked else None

    def apples(self, day: date) -> int:
        return self.days.get(str(day), Day(0, 0)).apples

    def streak(self, today: date) -> int:
        return streak_of(self.days, today)

    def lacking(self, pattern: str) -> str:
        """What is still to be won for a pattern, as in "3 stars"."""
        return counted(PRICES[pattern] - self.points, "star")


NO_REWARDS = Rewards({}, {}, {})
