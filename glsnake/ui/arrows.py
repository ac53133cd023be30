"""Where arrows show that an edge wraps. With one on each cell, it would look like trim."""

from glsnake.rules.geometry import Cell, Direction
from glsnake.ui.canvas import Canvas


def arrows(canvas: Canvas) -> dict[Cell, Direction]:
    """The cells just outside the field that have one, and the way that it points."""
    width, height = canvas.width, canvas.height

    def is_open(*ends: Cell) -> bool:
        return all(canvas[y * width + x].shape != "wall" for x, y in ends)

    found = {}
    if canvas.edges.wraps_x:
        for y in _three_of([y for y in range(height) if is_open((0, y), (width - 1, y))]):
            found[-1, y], found[width, y] = Direction.LEFT, Direction.RIGHT
    if canvas.edges.wraps_y:
        for x in _three_of([x for x in range(width) if is_open((x, 0), (x, height - 1))]):
            found[x, -1], found[x, height] = Direction.UP, Direction.DOWN
    return found


def _three_of(lanes: list[int]) -> list[int]:
    """The one in the middle of each third."""
    return [lanes[len(lanes) * sixths // 6] for sixths in (1, 3, 5)] if lanes else []
