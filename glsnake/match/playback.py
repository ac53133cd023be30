"""A recorded run as one line of moments, to watch and to seek in."""

from bisect import bisect_right
from itertools import accumulate
from sys import maxsize

from glsnake.match.match import Match
from glsnake.match.run import Run


class Playback:
    """Each of the run's games has a position for every tick from 0."""

    def __init__(self, run: Run) -> None:
        self.match = Match(run.snapshot())
        self.match.seek(0, 0)
        self.firsts = [0, *accumulate(record.ticks + 1 for record in run.games)]
        self.last = self.firsts.pop() - 1

    @property
    def position(self) -> int:
        return self.firsts[self.match.number] + self.match.game.tick

    def step(self) -> None:
        """On to the next tick, or to the start of the next game."""
        match = self.match
        if not match.at_end:
            match.step()
        elif match.number + 1 < len(self.firsts):
            match.seek(match.number + 1, 0)
        else:
            self.last = self.position  # An altered file can claim more ticks than its game has.

    def seek(self, position: int, most: int = maxsize) -> bool:
        """Move toward a position by at most so many ticks, and say whether it was reached."""
        number = bisect_right(self.firsts, position) - 1
        return self.match.seek(number, position - self.firsts[number], most)
