"""What is wrong with a puzzle that only a search can show."""

from glsnake.levels.checks import Problem, problem_of
from glsnake.rules.level import Level
from glsnake.rules.puzzle.faults import Fault
from glsnake.solver.search import Solution
from glsnake.words import counted


def solution_problems(level: Level, solution: Solution) -> list[Problem]:
    assert level.puzzle
    positions, claimed = counted(solution.positions, "position"), level.puzzle.par
    if solution.solvable is None:
        message = f"too large to search (stopped at {positions}): it plays with no hint and no par"
        return [Problem("too large to search", message)]
    if solution.moves is None:
        heads = tuple(start.cell for start in level.starts)
        remedy = f"all {positions} were tried; open a way, or take something out"
        return [problem_of(Fault("there is no solution", remedy, heads))]
    if claimed not in (None, par := len(solution.moves)):
        cause = f"par is {claimed}, but the shortest solution has {counted(par, 'move')}"
        return [problem_of(Fault(cause, f"write 'par: {par}'", setting="par"))]
    return []
