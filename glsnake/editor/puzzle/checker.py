"""Checks a puzzle as it changes, and searches for its solution in the background."""

from dataclasses import replace

from glsnake.editor.checker import Checker
from glsnake.levels.checks import Problem
from glsnake.rules.game import Game
from glsnake.rules.level import Level
from glsnake.rules.rules import PUZZLE, Rules
from glsnake.solver.search import Solution, solve
from glsnake.solver.verdict import solution_problems
from glsnake.ui.jobs import Jobs
from glsnake.work import Job


class PuzzleChecker(Checker):
    """There is one search at most. It is dropped, with its memory, when the puzzle changes."""

    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self._jobs = jobs
        self._searched: Level | None = None
        self._job: Job[Solution] | None = None
        self._solution: Solution | None = None

    def solution_of(self, level: Level) -> Solution | None:
        """None until the search of this very puzzle has ended."""
        return self._solution if _nameless(level) == self._searched else None

    @property
    def progress(self) -> float:
        """How much of its limit the search has used."""
        return self._job.progress if self._job else 0

    def check_now(self, level: Level) -> list[Problem]:
        """What the search finds is only a warning, as such a puzzle can still be tried."""
        faults = super().check_now(level)
        if _nameless(level) != self._searched:
            self._search(level)
        found = solution_problems(level, self._solution) if self._solution else []
        return faults + [problem._replace(fatal=False, cells=()) for problem in found]

    def stop(self) -> None:
        """Drop an unfinished search. The next check begins it again."""
        if self._job:
            self._job.cancel()
            self._job = self._searched = None

    def _search(self, level: Level) -> None:
        self.stop()
        self._searched, self._solution = _nameless(level), None
        if not any(problem.fatal for problem in self.problems):
            game = Game(Rules.preset(PUZZLE, level=level), 0)
            self._job = self._jobs.start(solve(game), self._take_result)

    def _take_result(self, job: Job[Solution]) -> None:
        if job is self._job:  # An older one may have ended too early to be cancelled.
            self._job, self._solution = None, job.result()


def _nameless(level: Level) -> Level:
    """Another name needs no new search."""
    return replace(level, name="")
