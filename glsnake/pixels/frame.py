"""Lays a view out in a window: where the field goes, and all that is drawn over it."""

from itertools import islice
from math import ceil, inf

from glsnake.art.font import LINE
from glsnake.art.tiles import Tile
from glsnake.pixels import plain, sizes
from glsnake.pixels.bars import draw_button
from glsnake.pixels.layouts import HintPlace, Overlays, layout_of
from glsnake.pixels.panel_layout import lay_out
from glsnake.pixels.sizes import BAR, HINT
from glsnake.rules.geometry import Cell
from glsnake.ui.countdown import clear_place
from glsnake.ui.drawing import Box, Drawing, Hit
from glsnake.ui.view import Text, View

DIMMING = 150
"""Under a menu, of 255."""
BUTTONS_BEYOND_HINT = 9
"""How much more room than the hint a bar of buttons takes, with a margin."""
CARD_ROOM = 180
MENU_ROOM = 290
MOST_WORTH_SEEING = 60


class Frame:
    """One view, laid out in a window. Its methods take and give screen pixels."""

    def __init__(self, view: View, width: int, height: int, now: float = inf) -> None:
        self._view, self._window = view, (width, height)
        self._layout = layout_of(view.theme)
        text_scale = sizes.text_scale(width, height, view.thumb)
        self._thumb = ceil(view.thumb / text_scale)
        self._foot = max(HINT, self._thumb)
        """The height of a timeline."""
        below = self._foot - HINT if view.timeline else 0
        if view.has_buttons:
            below = max(BUTTONS_BEYOND_HINT, self._thumb + 5 - HINT)
        self._place_field(below * text_scale)
        self._scale = scale = self.placing.scale
        dims = bool(view.panel and view.panel.dims)
        # A menu hides the field, so its size depends on the window alone.
        menu_scale = max(text_scale, min(width // 320, height // MENU_ROOM))
        self._panel_scale = menu_scale if (dims or view.dock) and not view.thumb else scale
        calm = view.motion == "calm"
        drawings = Overlays(*(Drawing(view.decor, now, calm) for _ in Overlays._fields))
        scales = scale, 1, self._panel_scale, self._panel_scale
        self.overlays = list(zip(drawings, scales, strict=True))
        """From the bottom, each with how many screen pixels one of its own takes."""
        drawings.panel.scale = self._panel_scale
        drawings.panel.thumb = drawings.foot.thumb = self._thumb
        self._panel = self._lay_out_panel(drawings.panel)
        self._layout.draw_border(drawings, view.canvas.edges, self.placing)
        self._draw_status(drawings)
        for marker in view.markers:
            self._layout.draw_marker(drawings, marker, self.cell_box(marker.cell), self.placing)
        if view.count:
            self._draw_count(drawings.marks, view.count)
        if dims:
            drawings.marks.fill(Box(0, 0, width, height), self._layout.dimming_ink, DIMMING)
        self._draw_foot(drawings)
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

    def position_at(self, x: int, y: int) -> tuple[float, float]:
        """Where the middle of a pixel is, in cells from the field's corner."""
        canvas, field = self._view.canvas, self.field
        return (
            (x + 0.5 - field.x) * canvas.width / field.width,
            (y + 0.5 - field.y) * canvas.height / field.height,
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

    def _place_field(self, below: int) -> None:
        view = self._view
        self.placing = self._layout.place_field(view.canvas, self._window, below, view.thumb)

    def _lay_out_panel(self, drawing: Drawing) -> Box | None:
        view, scale = self._view, self._panel_scale
        if not view.panel:
            return None
        window = Box(0, 0, *(max(1, side // scale) for side in self._window))
        area = window._replace(y=BAR, height=max(1, window.height - BAR - HINT))
        if view.dock:
            unseen = Drawing(view.decor, inf)
            unseen.thumb = self._thumb
            dock = lay_out(unseen, view.dock, area, None, window)
            self._place_field((area.bottom - dock.y) * scale + HINT * scale // 2)
        if view.panel.dims and view.thumb and not view.hint:
            area = area._replace(height=window.height - area.y)
        elif view.panel.dims and window.height >= MENU_ROOM:
            area = area._replace(height=area.height - LINE * view.hint.count("\n"))
        top = self._rim.y // scale
        if view.panel.place == "card" and BAR < top <= area.bottom - CARD_ROOM:
            area = area._replace(y=top, height=area.bottom - top)  # The bar can stay where it is.
        avoid = None
        if view.markers and not view.panel.docked:
            cell = self.cell_box(view.markers[0].cell)
            avoid = _divided(cell.grown(cell.width + 4 * scale), scale)
        if view.panel.place == "bar":
            edge = self._rim.bottom // scale
            window = window._replace(height=min(window.height, edge + max(BAR, self._thumb + 2)))
        keep_clear = self._worth_seeing() if view.panel.place == "banner" else []
        sky = window._replace(height=top - BAR)
        return _times(lay_out(drawing, view.panel, area, avoid, window, keep_clear, sky), scale)

    def _worth_seeing(self) -> list[Box]:
        """The snakes, the food and the like on a field that has few, in the panel's pixels."""
        canvas = self._view.canvas
        squares = (square for square, tile in canvas.tiles.items() if tile.shape != "wall")
        cells = [
            (at % canvas.width, at // canvas.width) for at in islice(squares, MOST_WORTH_SEEING)
        ]
        return [_divided(self.cell_box(cell), self._panel_scale) for cell in cells]

    @property
    def _rim(self) -> Box:
        """The field with its border."""
        return self.field.grown(self._layout.border_width(self.placing, self._view.canvas.width))

    def _line(self, y: int, height: int, scale: int) -> Box:
        """Across the field and its border, or wider if they are narrow, and within the window."""
        rim, (width, bottom) = self._rim, (side // scale for side in self._window)
        wide = min(width, max(rim.width // scale, sizes.ROOMY_INTERFACE[0]))
        left = max(0, min((rim.x + rim.width // 2) // scale - wide // 2, width - wide))
        return Box(left, max(0, min(y, bottom - height)), wide, height)

    def _draw_status(self, drawings: Overlays) -> None:
        """Neither it nor the hint is ever half hidden by a panel."""
        bottom = min(self._rim.y, self._panel.y) if self._panel else self._rim.y
        bar = self._line(bottom // self._scale - BAR, BAR, self._scale)
        status = self._view.status
        if self._thumb:
            bar = self._draw_corner_buttons(
                drawings.bar, [part for part in status if part.key], bar
            )
            status = [part for part in status if not part.key]
        self._layout.draw_status(drawings, status, self.placing, bar, bottom)

    def _draw_corner_buttons(self, drawing: Drawing, buttons: list[Text], bar: Box) -> Box:
        """For a thumb, the bar's buttons stand in the top corners. Returns the room left for it."""
        side, left, right = self._thumb, bar.x, bar.right
        top_right = Box(self._window[0] // self._scale - side - 2, 2, side, side)
        for part, corner in zip(
            reversed(buttons), (top_right, top_right._replace(x=2)), strict=False
        ):
            draw_button(drawing, part, corner)
            if bar.overlaps(corner) and corner is top_right:
                right = corner.x - 2
            elif bar.overlaps(corner):
                left = corner.right + 2
        return bar._replace(x=left, width=right - left)

    def _draw_foot(self, drawings: Overlays) -> None:
        """The hint, and a replay's timeline."""
        view, scale, top = self._view, self._panel_scale, self._rim.bottom
        width, height = (side // scale for side in self._window)
        if top - self.field.bottom > HINT * scale:
            top -= HINT * scale  # It lies on the border, where that is thick enough.
        if view.panel and self._panel and view.panel.place != "bar":
            top = self._panel.bottom if view.panel.dims else max(top, self._panel.bottom)
        line = self._line(ceil(top / scale), HINT, scale)
        if view.timeline and not view.panel:
            line = self._line(ceil(top / scale), self._foot, scale)
            self._layout.draw_timeline(drawings, view.timeline, line)
            height, top = line.y, (line.y - plain.BAR) * scale
        room_top = min(line.y, height - HINT)
        room = Box(0, room_top, width, height - room_top)
        # A long hint may rise over the field, but not while the game moves, nor under a menu.
        confined = view.lively or bool(view.panel and view.panel.dims)
        keep_clear = self._worth_seeing() if "\n" in view.hint and not confined else []
        if keep_clear and self._panel:
            keep_clear.append(_divided(self._panel, scale))
        self._layout.draw_hint(
            drawings, view, self.placing, HintPlace(top, room, confined, keep_clear)
        )

    def _draw_count(self, drawing: Drawing, count: str) -> None:
        """As large as there is room for between the snakes, or else above the field."""
        field, canvas = self.field, self._view.canvas
        digits, cell = Tile("number", "accent", text=count), field.width / canvas.width
        width, height = drawing.size(digits._replace(text="0"))  # Every digit has the same place.
        largest = 3 if field.height >= 200 * self._scale else 2
        for zoom in range(largest * self._scale, 0, -self._scale):
            if place := clear_place(canvas, width * zoom / cell, height * zoom / cell):
                x, y = field.x + round(place[0] * cell), field.y + round(place[1] * cell)
                drawing.centre(x, y, digits, zoom=zoom)
                return
        drawing.centre(field.x + field.width // 2, field.y - height * zoom // 2, digits, zoom=zoom)


def _divided(box: Box, scale: int) -> Box:
    return Box(*(part // scale for part in box))


def _times(box: Box, scale: int) -> Box:
    return Box(*(part * scale for part in box))
