"""Zen."""

from glsnake.match.kinds.kind import Kind
from glsnake.match.run import Run


class Zen(Kind):
    """A game with no end. It scores when it is left, and can still be continued."""

    name = "zen"
    scores_when_left = True

    @classmethod
    def claims(cls, run: Run) -> bool:
        return run.rules.harmless and not (run.rules.rounds or run.rules.lives)
