"""What there is to play for: stars and medals unlock the snake's patterns."""

from datetime import date
from typing import NamedTuple

from glsnake.art.decor import PATTERNS
from glsnake.levels.book import Solved, total_puzzle_stars
from glsnake.levels.stars import Cleared, stars, total_stars
from glsnake.match.daily import DAILY_MARKS
from glsnake.match.medals import MARKS_BY_CHALLENGE
from glsnake.records.entry import Day
from glsnake.records.stats import streak_of
from glsnake.records.store import Store
from glsnake.rules.level import Level

PRICES = dict(zip(PATTERNS, (0, 2, 8, 18, 32, 50, 75, 105, 140, 180, 230), strict=True))
"""In stars. Each bronze, silver or gold medal counts as one, two or three."""
UNREAD = "Your stars cannot be read just now."


class Rewards(NamedTuple):
    """The levels cleared, the daily games played, the puzzles solved and the challenges tried."""

    cleared: Cleared
    days: dict[str, Day]
    solved: Solved
    bests: dict[str, int]
    kept_patterns: frozenset[str] = frozenset()

    @classmethod
    def read(cls, store: Store) -> "Rewards":
        """Waits for the store: a screen hands it to `Store.ask`."""
        return cls(
            store.cleared(),
            store.days(),
            store.solved(),
            store.challenge_bests(),
            store.kept_patterns(),
        )

    def best(self, challenge_id: str) -> int | None:
        """A score, or a sprint's time in milliseconds."""
        return self.bests.get(challenge_id)

    def medals(self, challenge_id: str) -> int:
        """From 0 to 3."""
        return MARKS_BY_CHALLENGE[challenge_id].won(self.best(challenge_id))

    def stars(self, level: Level) -> int:
        """For a level of the campaign, from 0 to 3."""
        return stars(level, self.cleared)

    @property
    def total_stars(self) -> int:
        """Those of the campaign."""
        return total_stars(self.cleared)

    @property
    def points(self) -> int:
        medals = sum(map(self.medals, self.bests))
        daily_medals = sum(DAILY_MARKS.won(day.apples) for day in self.days.values())
        return self.total_stars + total_puzzle_stars(self.solved) + medals + daily_medals

    @property
    def patterns(self) -> list[str]:
        points = self.points
        return [name for name in PATTERNS if PRICES[name] <= points or name in self.kept_patterns]

    @property
    def next_pattern(self) -> str | None:
        owned = self.patterns
        return next((name for name in PATTERNS if name not in owned), None)

    def apples(self, day: date) -> int:
        return self.days.get(str(day), Day(0, 0)).apples

    def streak(self, today: date) -> int:
        return streak_of(self.days, today)

    def lacking(self, pattern: str) -> str:
        """What is still to be won for a pattern, as in "3 more stars or medals"."""
        count = PRICES[pattern] - self.points
        return "1 more star or medal" if count == 1 else f"{count} more stars or medals"


NO_REWARDS = Rewards({}, {}, {}, {})
