"""Lays a view out in pixels: where the field goes, and all else as coloured rectangles.

The window and the GIF export both draw from this.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from glsnake.art.font import ADVANCE, CAP_HEIGHT, LINE, strokes
from glsnake.art.themes import Colour
from glsnake.rules.geometry import Cell
from glsnake.ui.drawing import Box, Drawing, Fill, Hit, Shape
from glsnake.ui.panel_layout import lay_out
from glsnake.ui.sizes import BAR, BORDER, text_scale, whole_scale
from glsnake.ui.view import Marker, View, clip, fit

Rect = tuple[int, int, int, int, Colour]


class Frame:
    def __init__(self, view: View, width: int, height: int) -> None:
        self._view, self._width = view, width
        self._scale = scale = text_scale(width, height)
        self.rects: list[Rect] = []
        area, window = (
            Box(0, BAR * scale, width, max(1, height - 2 * BAR * scale)),
            Box(0, 0, width, height),
        )
        self._drawing = drawing = Drawing(view.decor)
        self._panel: Box | None = None

        def place(avoid: Box | None) -> None:
            if view.panel:
                small = [
                    Box(*(part // scale for part in box)) for box in (area, avoid or area, window)
                ]
                box = lay_out(drawing, view.panel, small[0], avoid and small[1], small[2])
                self._panel = Box(*(part * scale for part in box))

        if view.panel and view.panel.docked:
            place(None)
        if self._panel:
            area = area._replace(height=max(1, self._panel.y - area.y))
        margin = Box(2 * scale, area.y, width - 4 * scale, area.height)
        self._fit_field(margin.grown(-BORDER * scale))
        if not self._panel:
            place(self._cell_box(view.markers[0].cell).grown(10 * scale) if view.markers else None)
        self._draw_border()
        self._draw_bars()
        for marker in view.markers:
            self._draw_marker(marker)
        for shape in drawing.shapes:
            self.rects += _flatten(shape, scale)

    def hit_at(self, x: int, y: int) -> Hit | None:
        point = x // self._scale, y // self._scale
        return next((hit for hit in reversed(self._drawing.hits) if hit.box.holds(*point)), None)

    def cell_at(self, x: int, y: int) -> Cell:
        """The cell nearest to a pixel."""
        canvas, field = self._view.canvas, self.field
        return (
            max(0, min((x - field.x) * canvas.width // field.width, canvas.width - 1)),
            max(0, min((y - field.y) * canvas.height // field.height, canvas.height - 1)),
        )

    def on_field(self, x: int, y: int) -> bool:
        point = Box(x, y, 1, 1)
        return self.field.overlaps(point) and not (self._panel and self._panel.overlaps(point))

    def on_bar(self, x: int, y: int) -> bool:
        """Whether a pixel is above or below the field, where the status line and the hint are."""
        on_panel = self._panel and self._panel.overlaps(Box(x, y, 1, 1))
        return not on_panel and not self.field.y <= y < self.field.y + self.field.height

    def _fit_field(self, area: Box) -> None:
        canvas = self._view.canvas
        exact = min(area.width / canvas.width, area.height / canvas.height)
        # A slightly smaller cell is worth it if that gives the sprites a whole scale.
        near = range(int(exact), int(exact * 0.87), -1)
        self.cell = next(filter(whole_scale, near), int(exact))
        """In pixels; 0 if the window has fewer pixels than the field has cells."""
        width = max(1, int(canvas.width * (self.cell or exact)))
        height = max(1, int(canvas.height * (self.cell or exact)))
        self.field = Box(
            area.x + (area.width - width) // 2, area.y + (area.height - height) // 2, width, height
        )

    def _cell_box(self, cell: Cell) -> Box:
        canvas, field, size = self._view.canvas, self.field, max(1, self.cell)
        x, y = cell[0] * field.width // canvas.width, cell[1] * field.height // canvas.height
        return Box(field.x + x, field.y + y, size, size)

    def _fill(self, x: int, y: int, width: int, height: int, ink: str) -> None:
        self.rects.append((x, y, width, height, self._view.theme.lettering(ink)))

    def _text(self, x: int, y: int, text: str, ink: str, scale: int) -> None:
        self.rects += _lettering(x, y, text, self._view.theme.lettering(ink), scale)

    def _draw_border(self) -> None:
        """A solid edge is a wall; a wrapping one is a thin row of dashes."""
        edges, thick = self._view.canvas.edges, BORDER * self._scale
        x, y, width, height = self.field
        thin = self._scale
        if edges.wraps_y:
            for at, length in _dashes(x, width, 8 * thin):
                self._fill(at, y - thin, length, thin, "border")
                self._fill(at, y + height, length, thin, "border")
        else:
            self._fill(x - thick, y - thick, width + 2 * thick, thick, "border")
            self._fill(x - thick, y + height, width + 2 * thick, thick, "border")
        if edges.wraps_x:
            for at, length in _dashes(y, height, 8 * thin):
                self._fill(x - thin, at, thin, length, "border")
                self._fill(x + width, at, thin, length, "border")
        else:
            self._fill(x - thick, y, thick, height, "border")
            self._fill(x + width, y, thick, height, "border")

    def _draw_bars(self) -> None:
        view, scale, field = self._view, self._scale, self.field
        advance, gap = ADVANCE * scale, (BAR - CAP_HEIGHT) // 2 * scale
        parts = fit(view.status, (self._width - 4 * scale) // advance)
        length = (sum(len(part.text) + 2 for part in parts) - 2) * advance
        x = max(2 * scale, min(field.x, self._width - 2 * scale - length))
        top, y = field.y - BORDER * scale, field.y + field.height + BORDER * scale
        if panel := self._panel:
            # Neither line is ever half hidden by a panel.
            top, y = min(top, panel.y), max(y, panel.y + panel.height)
        for text, ink in parts:
            self._text(x, top - BAR * scale + gap, text, ink, scale)
            x += (len(text) + 2) * advance
        y += gap
        while scale > 1 and len(view.hint) * ADVANCE * scale > self._width:
            scale -= 1
        hint = clip(view.hint, self._width // (ADVANCE * scale))
        self._text((self._width - len(hint) * ADVANCE * scale) // 2, y, hint, "dim", scale)

    def _marker_box(self, marker: Marker) -> Box:
        box, field, scale = self._cell_box(marker.cell), self.field, self._scale
        if marker.kind == "cursor":
            return box.grown(scale)
        if marker.kind == "beacon":
            return box.grown(5 * scale)
        size = 7 * max(scale, min(box.width // 7, 2 * scale))
        # A crash into an edge is marked on the border.
        x = max(field.x - scale, min(box.x + box.width // 2, field.x + field.width + scale))
        y = max(field.y - scale, min(box.y + box.height // 2, field.y + field.height + scale))
        return Box(x - size // 2, y - size // 2, size, size)

    def _draw_marker(self, marker: Marker) -> None:
        x, y, size, _ = self._marker_box(marker)
        scale = self._scale
        if marker.kind == "crash":
            dot = size // 7
            self._fill(x, y, size, size, marker.ink)
            for across in range(1, 6):
                for down in (across, 6 - across):
                    self._fill(x + across * dot, y + down * dot, dot, dot, "back")
            return
        arm = 4 * scale if marker.kind == "beacon" else size
        far, near = size - scale, size - arm
        corners = [(right, low) for right in (0, 1) for low in (0, 1)]
        bars = [Box(x + right * near, y + low * far, arm, scale) for right, low in corners]
        bars += [Box(x + right * far, y + low * near, scale, arm) for right, low in corners]
        for bar in bars if marker.kind == "beacon" else ():
            self._fill(*bar.grown(1), "floor")  # So that it shows on a snake of its own colour.
        for bar in bars:
            self._fill(*bar, marker.ink)
        left = x + (size - len(marker.label) * ADVANCE * scale + scale) // 2
        above = y - LINE * scale >= self.field.y
        top = y - (CAP_HEIGHT + 2) * scale if above else y + size + 2 * scale
        self._text(left, top, marker.label, marker.ink, scale)


@lru_cache(maxsize=2048)
def _flatten(shape: Shape, scale: int) -> tuple[Rect, ...]:
    x, y, width, height = (part * scale for part in shape.box)
    if isinstance(shape, Fill):
        return ((x, y, width, height, shape.colour),)
    rects: list[Rect] = []
    raster, source = shape.raster, shape.source
    wide, high = width // source.width, height // source.height
    for row in range(source.height):
        start, left = 4 * ((source.y + row) * raster.width + source.x), x
        line = (raster.rgba[at : at + 4] for at in range(start, start + 4 * source.width, 4))
        for (red, green, blue, alpha), run in groupby(line):
            length = len(list(run)) * wide
            rects += [(left, y + row * high, length, high, (red, green, blue))] * (alpha > 127)
            left += length
    return tuple(rects)


def _dashes(start: int, length: int, period: int) -> Iterator[tuple[int, int]]:
    count = max(1, length // period)
    return ((start + n * length // count + period // 4, period // 2) for n in range(count))


@lru_cache(maxsize=256)
def _lettering(x: int, y: int, text: str, colour: Colour, scale: int) -> tuple[Rect, ...]:
    return tuple(
        (x + (n * ADVANCE + left) * scale, y + top * scale, width * scale, height * scale, colour)
        for n, char in enumerate(text)
        for left, top, width, height in strokes(char)
    )
