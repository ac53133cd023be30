"""The sprint."""

from glsnake.match.kinds.kind import Kind
from glsnake.match.run import Run
from glsnake.rules.game import Outcome


class Sprint(Kind):
    """A race against the clock, to so many apples or to a full field."""

    name = "sprint"
    is_contest = True
    ranks_by_time = True
    false_start_ms = 15_000

    @classmethod
    def claims(cls, run: Run) -> bool:
        return run.rules.sprint

    @property
    def ranks(self) -> bool:
        return self.run.games[-1].outcome is Outcome.WON

    def beats(self, best_score: int | None, best_time_ms: int | None) -> bool:
        return bool(self.ranks and best_time_ms and (self.run.time_ms or 0) < best_time_ms)
