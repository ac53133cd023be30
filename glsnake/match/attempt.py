"""A person's moves in a puzzle: those that lose are never kept, and all others can be undone."""

from typing import NamedTuple

from glsnake.match.kinds.puzzle import HINTED
from glsnake.match.match import Match
from glsnake.rules.game import Outcome
from glsnake.rules.geometry import Direction
from glsnake.rules.snake import Cause


class Jump(NamedTuple):
    """A step back over several moves, as starting again is."""

    tick: int
    """That it led to."""
    turns_before: bytes


class Attempt:
    """Keeps a match's record to the moves that count."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self._jumps: list[Jump] = []

    @property
    def moves(self) -> int:
        return self.match.game.tick

    @property
    def is_solved(self) -> bool:
        return self.match.game.outcome is Outcome.WON

    @property
    def had_a_hint(self) -> bool:
        return HINTED in self.match.run.options

    def note_a_hint(self) -> None:
        self.match.run.options[HINTED] = 1
        self.match.run.edits += 1

    def move(self, way: Direction) -> str | None:
        """Make the move; or else change nothing, and return the cause of its crash."""
        game = self.match.game
        if way is game.snake.back:
            return Cause.SELF
        trial = game.trial(game.snake)
        trial.step(way)
        if trial.snake.crash:
            return trial.snake.crash.cause
        self.match.step(way)
        self.match.run.finished = self.is_solved
        return None

    def undo(self) -> bool:
        """Take back the last move or jump. False if there is none."""
        if self._jumps and self._jumps[-1].tick == self.moves:
            self.match.replace_turns(self._jumps.pop().turns_before)
        elif self.moves:
            self.match.replace_turns(bytes(self.match.record.turns[:-1]))
        else:
            return False
        return True

    def go_back_to(self, tick: int) -> bool:
        """False if it is there already."""
        if tick >= self.moves:
            return False
        turns = bytes(self.match.record.turns)
        self._jumps.append(Jump(tick, turns))
        self.match.replace_turns(turns[:tick])
        return True
