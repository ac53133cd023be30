"""The brawl."""

from glsnake.match.kinds.arena import ArenaMatch
from glsnake.match.run import Run


class BrawlMatch(ArenaMatch):
    """An arena match whose rounds are brawls."""

    name = "brawl"

    @classmethod
    def claims(cls, run: Run) -> bool:
        return run.rules.brawl
