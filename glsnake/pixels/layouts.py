"""How a field is fitted into a window and what stands round it, in the two styles.

`layout_of` chooses between them, so that no other code has to ask which theme is on.
"""

from collections.abc import Collection
from typing import NamedTuple

from glsnake.art.decor import Decor
from glsnake.art.font import LINE
from glsnake.art.styles import Plain
from glsnake.art.themes import Theme
from glsnake.art.tiles import Tile
from glsnake.pixels import bars, plain, sizes
from glsnake.pixels.ground import flat_ground, ground
from glsnake.pixels.sizes import Placing
from glsnake.rules.geometry import Cell, Edges
from glsnake.sizes import Size
from glsnake.ui.canvas import Canvas
from glsnake.ui.drawing import Box, Drawing, Shape
from glsnake.ui.view import Marker, Text, Timeline, View

SMALL_CELL = 12
"""In the interface's pixels. On smaller cells, a pointer shows where the snake is."""


class Overlays(NamedTuple):
    """What is drawn over the field, from the bottom."""

    bar: Drawing
    marks: Drawing
    """In screen pixels. The others are in the interface's, which are larger."""
    foot: Drawing
    panel: Drawing


class HintPlace(NamedTuple):
    """Where the hint may go."""

    top: int
    """In screen pixels."""
    room: Box
    """From there to the bottom of the window, in the pixels of the foot."""
    confined: bool
    """Whether a long hint must keep to that room."""
    keep_clear: list[Box]
    """What it should not hide, if it rises out of it."""


class ShadedLayout:
    """Scenery round the field, and framed bars with icons."""

    dimming_ink = "shade"
    """What a menu lays over the field."""
    has_even_pixels = True
    """Whether art is blended where its scale is not whole. If not, it keeps to its own colours."""

    def place_field(self, canvas: Canvas, window: Size, below: int, thumb: int = 0) -> Placing:
        """`below` is kept free, in screen pixels."""
        return sizes.place_field((canvas.width, canvas.height), window, below, thumb)

    def film_size(self, columns: int, rows: int) -> Size:
        """One that suits a web page."""
        page = (720, 720) if max(columns, rows) < 21 else (1350, 900)
        return sizes.snug_size((columns, rows), page)

    def border_width(self, placing: Placing, columns: int) -> int:
        """In screen pixels."""
        if placing.art == 1:
            return plain.BORDER * placing.scale
        return placing.field.width // columns

    def ground(
        self,
        canvas: Canvas,
        decor: Decor,
        art: int,
        walls: Collection[Cell],
        placing: Placing | None = None,
    ) -> list[Shape]:
        return ground(canvas, decor, art, walls, placing)

    def draw_border(self, overlays: Overlays, edges: Edges, placing: Placing) -> None:
        """The ground has the border, unless cells are too small for sprites."""
        if placing.art == 1:
            plain.draw_border(overlays.marks, edges, placing.field, placing.scale)

    def draw_status(
        self, overlays: Overlays, status: list[Text], placing: Placing, bar: Box, bottom: int
    ) -> None:
        """`bar` is the room for it in the interface's pixels, and `bottom` its edge on screen."""
        bars.draw_status(overlays.bar, status, bar)

    def draw_timeline(self, overlays: Overlays, timeline: Timeline, line: Box) -> None:
        overlays.foot.frame(line, "panel")
        bars.draw_timeline(overlays.foot, timeline, line)

    def draw_hint(self, overlays: Overlays, view: View, placing: Placing, place: HintPlace) -> None:
        bars.draw_hint(
            overlays.foot, view.hint, view.hint_ink, place.room, place.confined, place.keep_clear
        )

    def draw_marker(self, overlays: Overlays, marker: Marker, cell: Box, placing: Placing) -> None:
        drawing, art, scale = overlays.marks, placing.art, placing.scale
        if marker.kind == "cursor":  # One of its two colours shows on any floor or wall.
            drawing.outline(cell.grown(3 * scale), "shade", 3 * scale)
            drawing.outline(cell.grown(2 * scale), marker.ink, 2 * scale)
        elif art == 1:
            plain.draw_marker(drawing, marker, cell, placing.field, scale)
        elif marker.kind == "crash":
            cross = Tile("effect", marker.ink, text="cross")
            zoom = max(1, cell.width // art)
            inset = (cell.width // zoom - drawing.size(cross)[0]) // 2 * zoom
            drawing.put(cell.x + inset, cell.y + inset, cross, zoom=zoom)
        elif marker.label or cell.width < SMALL_CELL * scale:
            middle = cell.x + cell.width // 2
            left, top = middle - middle % scale - 5 * scale, max(0, cell.y - 14 * scale)
            drawing.put(left, top, Tile("effect", marker.ink, text="pointer"), zoom=scale)
            if marker.label:
                label = Tile("heading", marker.ink, text=marker.label)
                drawing.centre(left + 5 * scale, max(5 * scale, top - 6 * scale), label, zoom=scale)


class PlainLayout(ShadedLayout):
    """A field as large as fits, in a thin border, between two lines of grey text."""

    dimming_ink = "back"
    has_even_pixels = False

    def place_field(self, canvas: Canvas, window: Size, below: int, thumb: int = 0) -> Placing:
        return plain.place_field((canvas.width, canvas.height), window, below, thumb)

    def film_size(self, columns: int, rows: int) -> Size:
        return plain.window_size(columns, rows, (720, 720))

    def border_width(self, placing: Placing, columns: int) -> int:
        return plain.BORDER * placing.scale

    def ground(
        self,
        canvas: Canvas,
        decor: Decor,
        art: int,
        walls: Collection[Cell],
        placing: Placing | None = None,
    ) -> list[Shape]:
        return flat_ground(canvas, decor, art)

    def draw_border(self, overlays: Overlays, edges: Edges, placing: Placing) -> None:
        plain.draw_border(overlays.marks, edges, placing.field, placing.scale)

    def draw_status(
        self, overlays: Overlays, status: list[Text], placing: Placing, bar: Box, bottom: int
    ) -> None:
        plain.draw_status(overlays.marks, status, placing, max(bottom, plain.BAR * placing.scale))

    def draw_timeline(self, overlays: Overlays, timeline: Timeline, line: Box) -> None:
        bars.draw_timeline(overlays.foot, timeline, line)

    def draw_hint(self, overlays: Overlays, view: View, placing: Placing, place: HintPlace) -> None:
        top = place.top
        if view.panel and view.panel.dims:  # Under a menu, further lines go down and not up.
            top += len(view.hint.splitlines()[1:]) * LINE * placing.scale
        plain.draw_hint(overlays.marks, view.hint, view.hint_ink, placing, top)

    def draw_marker(self, overlays: Overlays, marker: Marker, cell: Box, placing: Placing) -> None:
        plain.draw_marker(overlays.marks, marker, cell, placing.field, placing.scale)


def layout_of(theme: Theme) -> ShadedLayout:
    return PlainLayout() if isinstance(theme.style, Plain) else ShadedLayout()
