"""A match in the arena."""

from collections.abc import Sequence
from dataclasses import replace

from glsnake.match.kinds.kind import Kind
from glsnake.match.run import Run
from glsnake.rules.rules import Rules
from glsnake.rules.snake import Crash


class ArenaMatch(Kind):
    """Round after round, with the starts taken in turn, until one snake has won enough."""

    name = "arena"
    has_rivals = True
    has_a_ghost = False

    @classmethod
    def claims(cls, run: Run) -> bool:
        return run.rules.rounds > 0 and not run.rules.brawl

    def wins(self, winners: Sequence[int | None]) -> list[int]:
        """For each seat, after rounds that these seats have won."""
        return [winners.count(seat) for seat in range(self.run.rules.snakes)]

    def knock_outs(self, crashes: Sequence[Crash]) -> list[int]:
        """For each seat, how many of these crashes were into its body or its head."""
        seats = [crash.by for crash in crashes]
        return [seats.count(seat) for seat in range(self.run.rules.snakes)]

    def following(self) -> Rules | None:
        rules, winners = self.run.rules, [game.ending.winner for game in self.run.games]
        if max(self.wins(winners)) >= rules.rounds:
            return None
        return replace(rules, first_start=(rules.first_start + 1) % rules.snakes)
