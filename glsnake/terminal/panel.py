"""Draws a panel in characters."""

from dataclasses import replace
from functools import cache, partial

from glsnake.art.tiles import Tile
from glsnake.terminal.buffer import Buffer, Style, width
from glsnake.terminal.pictures import draw_picture, icon_glyphs, picture_size
from glsnake.ui.drawing import Box
from glsnake.ui.panel import Item, Panel, icon
from glsnake.ui.panel_plan import Metrics, Plan, Slot, plan
from glsnake.ui.view import clip

_HEIGHTS = {
    "title": 0,  # It stands in the frame.
    "number": 3,
    "heading": 1,
    "text": 1,
    "rows": 1,
    "cards": 1,
    "pictured": 1,
    "thumbnails": 1,
    "buttons": 1,
    "stacked": 1,
}
CHARACTERS = Metrics(
    letter=1,
    icon=2,
    heights=tuple(_HEIGHTS.items()),
    padding=(3, 1),
    gap=(1, 1),
    inset=1,
    picture=partial(picture_size, 1),
)

_UNICODE_FRAME = ("╭", "─", "╮", "│", "╰", "╯")
_ASCII_FRAME = ("+", "-", "+", "|", "+", "+")
_FRAME = Style("border", "panel")
_LARGE_DIGITS = {
    "0": ("█▀█", "█ █", "▀▀▀"),
    "1": ("▄█ ", " █ ", "▀▀▀"),
    "2": ("▀▀█", "█▀▀", "▀▀▀"),
    "3": ("▀▀█", "▀▀█", "▀▀▀"),
    "4": ("█ █", "▀▀█", "  ▀"),
    "5": ("█▀▀", "▀▀█", "▀▀▀"),
    "6": ("█▀▀", "█▀█", "▀▀▀"),
    "7": ("▀▀█", "  █", "  ▀"),
    "8": ("█▀█", "█▀█", "▀▀▀"),
    "9": ("█▀█", "▀▀█", "▀▀▀"),
    ":": ("▄", "▄", " "),
    ".": (" ", " ", "▀"),
    "/": ("  █", "▄▀ ", "▀  "),
}
"""The top, middle and bottom line of each."""


def metrics_for(panel: Panel, columns: int, rows: int) -> Metrics:
    """A menu's pictures grow with the screen. Any other panel leaves the room to the field."""
    halves = min(2 * columns // 80, 2 * rows // 24) if panel.dims else 2
    return _grown(max(2, halves) / 2)


@cache
def _grown(growth: float) -> Metrics:
    return CHARACTERS._replace(picture=partial(picture_size, growth))


def plan_panel(panel: Panel, columns: int, rows: int) -> Plan:
    return plan(panel, CHARACTERS, columns, rows)


def draw_panel(buffer: Buffer, panel: Panel, layout: Plan, x: int, y: int) -> None:
    if panel.place != "bar":
        _draw_frame(buffer, panel.title, layout, Box(x, y, layout.width, layout.height))
    else:
        for row in range(y, y + layout.height):
            buffer.write(x - 1, row, " " * (layout.width + 2), _FRAME)
    for slot in layout.slots:
        item = slot.item
        box = slot.box._replace(x=x + slot.box.x, y=y + slot.box.y)
        if slot.kind == "title" or item == Item():
            continue
        if slot.kind == "picture" or slot.picture:
            draw_picture(buffer, item, box._replace(height=slot.picture or box.height))
        line = box._replace(y=box.bottom - 1, height=1)
        if slot.choice is not None:
            _draw_choice(buffer, slot, line, slot.choice == panel.selected)
        elif slot.kind == "number":
            _draw_number(buffer, item, box)
        elif slot.kind != "picture":
            style = Style(item.ink, "panel", bold=slot.kind == "heading")
            _draw_label(buffer, item, line, style, centred=not item.is_table_row)


def _draw_frame(buffer: Buffer, title: str, layout: Plan, box: Box) -> None:
    frame = _UNICODE_FRAME if buffer.capabilities.unicode else _ASCII_FRAME
    top_left, across, top_right, side, bottom_left, bottom_right = frame
    inside = box.width - 2
    bottom = box.bottom - 1
    buffer.write(box.x, box.y, top_left + across * inside + top_right, _FRAME)
    for y in range(box.y + 1, bottom):
        buffer.write(box.x, y, side + " " * inside + side, _FRAME)
    buffer.write(box.x, bottom, bottom_left + across * inside + bottom_right, _FRAME)
    if title:
        title = f" {clip(title, inside - 4, width)} "
        x = box.x + (box.width - width(title)) // 2
        buffer.write(x, box.y, title, Style("accent", "panel", bold=True))
    if layout.pages > 1:
        pages = f" {layout.page}/{layout.pages} more "
        buffer.write(box.right - len(pages) - 2, bottom, pages, Style("accent", "panel"))


def _draw_choice(buffer: Buffer, slot: Slot, line: Box, selected: bool) -> None:
    """Signs mark the selection and the buttons too, for a terminal with no colours."""
    if selected:
        style = Style("accent", "panel", solid=True)
    elif slot.kind != "rows" and buffer.capabilities.rich:
        style = Style(slot.item.ink, "card")
    else:
        style = Style(slot.item.ink, "panel")
    if slot.kind == "rows":
        _draw_row(buffer, slot, line, style, selected)
    elif slot.kind == "thumbnails":
        buffer.write(line.x, line.y, (">" if selected else "").ljust(line.width), style)
        label = line._replace(x=line.x + 1, width=line.width - 1)
        _draw_label(buffer, slot.item, label, style, centred=False)
    else:
        _draw_button(buffer, slot, line, style, selected)


def _draw_row(buffer: Buffer, slot: Slot, line: Box, style: Style, selected: bool) -> None:
    """Its background reaches two columns into the panel's padding on each side."""
    sign = ">" if selected else " "
    buffer.write(line.x - 2, line.y, sign.ljust(line.width + 4), style)
    _draw_label(buffer, _without_pictograms(slot.item), line, style, centred=False)


def _draw_button(buffer: Buffer, slot: Slot, line: Box, style: Style, selected: bool) -> None:
    """A button or a card."""
    if selected:
        left, right = ">", "<"
    elif buffer.capabilities.rich:
        left, right = " ", " "
    else:
        left, right = "[", "]"
    buffer.write(line.x, line.y, left.ljust(line.width - 1) + right, style)
    if slot.trail:
        buffer.write(line.x - 1, line.y, "-", Style("accent", "panel"))
    item = slot.item
    if slot.kind in ("stacked", "icons"):
        item = Item(item.text, on=item.on)
    item = _without_pictograms(item)
    inside = line._replace(x=line.x + 1, width=line.width - 2)
    centred = True
    if slot.kind == "cards":
        item = next(
            (plain for plain in item.ever_plainer() if _length(plain) <= inside.width), item
        )
        centred = not (item.icon or item.value)
    _draw_label(buffer, item, inside, style, centred)


def _without_pictograms(item: Item) -> Item:
    """The word is enough for an interface's icon. One that is switched on gets a tick."""
    if item.on:
        return replace(item, icon=icon("tick"))
    if item.icon and item.icon.shape == "icon":
        return replace(item, icon=None)
    return item


def _length(item: Item) -> int:
    stars = "*" * len(item.badges)
    return width(f"{item.text} {stars} {item.value}".replace("  ", " ").strip())


def _draw_label(buffer: Buffer, item: Item, line: Box, style: Style, centred: bool) -> None:
    """The icon, the text, the badges and the value: together in the middle, or spread out."""
    lead = []
    if item.icon:
        glyphs, icon_style = _symbol(buffer, item.icon, style)
        if glyphs:
            lead = [(glyphs, icon_style), (" ", style)]
    badges = [_symbol(buffer, badge, style) for badge in item.badges]
    room = line.width - sum(width(glyphs) for glyphs, _ in lead + badges)

    # The value may take half of the room, or more if the text leaves it.
    value = f"< {item.value} >" if item.adjust else item.value
    value = clip(value, max(room // 2, room - _width_with_space(item.text)), width)
    words = clip(item.text, room - _width_with_space(value), width)

    spare = max(0, room - width(words) - width(value))
    if spare and value and any(glyphs for glyphs, _ in badges):
        value = " " + value
        spare -= 1
    if not centred:
        gap = spare
    elif spare and words and (value or badges):
        gap = 1
    else:
        gap = 0

    value_style = style
    if item.key and not style.solid:
        value_style = style._replace(ink="accent", bold=True)
    x = line.x + (spare - gap) // 2
    for text, text_style in [*lead, (words + " " * gap, style), *badges, (value, value_style)]:
        buffer.write(x, line.y, text, text_style)
        x += width(text)


def _symbol(buffer: Buffer, tile: Tile, label_style: Style) -> tuple[str, Style]:
    """An icon's characters, in its own colour unless it is a sign on the selected line."""
    glyphs, own_style = icon_glyphs(tile, label_style.paper, buffer.capabilities, buffer.theme)
    if label_style.solid and tile.text:
        return glyphs, label_style
    return glyphs, own_style


def _width_with_space(text: str) -> int:
    return width(text) + 1 if text else 0


def _draw_number(buffer: Buffer, item: Item, box: Box) -> None:
    """In large digits where there are the glyphs and the room, with its badges beside it."""
    aside_width = 2 * len(item.badges) + 2 if item.badges else 0
    lines = ["", item.text, ""]
    if buffer.capabilities.unicode and all(digit in _LARGE_DIGITS for digit in item.text):
        large = [" ".join(_LARGE_DIGITS[digit][row] for digit in item.text) for row in range(3)]
        if len(large[0]) + aside_width <= box.width:
            lines = large
    number_width = len(lines[1])
    x = box.x + (box.width - number_width - aside_width) // 2
    for y, line in enumerate(lines, box.y):
        for column, character in enumerate(line, x):  # Singly, a full block has no seam.
            buffer.write(column, y, character, Style(item.ink, "panel", bold=True))

    middle = Box(x + number_width + 2, box.y + 1, max(0, aside_width - 2), 1)
    _draw_label(buffer, Item(badges=item.badges), middle, Style("text", "panel"), centred=True)
