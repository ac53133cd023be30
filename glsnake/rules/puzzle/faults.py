"""What makes a puzzle unplayable, as far as that can be seen without a search."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from glsnake.errors import RulesError
from glsnake.rules.geometry import MIN_SIDE, Cell, Edges
from glsnake.rules.grid import Grid
from glsnake.rules.level import Puzzle
from glsnake.rules.puzzle.body import snake_cells, step_between
from glsnake.rules.puzzle.gravity import GRAVITY
from glsnake.rules.puzzle.pieces import APPLE, CRATE, EXIT, KEY, LOCK, PLATE, THORNS, TO_CLEAR
from glsnake.rules.twists.mirror import Mirror
from glsnake.words import counted

MAX_PUZZLE_SIDE = 40


class Fault(NamedTuple):
    """A cause and its remedy, with the cells or the file's setting to blame."""

    cause: str
    remedy: str
    cells: tuple[Cell, ...] = ()
    setting: str = ""


def faults(grid: Grid) -> Iterator[Fault]:
    """Of the puzzle that this grid was made from."""
    level, puzzle = grid.level, grid.level.puzzle
    assert puzzle
    if max(level.width, level.height) > MAX_PUZZLE_SIDE:
        yield Fault(
            f"a puzzle cannot be {level.width}x{level.height}",
            f"use {MIN_SIDE} to {MAX_PUZZLE_SIDE} cells a side",
            setting="size",
        )
    yield from _snake_faults(grid, puzzle)
    yield from _piece_faults(grid, puzzle)
    if GRAVITY in puzzle.twists:
        yield from _gravity_faults(grid, puzzle)
    if Mirror.name in puzzle.twists:
        yield from _mirror_faults(grid, puzzle)


def _at(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def _snake_faults(grid: Grid, puzzle: Puzzle) -> Iterator[Fault]:
    heads = tuple(start.cell for start in grid.level.starts)
    if not heads:
        yield Fault("there is no head", "add one (> < ^ or v in the file)")
    elif len(heads) > 1:
        yield Fault(f"there are {len(heads)} heads", "keep one", heads[1:])
    elif fault := _body_fault(grid, puzzle):
        yield fault
    elif GRAVITY in puzzle.twists:
        holds = grid.level.walls | set(puzzle.cells_of(APPLE))
        if not any((x, y + 1) in holds for x, y in snake_cells(grid)):
            yield Fault("the snake starts in the air", "put a wall or an apple under it", heads)


def _body_fault(grid: Grid, puzzle: Puzzle) -> Fault | None:
    """The first one, from the neck on."""
    cells = snake_cells(grid)
    if len(cells) < 2:
        return Fault("the snake has no body", "give it at least one cell", (cells[0],), "body")
    in_the_way = {
        cell: f"on the {name}" for cell, name in puzzle.pieces if name not in (EXIT, PLATE)
    }
    for ahead, cell in pairwise(cells):
        in_the_way[ahead] = "on itself"
        if not grid.is_open(cell):
            in_the_way[cell] = "on a wall or portal" if grid.contains(cell) else "outside the field"
        if cell in in_the_way and puzzle.body is None:
            remedy = "clear two cells behind it, or give the snake a 'body:'"
            return Fault("there is no room for the body behind the head", remedy, (cells[0],))
        if cell in in_the_way:
            cause = f"the body lies {in_the_way[cell]} at {_at(cell)}"
            return Fault(cause, "move it; the top left cell is 0,0", (cell,), "body")
        if step_between(grid, cell, ahead) is None:
            cause = f"the body is not joined up between {_at(ahead)} and {_at(cell)}"
            remedy = "list its cells from the neck to the tail; the top left cell is 0,0"
            return Fault(cause, remedy, (cell,), "body")
    return None


def _piece_faults(grid: Grid, puzzle: Puzzle) -> Iterator[Fault]:
    for name in (EXIT, KEY):
        if len(cells := puzzle.cells_of(name)) > 1:
            yield Fault(f"there are {len(cells)} {name}s", "keep one", tuple(cells[1:]))
    locks, crates, plates = map(puzzle.cells_of, (LOCK, CRATE, PLATE))
    if locks and not puzzle.cells_of(KEY):
        yield Fault("there is a lock but no key", "add a key, or remove the lock", tuple(locks))
    if len(crates) > len(plates):
        cause = f"{counted(len(crates), 'crate')} but {counted(len(plates), 'plate')}"
        yield Fault(cause, "add a plate for each crate", tuple(crates[len(plates) :]))
    if not any(name in (*TO_CLEAR, EXIT) for _, name in puzzle.pieces):
        yield Fault("there is nothing to do", "add an apple or an exit")


def _gravity_faults(grid: Grid, puzzle: Puzzle) -> Iterator[Fault]:
    for name in sorted({name for _, name in puzzle.pieces} - {APPLE, THORNS, EXIT}):
        remedy = "use only walls, apples, thorns and the exit"
        yield Fault(f"gravity allows no {name}", remedy, tuple(puzzle.cells_of(name)))
    if portals := tuple(cell for portal in grid.level.portals for cell in portal.cells()):
        yield Fault("gravity allows no portal", "remove it", portals)
    if grid.edges is not Edges.SOLID:
        yield Fault("gravity needs solid edges", "make them solid", setting="edges")
    if len(puzzle.twists) > 1:
        yield Fault("gravity allows no other twist", "keep one or the other", setting="twists")


def _mirror_faults(grid: Grid, puzzle: Puzzle) -> Iterator[Fault]:
    if len(grid.level.starts) == 1:
        cells = snake_cells(grid)
        try:
            Mirror.check(grid, [grid.square(cell) for cell in cells if grid.contains(cell)])
        except RulesError:
            yield Fault("the snake starts on its own mirror image", "move it", (cells[0],))
    if grid.size % 2:
        centre = grid.cell(grid.size // 2)
        for cell, name in puzzle.pieces:
            if cell == centre:
                yield Fault(f"the {name} lies on the mirror's centre", "move it", (centre,))
