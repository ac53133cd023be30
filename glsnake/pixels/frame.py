"""Lays a view out in a window: where the field goes, and all that is drawn over it."""

from itertools import islice
from math import inf

from glsnake.art.font import LINE
from glsnake.art.tiles import Tile
from glsnake.pixels import bare, bars, sizes
from glsnake.pixels.panel_layout import lay_out
from glsnake.pixels.sizes import BAR, HINT, Placing
from glsnake.rules.geometry import Cell
from glsnake.ui.drawing import Box, Drawing, Hit
from glsnake.ui.view import Marker, View

DIMMING = 150
"""Under a menu, of 255."""
CARD_ROOM = 180
MENU_ROOM = 290
MOST_SIGHTS = 60


class Frame:
    """What the pointer asks of it is in screen pixels."""

    def __init__(self, view: View, width: int, height: int, now: float = inf) -> None:
        self._view, self._window = view, (width, height)
        self.placing = self._place_field(0)
        self._scale = scale = self.placing.scale
        dims = bool(view.panel and view.panel.dims)
        # A menu hides the field, so its size depends on the window alone.
        steady = max(min(scale, 2), min(width // 320, height // MENU_ROOM))
        self._front = steady if dims or view.dock else scale
        calm = view.motion == "calm"
        bar, marks, foot, panel = (Drawing(view.decor, now, calm) for _ in range(4))
        self.overlays = [(bar, scale), (marks, 1), (foot, self._front), (panel, self._front)]
        """From the bottom, each with how many screen pixels one of its own takes."""
        self._panel = self._lay_out_panel(panel)
        self._draw_bar(bar, marks)
        for marker in view.markers:
            self._draw_marker(marks, marker)
        if view.count:
            self._draw_count(marks, view.count)
        if dims:
            marks.fill(Box(0, 0, width, height), "back" if view.theme.flat else "shade", DIMMING)
        self._draw_foot(foot, marks)
        self.due = min(drawing.due for drawing, _ in self.overlays)
        """When it must be laid out again."""

    @property
    def field(self) -> Box:
        return self.placing.field

    def hit_at(self, x: int, y: int) -> Hit | None:
        dimmed = self._view.panel and self._view.panel.dims
        for drawing, scale in reversed(self.overlays[-1:] if dimmed else self.overlays):
            for hit in reversed(drawing.hits):
                if hit.box.holds(x // scale, y // scale):
                    return hit._replace(box=_times(hit.box, scale))
            if self.on_panel(x, y):
                break
        return None

    def cell_at(self, x: int, y: int) -> Cell:
        """The cell nearest to a pixel."""
        canvas, field = self._view.canvas, self.field
        return (
            max(0, min((x - field.x) * canvas.width // field.width, canvas.width - 1)),
            max(0, min((y - field.y) * canvas.height // field.height, canvas.height - 1)),
        )

    def cell_box(self, cell: Cell) -> Box:
        canvas, field = self._view.canvas, self.field
        x, y = cell[0] * field.width // canvas.width, cell[1] * field.height // canvas.height
        side = max(1, field.width // canvas.width)
        return Box(field.x + x, field.y + y, side, side)

    def on_panel(self, x: int, y: int) -> bool:
        return self._panel is not None and self._panel.holds(x, y)

    def on_field(self, x: int, y: int) -> bool:
        return self.field.holds(x, y) and not self.on_panel(x, y)

    def on_bar(self, x: int, y: int) -> bool:
        """Whether a pixel is above or below the field, where the status and the hint are."""
        return not self.on_panel(x, y) and not self.field.y <= y < self.field.bottom

    def _place_field(self, below: int) -> Placing:
        canvas = self._view.canvas
        place = bare.place_field if self._view.theme.flat else sizes.place_field
        return place((canvas.width, canvas.height), canvas.span, self._window, below)

    def _lay_out_panel(self, drawing: Drawing) -> Box | None:
        view, scale = self._view, self._front
        if not view.panel:
            return None
        window = Box(0, 0, *(max(1, side // scale) for side in self._window))
        area = window._replace(y=BAR, height=max(1, window.height - BAR - HINT))
        if view.dock:
            dock = lay_out(Drawing(view.decor, inf), view.dock, area, None, window)
            self.placing = self._place_field((area.bottom - dock.y) * scale + HINT * scale // 2)
        if view.panel.dims and window.height >= MENU_ROOM:
            area = area._replace(height=area.height - LINE * view.hint.count("\n"))
        top = self._rim.y // scale
        if view.panel.place == "card" and BAR < top <= area.bottom - CARD_ROOM:
            area = area._replace(y=top, height=area.bottom - top)  # The bar can stay where it is.
        avoid = None
        if view.markers and not view.panel.docked:
            cell = self.cell_box(view.markers[0].cell)
            avoid = Box(*(part // scale for part in cell.grown(cell.width + 4 * scale)))
        if view.panel.place == "bar":
            edge = self._rim.bottom // scale
            window = window._replace(height=min(window.height, edge + BAR))
        sights = self._sights() if view.panel.place == "banner" else []
        return _times(lay_out(drawing, view.panel, area, avoid, window, sights), scale)

    def _sights(self) -> list[Box]:
        """The snakes, the food and the like on a field that has few, in the panel's pixels."""
        canvas = self._view.canvas
        squares = (square for square, tile in canvas.tiles.items() if tile.shape != "wall")
        cells = [divmod(at, canvas.width)[::-1] for at in islice(squares, MOST_SIGHTS)]
        return [Box(*(part // self._front for part in self.cell_box(cell))) for cell in cells]

    @property
    def _rim(self) -> Box:
        """The field with its border."""
        if self._view.theme.flat or self.placing.art == 1:
            return self.field.grown(bare.BORDER * self._scale)
        return self.field.grown(self.field.width // self._view.canvas.width)

    def _line(self, y: int, height: int, scale: int) -> Box:
        """Across the field and its border, or wider if they are narrow, and within the window."""
        rim, (width, bottom) = self._rim, (side // scale for side in self._window)
        wide = min(width, max(rim.width // scale, sizes.ROOMY_INTERFACE[0]))
        left = max(0, min((rim.x + rim.width // 2) // scale - wide // 2, width - wide))
        return Box(left, max(0, min(y, bottom - height)), wide, height)

    def _draw_bar(self, drawing: Drawing, marks: Drawing) -> None:
        """Neither it nor the hint is ever half hidden by a panel."""
        view, scale = self._view, self._scale
        above = min(self._rim.y, self._panel.y) if self._panel else self._rim.y
        if view.theme.flat or self.placing.art == 1:
            bare.draw_border(marks, view.canvas.edges, self.field, scale)
        if view.theme.flat:
            bare.draw_status(marks, view.status, self.placing, max(above, bare.BAR * scale))
        else:
            bars.draw_status(drawing, view.status, self._line(above // scale - BAR, BAR, scale))

    def _draw_foot(self, drawing: Drawing, marks: Drawing) -> None:
        view, scale, below = self._view, self._front, self._rim.bottom
        width, height = (side // scale for side in self._window)
        if below - self.field.bottom > HINT * scale:
            below -= HINT * scale  # It lies on the border, where that is thick enough.
        if view.panel and self._panel and view.panel.place != "bar":
            below = self._panel.bottom if view.panel.dims else max(below, self._panel.bottom)
        line = self._line(-(-below // scale), HINT, scale)
        if view.timeline and not view.panel:
            bars.draw_timeline(drawing, view.timeline, line)
            height, below = line.y, line.y * scale - bare.BAR * scale
        if view.theme.flat:
            more = len(view.hint.splitlines()[1:]) if view.panel and view.panel.dims else 0
            bare.draw_hint(marks, view.hint, self.placing, below + more * LINE * self._scale)
        else:
            # A long hint may rise over the field, but not while the game moves, nor under a menu.
            room = Box(0, min(line.y, height - HINT), width, 0)
            room = room._replace(height=height - room.y)
            confined = view.lively or bool(view.panel and view.panel.dims)
            sights = self._sights() if "\n" in view.hint and not confined else []
            if sights and self._panel:
                sights.append(Box(*(part // scale for part in self._panel)))
            bars.draw_hint(drawing, view.hint, room, confined, sights)

    def _draw_marker(self, drawing: Drawing, marker: Marker) -> None:
        cell, scale, art = self.cell_box(marker.cell), self._scale, self.placing.art
        middle, zoom = cell.x + cell.width // 2, min(scale, max(1, cell.width // art))
        if marker.kind == "cursor" or self._view.theme.flat or art == 1:
            bare.draw_marker(drawing, marker, cell, self.field, scale)
        elif marker.kind == "crash":
            cross = Tile("effect", marker.ink, text="cross")
            inset = (cell.width // zoom - drawing.size(cross)[0]) // 2 * zoom
            drawing.put(cell.x + inset, cell.y + inset, cross, zoom=zoom)
        elif marker.label or art < 16:
            top = max(0, cell.y - 14 * scale)
            left = middle - middle % scale - 5 * scale
            drawing.put(left, top, Tile("effect", marker.ink, text="pointer"), zoom=scale)
            if marker.label:
                label = Tile("heading", marker.ink, text=marker.label)
                drawing.centre(left + 5 * scale, max(5 * scale, top - 6 * scale), label, zoom=scale)

    def _draw_count(self, drawing: Drawing, count: str) -> None:
        x, y, width, height = self.field
        zoom = self._scale * (3 if height >= 200 * self._scale else 2)
        digits = Tile("number", "accent", text=count)
        drawing.centre(x + width // 2, y + height // 2, digits, zoom=zoom)


def window_for(
    view: View, screen: tuple[int, int], cells: tuple[int, int] | None = None
) -> tuple[int, int]:
    """The size of window that suits a view's field, or one of so many cells, on a screen."""
    columns, rows = cells or view.canvas.span
    return (bare.window_size if view.theme.flat else sizes.window_size)(columns, rows, screen)


def _times(box: Box, scale: int) -> Box:
    return Box(*(part * scale for part in box))
