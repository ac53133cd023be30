"""A try at one puzzle."""

from collections.abc import Sequence
from datetime import date

from glsnake.levels.book import puzzle_id
from glsnake.match.achievements import Achievement, PuzzleSolved, Tally
from glsnake.match.kinds.kind import Kind
from glsnake.match.run import Run
from glsnake.rules.game import Outcome

HINTED = "hinted"
"""The run's note that it has had a hint."""


class PuzzleRun(Kind):
    """It has stars, and no score table. match/attempt.py has its moves and its undo."""

    name = "puzzle"
    has_a_ghost = False

    @classmethod
    def claims(cls, run: Run) -> bool:
        return run.rules.puzzle is not None

    @property
    def ranks(self) -> bool:
        return False

    def beats(self, best_score: int | None, best_time_ms: int | None) -> bool:
        return False

    def achievements(self, tallies: Sequence[Tally], saved_on: date) -> list[Achievement]:
        game, level = self.run.games[-1], self.run.rules.level
        identity = puzzle_id(level) if level else None
        if game.outcome is not Outcome.WON or identity is None:
            return []
        return [PuzzleSolved(identity, game.ticks, HINTED not in self.run.options)]
