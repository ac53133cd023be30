"""What makes a level unplayable, and what only makes it unfair."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from glsnake.errors import printable
from glsnake.levels.text import LevelFile
from glsnake.rules.geometry import DIRECTIONS, Cell
from glsnake.rules.grid import BLOCKED, Grid
from glsnake.rules.level import Level, Portal
from glsnake.rules.puzzle.faults import Fault, faults
from glsnake.rules.rules import Rules

Links = dict[int, set[int]]
"""For each floor square, the squares one step away."""


class Problem(NamedTuple):
    """A fault of a level, and the cells to mark for it."""

    cause: str
    """In a few words, with no place."""
    message: str
    """The cause, its place and the remedy."""
    cells: tuple[Cell, ...] = ()
    fatal: bool = False
    setting: str = ""
    """The setting in its file that is to blame, if one is."""


def check(level: Level) -> list[Problem]:
    """Every problem of a level, the fatal ones first. If it names no edges, they count as solid."""
    grid = Grid.of(level)
    problems = _layout_problems(grid)
    if level.starts and not level.puzzle:  # In a puzzle, a dead end may be the whole point.
        problems += _floor_problems(grid)
    errors = [problem for problem in problems if problem.fatal]
    warnings = [problem for problem in problems if not problem.fatal]
    return errors + warnings


def first_fatal(level: Level) -> Problem | None:
    """What stops a level from being played, without the slower search for warnings."""
    grid = Grid.of(level)
    return next((problem for problem in _layout_problems(grid) if problem.fatal), None)


def _layout_problems(grid: Grid) -> list[Problem]:
    if grid.level.puzzle:
        unpaired = [portal for portal in grid.level.portals if portal.exit is None]
        halves = [_portal_end_problem(grid, portal, portal.entrance) for portal in unpaired]
        return [*map(problem_of, faults(grid)), *filter(None, halves)]
    return [*_start_problems(grid), *_portal_problems(grid), *_goal_problems(grid)]


def problem_of(fault: Fault) -> Problem:
    message = f"{fault.cause}: {fault.remedy}"
    return Problem(fault.cause, message, fault.cells, fatal=True, setting=fault.setting)


def located(problem: Problem, file: LevelFile, path: Path) -> str:
    """A problem's message after its file's name and, in a puzzle, its line and column."""
    if not file.level.puzzle:
        return f"{printable(str(path), 1000)}: {problem.message}"
    place = file.rows[0]
    if problem.setting in file.places:
        place = file.places[problem.setting]
    elif problem.cells:
        x, y = problem.cells[0]
        place = file.rows[min(y, len(file.rows) - 1)].part(x)
    return f"{place.where}: {problem.message}"


def _at(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def _start_problems(grid: Grid) -> Iterator[Problem]:
    if not grid.level.starts:
        yield Problem(
            "there is no start", "there is no start: add one (> < ^ or v in the file)", fatal=True
        )
    for cell, heading in grid.level.starts:
        if grid.neighbours[heading][grid.square(cell)] == BLOCKED:
            obstacle = "a wall" if grid.contains(grid.destination(cell, heading)) else "the edge"
            message = f"the start at {_at(cell)} faces {obstacle}: turn it or move it"
            yield Problem(f"the start faces {obstacle}", message, (cell,), fatal=True)


def _portal_problems(grid: Grid) -> Iterator[Problem]:
    for portal in grid.level.portals:
        for corner in portal.mouths():
            if problem := _portal_end_problem(grid, portal, corner):
                yield problem


def _portal_end_problem(grid: Grid, portal: Portal, corner: Cell) -> Problem | None:
    """What is wrong with the end of a portal that has this top left corner."""
    cells = tuple(Portal(corner, None, portal.width, portal.height).cells())
    at = _at(corner)
    if portal.exit is None:
        message = f"the portal at {at} has no partner: add one or remove it"
        return Problem("the portal has no partner", message, cells, fatal=True)
    safe, deadly = _ways_in(grid, cells)
    if deadly and not safe:
        other_end = portal.exit if corner == portal.entrance else portal.entrance
        message = f"the portal at {at} has no way out: clear the cells around {_at(other_end)}"
        return Problem("the portal has no way out", message, cells, fatal=True)
    if deadly:
        side = _at(deadly[0])
        message = f"the portal at {at} is a crash from {side}: clear its far side or wall it"
        return Problem(f"the portal is a crash from {side}", message, tuple(deadly))
    if not safe:
        message = f"the portal at {at} cannot be entered: clear a cell beside it"
        return Problem("the portal cannot be entered", message, cells)
    return None


def _ways_in(grid: Grid, cells: tuple[Cell, ...]) -> tuple[list[Cell], list[Cell]]:
    """The cells from which a snake enters a portal: those it survives, and those it does not."""
    safe, deadly = [], []
    for cell in cells:
        for direction in DIRECTIONS:
            before = grid.adjacent(cell, direction.opposite)
            if not grid.is_open(before):
                continue
            landing = grid.neighbours[direction][grid.square(before)]
            if landing != BLOCKED and grid.exits(landing):
                safe.append(before)
            else:
                deadly.append(before)
    return safe, deadly


def _goal_problems(grid: Grid) -> Iterator[Problem]:
    goal = grid.level.goal
    room = max(0, len(grid.floor) - Rules.length)
    if grid.level.starts and goal and goal > room:
        cause = f"a goal of {goal} cannot fit"
        yield Problem(cause, f"{cause}: lower it to {room} at most, or add floor", fatal=True)


def _floor_problems(grid: Grid) -> Iterator[Problem]:
    exits = {square: set(grid.exits(square)) for square in grid.floor}
    entries = {square: set(before) for square, before in grid.entries().items()}
    sealed = [at for at in range(grid.size) if at not in exits and grid.is_open(grid.cell(at))]
    if sealed:
        cause = "floor that cannot be reached"
        cells, place = _cells_and_place(grid, sealed)
        yield Problem(cause, f"{cause} ({place}): open a way in, or fill it with wall", cells)
    if one_way := exits.keys() - grid.round_trip():
        cause = "floor with no way there and back from the first start"
        cells, place = _cells_and_place(grid, one_way)
        yield Problem(cause, f"{cause} ({place}): join it up", cells)
    if dead_ends := _dead_ends(exits, entries):
        cells, place = _cells_and_place(grid, dead_ends)
        message = f"a dead end, where food means death ({place}): widen it or fill it"
        yield Problem("a dead end", message, cells)


def _cells_and_place(grid: Grid, squares: Collection[int]) -> tuple[tuple[Cell, ...], str]:
    """The squares as cells, and in words, as in "at 3,4 and 2 more"."""
    cells = tuple(map(grid.cell, sorted(squares)))
    if len(cells) == 1:
        return cells, f"at {_at(cells[0])}"
    return cells, f"at {_at(cells[0])} and {len(cells) - 1} more"


def _dead_ends(exits: Links, entries: Links) -> set[int]:
    """Peel off the squares that can only be left the way they are entered, from the tips in."""
    dead: set[int] = set()
    suspects = [square for square, ahead in exits.items() if len(ahead) < 2]
    for square in suspects:  # The list grows as it is read.
        ahead = exits[square] - dead
        if square not in dead and len(ahead) < 2 and ahead <= entries[square]:
            dead.add(square)
            suspects += entries[square]
    return dead
