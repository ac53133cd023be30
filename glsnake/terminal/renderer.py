"""Puts a view together on the screen, and works out what changed since the last one.

There are two layers. The ground holds the field and is kept, so that a tick costs only the cells
that it touched. The text, the markers and the panel are drawn afresh above it every time.
"""

from textwrap import wrap
from typing import NamedTuple

from glsnake.art.themes import Theme
from glsnake.art.tiles import piece
from glsnake.pixels.panel_place import place_panel, sides
from glsnake.rules.geometry import Direction
from glsnake.terminal.buffer import BLANK, Buffer, Capabilities, Glyph, Place, Style, width
from glsnake.terminal.colours import theme_of
from glsnake.terminal.field import Field
from glsnake.terminal.glyphs import whole
from glsnake.terminal.layout import Layout, Size, arrange, needed, room_for_card, showing
from glsnake.terminal.panel import draw_panel, metrics_for, plan_panel
from glsnake.terminal.pictures import draw_logo, icon_glyphs
from glsnake.ui.arrows import arrows
from glsnake.ui.drawing import Box
from glsnake.ui.panel import Panel, icon, star_icons
from glsnake.ui.panel_plan import Plan
from glsnake.ui.view import Standing, View, clip, fit

MOST_HINT_LINES = 3
Styled = tuple[str, Style]


class Update(NamedTuple):
    """What to write, to bring the screen up to date."""

    theme: Theme
    whole: bool
    """Whether to clear the screen first."""
    glyphs: dict[Place, Glyph]


class Renderer:
    """Remembers what is on the screen, so that only the differences are written."""

    def __init__(self, capabilities: Capabilities) -> None:
        self._capabilities = capabilities
        self._theme_and_size: tuple[Theme, Size] | None = None
        self._ground_made_for: tuple[object, ...] | None = None
        """If any of it changes, all of the ground is drawn again."""
        self._ground: dict[Place, Glyph] = {}
        self._above: dict[Place, Glyph] = {}
        self._shown: dict[Place, Glyph] = {}

    def draw(self, view: View, size: Size) -> Update:
        theme = theme_of(view.decor)
        is_new = self._theme_and_size != (theme, size)
        if is_new:
            self._theme_and_size = theme, size
            self._ground_made_for = None
            self._shown = {}
        layout = arrange(view, size)
        touched = self._draw_ground(view, layout, size) | self._above.keys()
        self._above = _draw_overlay(view, layout, size, self._capabilities).glyphs
        changes = {}
        for x, y in touched | self._above.keys():
            glyph = self._above.get((x, y)) or self._ground.get((x, y), BLANK)
            on_screen = 0 <= x < size.columns and 0 <= y < size.rows
            if on_screen and glyph != self._shown.get((x, y), BLANK):
                changes[x, y] = self._shown[x, y] = glyph
        return Update(theme, is_new, changes)

    def _draw_ground(self, view: View, layout: Layout | None, size: Size) -> set[Place]:
        """Bring the ground up to date, and return the places that may have changed."""
        canvas = view.canvas
        changed: set[int] = set()
        for layer in canvas.stack:
            changed |= layer.take_changed()
        dimmed = bool(view.panel and view.panel.dims and self._capabilities.colours == 256)
        made_for = canvas, layout, dimmed, arrows(canvas)
        fresh = self._ground_made_for != made_for
        wiped = {}
        if fresh:
            self._ground_made_for = made_for
            wiped = self._ground
            self._ground = {}
        buffer = Buffer(self._capabilities)
        if layout:
            field = Field(view, layout, size)
            if fresh:
                field.draw_border(buffer)
            field.draw_squares(buffer, range(canvas.width * canvas.height) if fresh else changed)
        if dimmed:
            buffer.glyphs = {
                place: Glyph(text, style._replace(dimmed=True))
                for place, (text, style) in buffer.glyphs.items()
            }
        self._ground |= buffer.glyphs
        return buffer.glyphs.keys() | wiped.keys()


def _draw_overlay(
    view: View, layout: Layout | None, size: Size, capabilities: Capabilities
) -> Buffer:
    buffer = Buffer(capabilities, view.theme, view.pattern)
    if not layout and showing(view, size) != "panel":
        _draw_too_small(buffer, view, size)
        return buffer
    boxes = []
    if layout:
        boxes.append(layout.field.grown(1))
    if view.panel:
        panel_plan, panel_box = _place_panel(view, view.panel, layout, size)
        boxes.append(panel_box)
    marks = Buffer(capabilities)
    if layout and not (view.panel and view.panel.dims):
        for marker in view.markers:
            Field(view, layout, size).draw_marker(marks, marker)
        if view.count:
            Field(view, layout, size).draw_count(marks, view.count)
    # The markers go in first, for the status and the hint to avoid, and again on top of them.
    buffer.glyphs |= marks.glyphs
    _draw_status(buffer, view, size, max(0, min(box.y for box in boxes) - 1))
    _draw_hint(buffer, view, size, min(size.rows - 1, max(box.bottom for box in boxes)))
    if layout and view.timeline:
        under = Buffer(capabilities)
        Field(view, layout, size).draw_progress(under, view.timeline.share)
        buffer.glyphs = under.glyphs | buffer.glyphs
    buffer.glyphs |= marks.glyphs
    if layout and view.markers and view.panel and view.panel.place == "banner":
        room, _ = sides(layout.field, layout.box(view.markers[0].cell).grown(2))
        if not room.overlaps(panel_box):
            draw_logo(buffer, room)
    if view.panel:
        draw_panel(buffer, view.panel, panel_plan, panel_box.x, panel_box.y)
    return buffer


def _place_panel(view: View, panel: Panel, layout: Layout | None, size: Size) -> tuple[Plan, Box]:
    hint_row = size.rows - 1
    if layout and panel.place in ("dock", "bar"):
        top = min(layout.field.bottom + 1, hint_row)
        height = plan_panel(panel, size.columns, max(1, hint_row - top)).height
    else:
        top = 0 if panel.dims else 1  # Only a menu may cover the status.
        height = hint_row - top
    area = Box(0, top, size.columns, height)
    if layout and panel.place in ("card", "banner"):
        area = room_for_card(panel, layout.field, area)
    # The panel keeps off the marker's surroundings if it can, or at least off the marker.
    clear = []
    if layout and view.markers:
        x, y, across, down = cell = layout.box(view.markers[0].cell)
        clear = [Box(x - 4, y - 1, across + 8, down + 2), cell]
    return place_panel(panel, metrics_for(panel, *size), area, clear)


def _draw_status(buffer: Buffer, view: View, size: Size, y: int) -> None:
    parts = fit(view.status, size.columns - 2)
    while len(parts) > 1 and sum(width(part.text) + 2 for part in parts) > size.columns:
        parts.pop()  # `fit` counts characters, and some are two columns wide.
    pieces = []
    for part in parts:
        words = f" {clip(part.text, size.columns - 2, width)} "
        styled = words, Style(part.ink, bold=part is parts[0] or bool(part.standing))
        pieces += _round_the_words(buffer, part.standing, styled) if part.standing else [styled]
    x = _line_start(buffer, size, y, sum(width(text) for text, _ in pieces))
    for text, style in pieces:
        buffer.write(x, y, text, style)
        x += width(text)


def _round_the_words(buffer: Buffer, standing: Standing, words: Styled) -> list[Styled]:
    """A crown or a cross, a piece of the snake as it is on the field, and its stars."""
    capabilities, space = buffer.capabilities, (" ", Style())
    sign = space
    if standing.is_longest or not standing.is_alive:
        sign = icon_glyphs(icon("crown" if standing.is_alive else "skull"), "back", capabilities)
    body = piece(standing.ink, Direction.LEFT, Direction.RIGHT)
    sample = whole(body, "back", capabilities, buffer.theme)
    stars = star_icons(standing.won, standing.rounds)
    after = [icon_glyphs(star, "back", capabilities) for star in stars]
    if standing.is_longest:  # A crown of one character is easy to miss.
        words = words[0], Style(standing.ink, solid=True, bold=True)
    return [space, sign, sample, words, *after, space]


def _draw_hint(buffer: Buffer, view: View, size: Size, y: int) -> None:
    """A long hint takes more rows. It covers the field only when a panel does so anyway."""
    panel = view.panel
    if "\n" in view.hint:
        may_rise = not (panel and panel.dims)  # A menu would hide its first lines.
    else:
        may_rise = panel is not None and not panel.docked
    room = MOST_HINT_LINES if may_rise else min(MOST_HINT_LINES, size.rows - y)
    lines = []
    for part in view.hint.splitlines():
        lines += wrap(part, max(1, size.columns - 2))
    if len(lines) > room:
        last_line = " ".join(lines[room - 1 :])
        lines = [*lines[: room - 1], last_line]
    for row, line in enumerate(lines, start=min(y, size.rows - len(lines))):
        _write_centred(
            buffer, size, row, f" {clip(line, size.columns - 2, width)} ", Style(view.hint_ink)
        )


def _draw_too_small(buffer: Buffer, view: View, size: Size) -> None:
    """Ask for a larger terminal."""
    canvas = view.canvas
    need = needed(canvas, halved=True)
    texts = [
        ("Terminal too small", "accent"),
        (f"Need {need.columns}x{need.rows}, have {size.columns}x{size.rows}", "text"),
        (f"for a field of {canvas.width}x{canvas.height} cells", "dim"),
        ("Esc menu  Ctrl-Q quit" if showing(view, size) == "too small" else "Ctrl-Q quit", "dim"),
    ]
    lines = [(line, ink) for text, ink in texts for line in wrap(text, size.columns)]
    for y, (line, ink) in enumerate(lines, start=max(0, (size.rows - len(lines)) // 2)):
        _write_centred(buffer, size, y, line, Style(ink))


def _write_centred(buffer: Buffer, size: Size, y: int, text: str, style: Style) -> None:
    buffer.write(_line_start(buffer, size, y, width(text)), y, text, style)


def _line_start(buffer: Buffer, size: Size, y: int, length: int) -> int:
    """Where a line begins: in the middle, or as near as keeps it clear of a crash in its row."""
    middle = (size.columns - length) // 2
    taken = [x for x, row in buffer.glyphs if row == y]
    if not taken:
        return middle
    free = []
    for x in range(size.columns - length + 1):
        if not any(x <= column < x + length for column in taken):
            free.append(x)
    return min(free, key=lambda x: abs(x - middle), default=middle)
