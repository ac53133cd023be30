"""Hides a field, or all but some of its squares."""

from itertools import groupby, product
from operator import attrgetter

from glsnake.art.decor import Decor
from glsnake.art.tiles import AROUND
from glsnake.ui.canvas import Canvas
from glsnake.ui.drawing import Box, Drawing, Shape
from glsnake.ui.stage import Stage

# How dark a square is, of 255: beside a lit one, corner to corner with one, and further off.
BESIDE_LIGHT, NEAR_LIGHT, FULL = 150, 215, 255


class Darkness:
    """A figure that covers all of a field but its lit squares."""

    def __init__(self, lit: set[int], rows: int) -> None:
        self._lit, self._rows = lit, rows
        self._shapes: list[Shape] = []
        self._drawn_for: tuple[Decor, int] | None = None

    def draw(self, stage: Stage) -> None:
        if self._drawn_for != (stage.decor, stage.art):
            self._drawn_for = stage.decor, stage.art
            drawing = Drawing(stage.decor)
            self._shade(drawing, stage.columns, stage.art)
            self._shapes = sorted(drawing.shapes, key=attrgetter("alpha"))
        stage.shapes += self._shapes

    def _shade(self, drawing: Drawing, columns: int, art: int) -> None:
        """Equally dark squares in a row become one rectangle."""
        cells = [divmod(square, columns) for square in self._lit]
        alphas: dict[int, dict[int, int]] = {y: {} for y in range(-1, self._rows + 1)}
        for (y, x), (dx, dy) in product(cells, AROUND):
            row, dusk = alphas[y + dy], NEAR_LIGHT if dx and dy else BESIDE_LIGHT
            row[x + dx] = min(row.get(x + dx, FULL), dusk)
        for y, x in cells:
            alphas[y][x] = 0
        for y in range(self._rows):
            x = 0
            for alpha, run in groupby([alphas[y].get(column, FULL) for column in range(columns)]):
                length = len([*run])
                if alpha:
                    drawing.fill(Box(x * art, y * art, length * art, art), "dark", alpha)
                x += length


def covered(like: Canvas) -> Canvas:
    """A canvas that is all darkness, to show in place of a field that must not be seen."""
    canvas = Canvas(like.width, like.height, like.edges, like.scenery)
    canvas.night, canvas.bold_chequer = like.night, like.bold_chequer
    canvas.lit = set()
    canvas.figures = [Darkness(canvas.lit, like.height)]
    return canvas
