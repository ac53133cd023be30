"""What makes a level unplayable, and what only makes it unfair."""

from collections.abc import Collection, Iterator
from functools import partial
from typing import NamedTuple

from glsnake.rules.geometry import DIRECTIONS, Cell, Edges
from glsnake.rules.grid import BLOCKED, Grid
from glsnake.rules.level import Level, Portal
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


def check(level: Level) -> list[Problem]:
    """Every problem of a level, the fatal ones first. Edges that it leaves open count as solid."""
    grid = Grid(level, level.edges or Edges.SOLID)
    problems = [*_layout_problems(grid), *(_floor_problems(grid) if level.starts else ())]
    return sorted(problems, key=lambda problem: not problem.fatal)


def first_fatal(level: Level) -> Problem | None:
    """What stops a level from being played, without the slower search for warnings."""
    grid = Grid(level, level.edges or Edges.SOLID)
    return next((problem for problem in _layout_problems(grid) if problem.fatal), None)


def _layout_problems(grid: Grid) -> list[Problem]:
    return [*_start_problems(grid), *_portal_problems(grid), *_goal_problems(grid)]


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
            cells = tuple(Portal(corner, None, portal.width, portal.height).cells())
            problem = partial(_portal_problem, corner)
            if portal.exit is None:
                yield problem("has no partner", "add one or remove it", cells, fatal=True)
                continue
            entries = [
                (before, _leads_on(grid, grid.neighbours[way][grid.square(before)]))
                for cell in cells
                for way in DIRECTIONS
                if grid.is_open(before := grid.adjacent(cell, way.opposite))
            ]
            deadly = tuple(before for before, survivable in entries if not survivable)
            if entries and len(deadly) == len(entries):
                end = portal.exit if corner == portal.entrance else portal.entrance
                remedy = f"clear the cells around {_at(end)}"
                yield problem("has no way out", remedy, cells, fatal=True)
            elif deadly:
                fault = f"is a crash from {_at(deadly[0])}"
                yield problem(fault, "clear its far side or wall it", deadly)
            elif not entries:
                yield problem("cannot be entered", "clear a cell beside it", cells)


def _portal_problem(
    corner: Cell, fault: str, remedy: str, cells: tuple[Cell, ...], fatal: bool = False
) -> Problem:
    message = f"the portal at {_at(corner)} {fault}: {remedy}"
    return Problem(f"the portal {fault}", message, cells, fatal)


def _leads_on(grid: Grid, square: int) -> bool:
    return square != BLOCKED and bool(grid.exits(square))


def _goal_problems(grid: Grid) -> Iterator[Problem]:
    goal, room = grid.level.goal, max(0, len(grid.floor) - Rules.length)
    if grid.level.starts and goal and goal > room:
        cause = f"a goal of {goal} cannot fit"
        yield Problem(cause, f"{cause}: lower it to {room} at most, or add floor", fatal=True)


def _floor_problems(grid: Grid) -> Iterator[Problem]:
    exits = {square: set(grid.exits(square)) for square in grid.floor}
    entries = {square: set(before) for square, before in grid.entries().items()}
    sealed = [at for at in range(grid.size) if at not in exits and grid.is_open(grid.cell(at))]
    one_way, dead_ends = exits.keys() - grid.round_trip(), _dead_ends(exits, entries)
    findings: list[tuple[Collection[int], str, str]] = [
        (sealed, "floor that cannot be reached", " {}: open a way in, or fill it with wall"),
        (one_way, "floor with no way there and back from the first start", " {}: join it up"),
        (dead_ends, "a dead end", ", where food means death {}: widen it or fill it"),
    ]
    for squares, cause, rest in findings:
        if squares:
            cells = tuple(map(grid.cell, sorted(squares)))
            more = f" and {len(cells) - 1} more" if cells[1:] else ""
            yield Problem(cause, cause + rest.format(f"(at {_at(cells[0])}{more})"), cells)


def _dead_ends(exits: Links, entries: Links) -> set[int]:
    """Peel off the squares that can only be left the way they are entered, from the tips in."""
    dead: set[int] = set()
    suspects = [square for square, ahead in exits.items() if len(ahead) < 2]
    for square in suspects:
        ahead = exits[square] - dead
        if square not in dead and len(ahead) < 2 and ahead <= entries[square]:
            dead.add(square)
            suspects += entries[square]
    return dead
