"""Where a countdown's digit stands, so that it hides no snake."""

from itertools import product

from glsnake.art.tiles import SNAKE_SHAPES
from glsnake.rules.geometry import Cell
from glsnake.ui.canvas import Canvas

PLACES = 8
"""So many places are tried on each side of the middle, across and down."""


def clear_place(canvas: Canvas, across: float, down: float) -> tuple[float, float] | None:
    """The middle of the most central room for something of this size. All are in cells."""
    snakes = [
        (square % canvas.width, square // canvas.width)
        for square, tile in canvas.tiles.items()
        if tile.shape in SNAKE_SHAPES
    ]
    spare_x, spare_y = (canvas.width - across) / 2, (canvas.height - down) / 2
    if min(spare_x, spare_y) < 0:
        return None
    steps = product(range(-PLACES, PLACES + 1), repeat=2)
    for right, lower in sorted(steps, key=lambda step: step[0] ** 2 + step[1] ** 2):
        x = canvas.width / 2 + spare_x * right / PLACES
        y = canvas.height / 2 + spare_y * lower / PLACES
        if not any(_is_near(cell, x, y, across, down) for cell in snakes):
            return x, y
    return None


def _is_near(cell: Cell, x: float, y: float, across: float, down: float) -> bool:
    """Whether a cell comes within half a cell of a box that has its middle at x and y."""
    return abs(cell[0] + 0.5 - x) < across / 2 + 1 and abs(cell[1] + 0.5 - y) < down / 2 + 1
