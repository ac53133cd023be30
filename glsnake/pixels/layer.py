"""One canvas as pixels: which of its tiles must be drawn again, and where its figures are."""

from glsnake.art.decor import Decor
from glsnake.art.raster import Raster, draw
from glsnake.art.tiles import AROUND, joins
from glsnake.pixels.ground import border
from glsnake.rules.geometry import Cell
from glsnake.ui.canvas import Canvas
from glsnake.ui.drawing import Shape
from glsnake.ui.stage import Stage


class Layer:
    """One canvas of a stack, ready to be drawn: the tiles that have changed, and its figures."""

    def __init__(self, canvas: Canvas, decor: Decor, art: int) -> None:
        self.canvas, self.decor, self.art = canvas, decor, art
        self.shapes: list[Shape] = []
        """The figures, as last drawn."""
        self.stale = set(canvas.tiles)
        """The squares whose tiles must be drawn again."""
        self._covered: set[int] = set()
        self.walls: set[Cell] = set()
        """Those on the field and round it, which join up."""
        self.wall_changes = 0
        self._join(self.stale)
        if self.walls:
            self.walls |= border(canvas)[0]

    def draw_figures(self, now: float, calm: bool, rate: int) -> Stage:
        """Draw them where they are at this time."""
        stage = Stage(self.decor, now, self.art, self.canvas.width, calm, rate)
        for figure in self.canvas.figures:
            figure.draw(stage)
        self.stale |= stage.covered ^ self._covered
        self._covered = stage.covered
        if stage.shapes != self.shapes:
            self.shapes = stage.shapes
        return stage

    def catch_up(self) -> None:
        """Take the canvas's changes."""
        if self.canvas.changed:
            changed, had_walls = self.canvas.take_changed(), bool(self.walls)
            self.stale |= changed
            self._join(changed)
            if self.walls and not had_walls:
                self.walls |= border(self.canvas)[0]

    def take_stale(self) -> list[tuple[int, Raster | None]]:
        """Each square that has changed, with what it now shows."""
        stale, self.stale = self.stale, set()
        return [(square, self._raster(square)) for square in stale]

    def _raster(self, square: int) -> Raster | None:
        tile = self.canvas.tiles.get(square)
        if tile is None or square in self._covered:
            return None
        if tile.shape == "wall" and self.walls:
            y, x = divmod(square, self.canvas.width)
            tile = tile._replace(joins=joins((x, y), self.walls))
        return draw(tile, self.decor, self.art)

    def _join(self, squares: set[int]) -> None:
        """Note the walls that have come or gone on these squares: their neighbours change too."""
        if self.art == 1 or "wall" in self.decor.theme.style.filled_shapes:
            return
        width, around = self.canvas.width, set()
        for square in squares:
            y, x = divmod(square, width)
            is_wall, was_wall = self.canvas[square].shape == "wall", (x, y) in self.walls
            if is_wall != was_wall:
                self.walls ^= {(x, y)}
                self.wall_changes += 1
                around |= {square + dy * width + dx for dx, dy in AROUND}
        self.stale |= around & self.canvas.tiles.keys()
