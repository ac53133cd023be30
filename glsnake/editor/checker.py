"""Runs the checks as the level changes, without getting in the way of the drawing."""

from glsnake.levels.checks import Problem, check
from glsnake.rules.geometry import Cell
from glsnake.rules.level import Level

INSTANT_CELLS = 1000
"""A field up to this size is checked after every change; a larger one, when input pauses."""
SHORTEST_PAUSE = 0.25
PAUSE_PER_CELL = 0.00001
"""Seconds. The longer that a check holds everything up, the surer we want to be of the pause."""


class Checker:
    """The problems of the level that was last checked, and the cells that they name."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.flagged: frozenset[Cell] = frozenset()
        self._checked: Level | None = None
        self._idle_since: float | None = None

    def is_current(self, level: Level) -> bool:
        return level is self._checked

    def check_now(self, level: Level) -> list[Problem]:
        """Check the level, however long that takes."""
        if not self.is_current(level):
            self.problems = check(level)
            self._checked = level
            self.flagged = frozenset(cell for problem in self.problems for cell in problem.cells)
        return self.problems

    def postpone(self) -> None:
        """There has been input, so the wait for a pause begins again at the next `advance`."""
        self._idle_since = None

    def advance(self, level: Level, now: float) -> float | None:
        """Check if it is time to, or else return when it will be."""
        if self._idle_since is None:
            self._idle_since = now
        cells = level.width * level.height
        due = self._idle_since + max(SHORTEST_PAUSE, cells * PAUSE_PER_CELL)
        if cells > INSTANT_CELLS and now < due and not self.is_current(level):
            return due
        self.check_now(level)
        return None

    def problem_at(self, cell: Cell) -> Problem | None:
        if cell not in self.flagged:
            return None
        return next(problem for problem in self.problems if cell in problem.cells)
