"""What both importers do to make another game's level playable here."""

from dataclasses import replace

from glsnake.rules.geometry import DIRECTIONS, Cell, Direction
from glsnake.rules.grid import BLOCKED, Grid
from glsnake.rules.level import Level, Start

_FAR_ENOUGH = 12


def clear_steps(grid: Grid, cell: Cell, heading: Direction) -> int:
    """How many steps lie clear ahead, up to a dozen."""
    square = grid.square(cell)
    for steps in range(_FAR_ENOUGH):
        square = grid.neighbours[heading][square]
        if square == BLOCKED:
            return steps
    return _FAR_ENOUGH


def turn_starts_from_walls(level: Level) -> tuple[Level, list[str]]:
    """Turn each start that faces a wall to its longest clear run, with a note for each."""
    grid = Grid.of(level)
    starts, notes = [], []
    for cell, heading in level.starts:
        runs = {direction: clear_steps(grid, cell, direction) for direction in DIRECTIONS}
        if not runs[heading] and any(runs.values()):
            heading = max(runs, key=lambda direction: runs[direction])
            notes.append(
                f"the start at {cell[0]},{cell[1]} faced a wall, so it heads {heading.name.lower()}"
            )
        starts.append(Start(cell, heading))
    return replace(level, starts=tuple(starts)), notes
