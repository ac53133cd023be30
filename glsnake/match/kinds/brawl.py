"""The brawl."""

from collections.abc import Sequence
from datetime import date

from glsnake.match.achievements import Achievement, BotsBeaten, Tally
from glsnake.match.kinds.arena import ArenaMatch
from glsnake.match.medals import challenge_of
from glsnake.match.run import Run


class BrawlMatch(ArenaMatch):
    """An arena match whose rounds are brawls."""

    name = "brawl"

    @classmethod
    def claims(cls, run: Run) -> bool:
        return run.rules.brawl

    @property
    def skill(self) -> str:
        """That of its bots."""
        return str(self.run.options.get("opponents"))

    @property
    def is_won(self) -> bool:
        """By the first seat."""
        return self.run.finished and self.run.games[-1].ending.winner == 0

    def achievements(self, tallies: Sequence[Tally], saved_on: date) -> list[Achievement]:
        return [BotsBeaten(self.skill)] if self.is_won and challenge_of(self.run) else []
