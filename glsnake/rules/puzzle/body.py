"""How a puzzle's snake lies at the start."""

from collections import deque
from itertools import pairwise

from glsnake.rules.geometry import DIRECTIONS, Cell, Direction
from glsnake.rules.grid import Grid
from glsnake.rules.snake import Snake


def snake_cells(grid: Grid) -> list[Cell]:
    """Head first. In a draft they may be anywhere, even outside the field."""
    level = grid.level
    assert level.puzzle
    head, heading = level.starts[0]
    if level.puzzle.body is not None:
        return [head, *level.puzzle.body]
    neck = grid.adjacent(head, heading.opposite)
    return [head, neck, grid.adjacent(neck, heading.opposite)]


def step_between(grid: Grid, behind: Cell, ahead: Cell) -> Direction | None:
    """The step from one cell to the other, round an edge or through a portal if need be."""
    ways = [way for way in DIRECTIONS if grid.adjacent(behind, way) == ahead]
    ways += [way for way in DIRECTIONS if grid.destination(behind, way) == ahead]
    return ways[0] if ways else None


def puzzle_snake(grid: Grid) -> Snake:
    """For a puzzle with no faults. The head faces away from the neck."""
    cells = snake_cells(grid)
    steps = [step_between(grid, behind, ahead) for ahead, behind in pairwise(cells)]
    links = deque(step for step in steps if step)
    snake = Snake(grid, 0, cells, links[0])
    snake.links = links
    return snake
