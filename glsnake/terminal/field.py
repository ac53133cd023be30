"""Draws the field: its cells, its border and the markers on it."""

from collections.abc import Iterable
from itertools import product

from glsnake.art.decor import SIDE_VIEWS
from glsnake.art.font import glyph
from glsnake.art.tiles import FLOOR, Tile
from glsnake.rules.geometry import Cell
from glsnake.terminal.buffer import Buffer, Place, Style, width
from glsnake.terminal.colours import STRONG
from glsnake.terminal.glyphs import CRASH, CURSOR, half_blocks, halves, whole
from glsnake.terminal.large import draw_cell
from glsnake.terminal.layout import Layout, Size
from glsnake.terminal.patterns import draw_pattern
from glsnake.ui.arrows import arrows
from glsnake.ui.countdown import clear_place
from glsnake.ui.view import Marker, View

# By (Unicode, wraps): the top, a side and the bottom.
_EDGES = {
    (True, False): "▄█▀",
    (True, True): "░░░",
    (False, False): "=|=",
    (False, True): ".:.",
}
# By Unicode: up, right, down and left.
_ARROWS = {True: "↑→↓←", False: "^>v<"}
# By (Unicode, stands below its cell).
_POINTERS = {(True, False): "▼", (True, True): "▲", (False, False): "v", (False, True): "^"}
_BEYOND = Tile("floor", "back")


class Field:
    """A view's field, as glyphs on the screen."""

    def __init__(self, view: View, layout: Layout, size: Size) -> None:
        self._canvas, self._theme = view.canvas, view.theme
        self._layout, self._size = layout, size
        self._pattern = "" if "body" in view.theme.style.filled_shapes else view.pattern
        self._is_light = not view.decor.has_dark_floor

    def draw_border(self, buffer: Buffer) -> None:
        box, edges, unicode = (
            self._layout.field.grown(1),
            self._canvas.edges,
            buffer.capabilities.unicode,
        )
        top, _, bottom = list(_EDGES[unicode, edges.wraps_y])
        side, style = _EDGES[unicode, edges.wraps_x][1], self._edge_style(buffer, edges.wraps_y)
        buffer.write(box.x, box.y, top * box.width, style)
        buffer.write(box.x, box.bottom - 1, bottom * box.width, style)
        for x, y in product((box.x, box.right - 1), range(box.y + 1, box.bottom - 1)):
            buffer.write(x, y, side, self._edge_style(buffer, edges.wraps_x))
        self._draw_arrows(buffer)
        if self._canvas.scenery in SIDE_VIEWS:
            sea = Style("slow", bold=True)
            if buffer.capabilities.rich:
                sea = Style("border" + STRONG, "shine", solid=True, bold=True)
            buffer.write(box.x, box.bottom - 1, "~" * box.width, sea)

    def _edge_style(self, buffer: Buffer, wraps: bool) -> Style:
        """Beyond an edge that wraps, the floor fades away. A dark floor would not show."""
        if wraps:
            return Style("floor" if buffer.capabilities.rich and self._is_light else "border")
        is_walled = self._theme.scenic and self._canvas.scenery not in SIDE_VIEWS
        return Style(("wall" if is_walled else "border") + STRONG)

    def _draw_arrows(self, buffer: Buffer) -> None:
        """They lead out through each edge that wraps."""
        rim, signs = self._layout.field.grown(1), _ARROWS[buffer.capabilities.unicode]
        for cell, outward in arrows(self._canvas).items():
            box = self._layout.box(cell)
            x = max(rim.x, min(box.x + box.width // 2, rim.right - 1))
            y = max(rim.y, min(box.y + box.height // 2, rim.bottom - 1))
            buffer.write(x, y, signs[outward - 1], Style("text", bold=True))

    def draw_progress(self, buffer: Buffer, share: float) -> None:
        """A replay's timeline: the bottom border fills up from the left."""
        box, capabilities = self._layout.field, buffer.capabilities
        bar = ("▀" if capabilities.unicode and capabilities.colours else "#") * round(
            share * box.width
        )
        buffer.write(box.x, box.bottom, bar, Style("accent"))

    def draw_squares(self, buffer: Buffer, squares: Iterable[int]) -> None:
        for square in squares:
            y, x = divmod(square, self._canvas.width)
            self._draw(buffer, (x, y), self._canvas.topmost(square))

    def draw_marker(self, buffer: Buffer, marker: Marker) -> None:
        x, y, across, down = self._layout.box(marker.cell)
        if marker.kind == "cursor":
            marker = marker._replace(ink=marker.ink + STRONG)
        if marker.kind == "beacon":
            self._draw_beacon(buffer, marker)
        elif self._tile(marker.cell) is _BEYOND:
            self._draw_on_the_border(buffer, marker)
        elif marker.kind == "crash":
            self._draw(buffer, marker.cell, Tile(CRASH, marker.ink))
        elif self._layout.zoom > 1:  # There is room for brackets round what is in the cell.
            for row in range(y, y + down):
                buffer.write(x, row, "[", Style(marker.ink, "floor", solid=True))
                buffer.write(x + across - 1, row, "]", Style(marker.ink, "floor", solid=True))
        elif self._layout.halved or self._tile(marker.cell) == FLOOR:
            self._draw(buffer, marker.cell, Tile(CURSOR, marker.ink))
        else:
            # In letters: a block in the cursor's place would leave none of its colour to see.
            in_ascii = buffer.capabilities._replace(unicode=False)
            text, style = whole(self._tile(marker.cell), "floor", in_ascii)
            solid = bool(buffer.capabilities.colours) or not style.solid
            buffer.write(x, y, text, Style(marker.ink, "floor", solid))

    def draw_count(self, buffer: Buffer, count: str) -> None:
        """In large digits where the snakes leave room for them, and at worst on the border."""
        box, small = self._layout.field, [f" {count} "]
        sizes = [small]
        if box.height >= 12 and box.width >= 24 and buffer.capabilities.unicode:
            large = half_blocks(["." * 7, *(f".{row}." for row in glyph(count)), "." * 7])
            sizes = [large, small]
        for rows in sizes:
            if corner := self._clear_corner(len(rows[0]), len(rows)):
                break
        x, y = corner or (box.x + box.width // 2 - 1, box.y - 1)
        for number, row in enumerate(rows):
            buffer.write(x, y + number, row, Style("accent", "panel", bold=True))

    def _clear_corner(self, columns: int, rows: int) -> Place | None:
        """Where so many characters can begin, and hide no snake."""
        box, canvas = self._layout.field, self._canvas
        across, down = box.width / canvas.width, box.height / canvas.height
        if not (middle := clear_place(canvas, columns / across, rows / down)):
            return None
        x, y = middle[0] * across - columns / 2, middle[1] * down - rows / 2
        return box.x + int(x), box.y + int(y)

    def _draw_on_the_border(self, buffer: Buffer, marker: Marker) -> None:
        """Without side borders, as near to them as the screen goes."""
        cell, rim = self._layout.box(marker.cell), self._layout.field.grown(1)
        first, last = max(0, rim.x), min(rim.right, self._size.columns) - 1
        for x, y in product(range(cell.x, cell.right), range(cell.y, cell.bottom)):
            place = max(first, min(x, last)), max(rim.y, min(y, rim.bottom - 1))
            buffer.write(*place, "X", Style(marker.ink, solid=True, bold=True))

    def _draw_beacon(self, buffer: Buffer, marker: Marker) -> None:
        cell, zoom = self._layout.box(marker.cell), self._layout.zoom
        box, (column, row) = self._layout.field, marker.cell
        # It stands above the cell, unless only the one below is free to be covered.
        free_above, free_below = (self._tile((column, row + side)) == FLOOR for side in (-1, 1))
        below = cell.y == box.y or (free_below and not free_above and cell.bottom < box.bottom)
        x, y = cell.x + zoom - 1, cell.bottom if below else cell.y - 1
        pointer = _POINTERS[buffer.capabilities.unicode, below] * (1 if self._layout.halved else 2)
        text = f"{pointer} {marker.label}".strip()
        if x + width(text) > box.x + box.width:
            text = f"{marker.label} {pointer}"
            x -= width(text) - len(pointer)
        down = 1 if below else -1
        is_solid = bool(
            marker.label and buffer.capabilities.colours
        )  # Thin letters lose their hue.
        for at, character in enumerate(text, x):
            under = (at - box.x) // (2 * zoom), row + down
            paper = "floor" if self._layout.halved else _paper(under)
            buffer.write(at, y, character, Style(marker.ink, paper, is_solid, bold=True))

    def _draw(self, buffer: Buffer, cell: Cell, tile: Tile) -> None:
        self._draw_tile(buffer, cell, tile)
        if not self._layout.halved:
            draw_pattern(buffer, self._layout.box(cell), cell, tile, self._pattern)

    def _draw_tile(self, buffer: Buffer, cell: Cell, tile: Tile) -> None:
        x, y = cell
        column, row = self._layout.place(cell)
        if self._layout.zoom > 1:
            draw_cell(buffer, (column, row), tile, _paper(cell), self._theme, self._layout.zoom)
            return
        if self._layout.halved:
            pair = (self._tile((x, y - 1)), tile) if y % 2 else (tile, self._tile((x, y + 1)))
            text, style = halves(*pair, buffer.capabilities)
        else:
            text, style = whole(tile, _paper(cell), buffer.capabilities, self._theme)
        buffer.write(column, row, text, style)
        if self._canvas.edges.wraps_x and text.isspace() and style.paper in ("floor", "grid"):
            # With no room for a side border, the bare floor at the screen's rim shows the wrap.
            for rim in {0, self._size.columns - 1} & {column, column + len(text) - 1}:
                buffer.write(rim, row, _EDGES[False, True][1], Style("border", style.paper))

    def _tile(self, cell: Cell) -> Tile:
        (x, y), canvas = cell, self._canvas
        inside = 0 <= x < canvas.width and 0 <= y < canvas.height
        return canvas.topmost(y * canvas.width + x) if inside else _BEYOND


def _paper(cell: Cell) -> str:
    return "grid" if sum(cell) % 2 else "floor"
