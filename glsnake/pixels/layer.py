"""One canvas as pixels: which of its tiles must be drawn again, and where its figures are."""

from functools import lru_cache

from glsnake.art.decor import Decor
from glsnake.art.raster import draw
from glsnake.art.tiles import AROUND, Tile, joins
from glsnake.pixels.ground import border
from glsnake.pixels.zoom import Zoom
from glsnake.rules.geometry import Cell
from glsnake.ui.canvas import Canvas
from glsnake.ui.drawing import Box, Shape, Sprite
from glsnake.ui.stage import Stage


class Layer:
    """One canvas of a stack, ready to be drawn: the tiles that have changed, and its figures.

    Its shapes are in screen pixels, from the field's corner.
    """

    def __init__(self, canvas: Canvas, decor: Decor, art: int, zoom: Zoom) -> None:
        self.canvas, self.decor, self.art, self.zoom = canvas, decor, art, zoom
        self.shapes: list[Shape] = []
        """The figures, as last drawn."""
        self._shapes_in_art: list[Shape] = []
        self.stale = set(canvas.tiles)
        """The squares whose tiles must be drawn again."""
        self._covered: set[int] = set()
        self.walls: frozenset[Cell] = frozenset()
        """Those on the field and round it, which join up."""
        self._join(self.stale)
        if self.walls:
            self.walls |= border(canvas)

    def draw_figures(self, now: float, calm: bool, rate: int) -> Stage:
        """Draw them where they are at this time."""
        stage = Stage(self.decor, now, self.art, self.canvas.width, calm, rate)
        for figure in self.canvas.figures:
            figure.draw(stage)
        self.stale |= stage.covered ^ self._covered
        self._covered = stage.covered
        if stage.shapes != self._shapes_in_art:
            self._shapes_in_art = stage.shapes
            self.shapes = self.zoom.shapes(stage.shapes)
        return stage

    def catch_up(self) -> None:
        """Take the canvas's changes."""
        if self.canvas.changed:
            changed, had_walls = self.canvas.take_changed(), bool(self.walls)
            self.stale |= changed
            self._join(changed)
            if self.walls and not had_walls:
                self.walls |= border(self.canvas)

    def take_stale(self) -> list[tuple[int, Sprite | None]]:
        """Each square that has changed, with what it now shows, from that square's corner."""
        stale, self.stale = self.stale, set()
        return [(square, self._sprite(square)) for square in stale]

    def cell_box(self, square: int) -> Box:
        y, x = divmod(square, self.canvas.width)
        return self.zoom.box(Box(x * self.art, y * self.art, self.art, self.art))

    def _sprite(self, square: int) -> Sprite | None:
        tile = self.canvas.tiles.get(square)
        if tile is None or square in self._covered:
            return None
        if tile.shape == "wall" and self.walls:
            y, x = divmod(square, self.canvas.width)
            tile = tile._replace(joins=joins((x, y), self.walls))
        return _enlarged(tile, self.decor, self.art, self.zoom)

    def _join(self, squares: set[int]) -> None:
        """Note the walls that have come or gone on these squares: their neighbours change too."""
        if self.art == 1 or "wall" in self.decor.theme.style.filled_shapes:
            return
        width, changed, around = self.canvas.width, set(), set()
        for square in squares:
            y, x = divmod(square, width)
            is_wall, was_wall = self.canvas[square].shape == "wall", (x, y) in self.walls
            if is_wall != was_wall:
                changed.add((x, y))
                around |= {square + dy * width + dx for dx, dy in AROUND}
        if changed:
            self.walls ^= changed
            self.stale |= around & self.canvas.tiles.keys()


@lru_cache(maxsize=2048)
def _enlarged(tile: Tile, decor: Decor, art: int, zoom: Zoom) -> Sprite:
    raster = draw(tile, decor, art)
    whole = Box(0, 0, raster.width, raster.height)
    return zoom.sprite(Sprite(whole.moved(-raster.margin, -raster.margin), raster, whole))
