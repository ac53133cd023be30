"""What erasing and resizing do to a puzzle's snake and pieces. A plain level has neither."""

from collections.abc import Callable, Sequence, Set
from dataclasses import replace

from glsnake.rules.geometry import Cell, Direction
from glsnake.rules.grid import Grid
from glsnake.rules.level import Level, Puzzle, Start
from glsnake.rules.puzzle.body import snake_cells, step_between

SHORTEST_SNAKE = 2


def snake(level: Level) -> list[Cell]:
    """Head first. In a file with faults, the cells may be anywhere."""
    if not level.puzzle:
        return []
    if not level.starts:
        return list(level.puzzle.body or ())
    if level.puzzle.body:
        return [level.starts[0].cell, *level.puzzle.body]
    return snake_cells(Grid.of(level))


def pieces(level: Level) -> dict[Cell, str]:
    return dict(level.puzzle.pieces) if level.puzzle else {}


def cells(level: Level) -> set[Cell]:
    return {*snake(level), *pieces(level)}


def with_pieces(level: Level, new: dict[Cell, str]) -> Level:
    assert level.puzzle
    return replace(level, puzzle=replace(level.puzzle, pieces=frozenset(new.items())))


def with_snake(level: Level, new: Sequence[Cell]) -> Level:
    """With no other head. A head alone is dropped: a file cannot say that it has no body."""
    assert level.puzzle
    if len(new) < SHORTEST_SNAKE:
        return replace(level, starts=(), puzzle=replace(level.puzzle, body=None))
    head, *body = new
    heading = step_between(Grid.of(level), body[0], head) or Direction.RIGHT
    puzzle = replace(level.puzzle, body=tuple(body))
    return replace(level, starts=(Start(head, heading),), puzzle=puzzle)


def erase(level: Level, erased: Set[Cell]) -> Level:
    """A snake that is cut in two keeps its longer part."""
    if not level.puzzle:
        return level
    kept = {cell: name for cell, name in pieces(level).items() if cell not in erased}
    level = with_pieces(level, kept)
    if erased.isdisjoint(snake(level)):
        return level
    return with_snake(level, max(_parts_left(level, erased), key=len))


def _parts_left(level: Level, erased: Set[Cell]) -> list[list[Cell]]:
    """Each begins on bare floor, as a head must; a body may lie on the exit or a plate."""
    grid, taken = Grid.of(level), {*pieces(level), *(start.cell for start in level.starts[1:])}
    parts: list[list[Cell]] = [[]]
    for cell in snake(level):
        if cell in erased or not grid.is_open(cell):
            parts.append([])
        elif parts[-1] or cell not in taken:
            parts[-1].append(cell)
    return parts


def moved(puzzle: Puzzle, move: Callable[[Cell], Cell]) -> Puzzle:
    return replace(
        puzzle,
        pieces=frozenset((move(cell), name) for cell, name in puzzle.pieces),
        body=puzzle.body and tuple(map(move, puzzle.body)),
    )


def losses(before: Level, after: Level) -> list[tuple[int, str]]:
    """How many of what are missing."""
    return [
        (len(snake(before)) - len(snake(after)), "snake cell"),
        (len(pieces(before)) - len(pieces(after)), "piece"),
    ]
