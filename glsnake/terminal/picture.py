"""Puts a view together on the screen, and works out what changed since the last one.

There are two layers. The ground holds the field and is kept, so that a tick costs only the cells
that it touched. The text, the markers and the panel are drawn afresh above it every time.
"""

from textwrap import wrap
from typing import NamedTuple

from glsnake.art.themes import Theme
from glsnake.pixels.panel_place import place_panel
from glsnake.terminal.colours import theme_of
from glsnake.terminal.field import Field
from glsnake.terminal.layout import Layout, Size, arrange, needed, showing
from glsnake.terminal.panel import CHARACTERS, draw_panel, plan_panel
from glsnake.terminal.sheet import BLANK, Glyph, Look, Place, Sheet, Style, clip, width
from glsnake.ui.drawing import Box
from glsnake.ui.panel import Panel
from glsnake.ui.panel_plan import Plan
from glsnake.ui.view import View, fit

MOST_HINT_LINES = 3


class Update(NamedTuple):
    """What to write, to bring the screen up to date."""

    theme: Theme
    whole: bool
    """Whether to clear the screen first."""
    glyphs: dict[Place, Glyph]


class Picture:
    """Remembers what is on the screen, so that only the differences are written."""

    def __init__(self, look: Look) -> None:
        self._look = look
        self._screen: tuple[Theme, Size] | None = None
        self._scene: object = None
        self._ground: dict[Place, Glyph] = {}
        self._above: dict[Place, Glyph] = {}
        self._shown: dict[Place, Glyph] = {}

    def draw(self, view: View, size: Size) -> Update:
        theme = theme_of(view.decor)
        whole = self._screen != (theme, size)
        if whole:
            self._screen, self._scene, self._shown = (theme, size), None, {}
        layout = arrange(view, size)
        touched = self._draw_ground(view, layout, size) | self._above.keys()
        self._above = _overlay(view, layout, size, self._look).glyphs
        changes = {}
        for x, y in touched | self._above.keys():
            glyph = self._above.get((x, y)) or self._ground.get((x, y), BLANK)
            on_screen = 0 <= x < size.columns and 0 <= y < size.rows
            if on_screen and glyph != self._shown.get((x, y), BLANK):
                changes[x, y] = self._shown[x, y] = glyph
        return Update(theme, whole, changes)

    def _draw_ground(self, view: View, layout: Layout | None, size: Size) -> set[Place]:
        """Bring the ground up to date, and return the places that may have changed."""
        canvas, sheet = view.canvas, Sheet(self._look)
        changed, wiped = {at for layer in canvas.stack for at in layer.take_changed()}, {}
        dimmed = bool(view.panel and view.panel.dims and self._look.colours == 256)
        fresh = self._scene != (canvas, layout, dimmed)
        if fresh:
            self._scene, wiped, self._ground = (canvas, layout, dimmed), self._ground, {}
        if layout:
            field = Field(view, layout, size)
            if fresh:
                field.draw_border(sheet)
            field.draw_squares(sheet, range(canvas.width * canvas.height) if fresh else changed)
        if dimmed:
            sheet.glyphs = {
                place: Glyph(text, style._replace(dimmed=True))
                for place, (text, style) in sheet.glyphs.items()
            }
        self._ground |= sheet.glyphs
        return sheet.glyphs.keys() | wiped.keys()


def _overlay(view: View, layout: Layout | None, size: Size, look: Look) -> Sheet:
    sheet = Sheet(look, view.theme)
    if not layout and showing(view, size) != "panel":
        _draw_plea(sheet, view, size)
        return sheet
    laid, panel = _place_panel(view, view.panel, layout, size) if view.panel else (None, None)
    boxes = [box for box in (layout and layout.field.grown(1), panel) if box]
    marks = Sheet(look)
    if layout and not (view.panel and view.panel.dims):
        for marker in view.markers:
            Field(view, layout, size).draw_marker(marks, marker)
        if view.count:
            Field(view, layout, size).draw_count(marks, view.count)
    sheet.glyphs |= marks.glyphs
    _draw_status(sheet, view, size, max(0, min(box.y for box in boxes) - 1))
    _draw_hint(sheet, view, size, min(size.rows - 1, max(box.y + box.height for box in boxes)))
    if layout and view.timeline:
        under = Sheet(look)
        Field(view, layout, size).draw_progress(under, view.timeline.share)
        sheet.glyphs = under.glyphs | sheet.glyphs
    sheet.glyphs |= marks.glyphs
    if view.panel and laid and panel:
        draw_panel(sheet, view.panel, laid, panel.x, panel.y)
    return sheet


def _place_panel(view: View, panel: Panel, layout: Layout | None, size: Size) -> tuple[Plan, Box]:
    below = layout.field.bottom + 1 if layout and panel.place in ("dock", "bar") else None
    top = min(below, size.rows - 1) if below else 0 if panel.dims else 1
    area = Box(0, top, size.columns, size.rows - top - 1)
    if below:
        area = area._replace(height=plan_panel(panel, area.width, max(1, area.height)).height)
    clear = []
    if layout and view.markers:
        x, y = layout.place(view.markers[0].cell)
        clear = [Box(x - 4, y - 2, 10, 5), Box(x, y, 2, 1)]
    return place_panel(panel, CHARACTERS, area, clear)


def _draw_status(sheet: Sheet, view: View, size: Size, y: int) -> None:
    parts = fit(view.status, size.columns - 2)
    while len(parts) > 1 and sum(width(part.text) + 2 for part in parts) > size.columns:
        parts.pop()  # `fit` counts characters, and some are two columns wide.
    texts = [f" {clip(part.text, size.columns - 2)} " for part in parts]
    x = _start(sheet, size, y, sum(map(width, texts)))
    for part, text in zip(parts, texts, strict=True):
        sheet.write(x, y, text, Style(part.ink, bold=part is parts[0]))
        x += width(text)


def _draw_hint(sheet: Sheet, view: View, size: Size, y: int) -> None:
    """A long hint takes more rows. It covers the field only when a panel does so anyway."""
    covered = view.panel and not view.panel.docked
    room = MOST_HINT_LINES if covered or "\n" in view.hint else min(MOST_HINT_LINES, size.rows - y)
    if view.panel and view.panel.dims and "\n" in view.hint:
        room = min(room, size.rows - y)  # The menu would hide its first lines.
    lines = [
        line for part in view.hint.splitlines() for line in wrap(part, max(1, size.columns - 2))
    ]
    lines[room - 1 :] = [" ".join(lines[room - 1 :])] if len(lines) >= room else []
    for row, line in enumerate(lines, start=min(y, size.rows - len(lines))):
        _centre(sheet, size, row, f" {clip(line, size.columns - 2)} ", Style("dim"))


def _draw_plea(sheet: Sheet, view: View, size: Size) -> None:
    canvas = view.canvas
    texts = [
        ("Terminal too small", "accent"),
        ("Need {}x{}, have {}x{}".format(*needed(canvas, halved=True), *size), "text"),
        (f"for a field of {canvas.width}x{canvas.height} cells", "dim"),
        ("Esc menu  Ctrl-Q quit" if showing(view, size) == "plea" else "Ctrl-Q quit", "dim"),
    ]
    lines = [(line, ink) for text, ink in texts for line in wrap(text, size.columns)]
    for y, (line, ink) in enumerate(lines, start=max(0, (size.rows - len(lines)) // 2)):
        _centre(sheet, size, y, line, Style(ink))


def _centre(sheet: Sheet, size: Size, y: int, text: str, style: Style) -> None:
    sheet.write(_start(sheet, size, y, width(text)), y, text, style)


def _start(sheet: Sheet, size: Size, y: int, length: int) -> int:
    """Where a line begins: in the middle, or as near as keeps it clear of a crash in its row."""
    middle = (size.columns - length) // 2
    taken = [x for x, row in sheet.glyphs if row == y]
    if not taken:
        return middle
    free = (
        x for x in range(size.columns - length + 1) if not any(x <= at < x + length for at in taken)
    )
    return min(free, key=lambda x: abs(x - middle), default=middle)
