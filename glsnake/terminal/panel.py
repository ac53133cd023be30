"""Draws a panel in characters."""

from dataclasses import replace

from glsnake.art.tiles import Tile
from glsnake.terminal.pictures import draw_picture, icon_glyphs, picture_size
from glsnake.terminal.sheet import Sheet, Style, width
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
    picture=picture_size,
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


def plan_panel(panel: Panel, columns: int, rows: int) -> Plan:
    return plan(panel, CHARACTERS, columns, rows)


def draw_panel(sheet: Sheet, panel: Panel, layout: Plan, x: int, y: int) -> None:
    if panel.place != "bar":
        _draw_frame(sheet, panel.title, layout, Box(x, y, layout.width, layout.height))
    else:
        for row in range(y, y + layout.height):
            sheet.write(x - 1, row, " " * (layout.width + 2), _FRAME)
    for slot in layout.slots:
        item = slot.item
        box = slot.box._replace(x=x + slot.box.x, y=y + slot.box.y)
        if slot.kind == "title" or item == Item():
            continue
        if slot.kind == "picture" or slot.picture:
            draw_picture(sheet, item, box._replace(height=slot.picture or box.height))
        line = box._replace(y=box.bottom - 1, height=1)
        if slot.choice is not None:
            _draw_choice(sheet, slot, line, slot.choice == panel.selected)
        elif slot.kind == "number":
            _draw_number(sheet, item, box)
        elif slot.kind != "picture":
            style = Style(item.ink, "panel", bold=slot.kind == "heading")
            _draw_label(sheet, item, line, style, centred=not item.is_table_row)


def _draw_frame(sheet: Sheet, title: str, layout: Plan, box: Box) -> None:
    frame = _UNICODE_FRAME if sheet.look.unicode else _ASCII_FRAME
    top_left, across, top_right, side, bottom_left, bottom_right = frame
    inside = box.width - 2
    bottom = box.bottom - 1
    sheet.write(box.x, box.y, top_left + across * inside + top_right, _FRAME)
    for y in range(box.y + 1, bottom):
        sheet.write(box.x, y, side + " " * inside + side, _FRAME)
    sheet.write(box.x, bottom, bottom_left + across * inside + bottom_right, _FRAME)
    if title:
        title = f" {clip(title, inside - 4, width)} "
        x = box.x + (box.width - width(title)) // 2
        sheet.write(x, box.y, title, Style("accent", "panel", bold=True))
    if layout.pages > 1:
        pages = f" {layout.page}/{layout.pages} more "
        sheet.write(box.right - len(pages) - 2, bottom, pages, Style("accent", "panel"))


def _draw_choice(sheet: Sheet, slot: Slot, line: Box, selected: bool) -> None:
    """Signs mark the selection and the buttons too, for a terminal with no colours."""
    if selected:
        style = Style("accent", "panel", solid=True)
    elif slot.kind != "rows" and sheet.look.rich:
        style = Style(slot.item.ink, "card")
    else:
        style = Style(slot.item.ink, "panel")
    if slot.kind == "rows":
        _draw_row(sheet, slot, line, style, selected)
    else:
        _draw_button(sheet, slot, line, style, selected)


def _draw_row(sheet: Sheet, slot: Slot, line: Box, style: Style, selected: bool) -> None:
    """Its background reaches two columns into the panel's padding on each side."""
    sign = ">" if selected else " "
    sheet.write(line.x - 2, line.y, sign.ljust(line.width + 4), style)
    _draw_label(sheet, _without_pictograms(slot.item), line, style, centred=False)


def _draw_button(sheet: Sheet, slot: Slot, line: Box, style: Style, selected: bool) -> None:
    """A button or a card."""
    if selected:
        left, right = ">", "<"
    elif sheet.look.rich:
        left, right = " ", " "
    else:
        left, right = "[", "]"
    sheet.write(line.x, line.y, left.ljust(line.width - 1) + right, style)
    if slot.trail:
        sheet.write(line.x - 1, line.y, "-", Style("accent", "panel"))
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
    _draw_label(sheet, item, inside, style, centred)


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


def _draw_label(sheet: Sheet, item: Item, line: Box, style: Style, centred: bool) -> None:
    """The icon, the text, the badges and the value: together in the middle, or spread out."""
    lead = []
    if item.icon:
        glyphs, icon_style = _symbol(sheet, item.icon, style)
        if glyphs:
            lead = [(glyphs, icon_style), (" ", style)]
    badges = [_symbol(sheet, badge, style) for badge in item.badges]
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
        sheet.write(x, line.y, text, text_style)
        x += width(text)


def _symbol(sheet: Sheet, tile: Tile, label_style: Style) -> tuple[str, Style]:
    """An icon's characters, in its own colour unless it is a sign on the selected line."""
    glyphs, own_style = icon_glyphs(tile, label_style.paper, sheet.look)
    if label_style.solid and tile.text:
        return glyphs, label_style
    return glyphs, own_style


def _width_with_space(text: str) -> int:
    return width(text) + 1 if text else 0


def _draw_number(sheet: Sheet, item: Item, box: Box) -> None:
    """In large digits where there are the glyphs and the room, with its badges beside it."""
    # A value of several words takes two lines, with its last word on the second.
    first_words, _, last_word = item.value.rpartition(" ")
    aside_width = 0
    if item.badges:
        aside_width = max(len(first_words), len(last_word)) + 2 * len(item.badges) + 2

    lines = ["", item.text, ""]
    if sheet.look.unicode and all(digit in _LARGE_DIGITS for digit in item.text):
        large = [" ".join(_LARGE_DIGITS[digit][row] for digit in item.text) for row in range(3)]
        if len(large[0]) + aside_width <= box.width:
            lines = large
    number_width = len(lines[1])
    x = box.x + (box.width - number_width - aside_width) // 2
    for y, line in enumerate(lines, box.y):
        for column, character in enumerate(line, x):  # Singly, a full block has no seam.
            sheet.write(column, y, character, Style(item.ink, "panel", bold=True))

    style = Style("text", "panel")
    middle = Box(x + number_width + 2, box.y + 1, max(0, aside_width - 2), 1)
    if not item.value:
        _draw_label(sheet, Item(badges=item.badges), middle, style, centred=True)
    elif not first_words:
        _draw_label(sheet, Item(last_word, icon=item.badges[0]), middle, style, centred=False)
    else:
        top = middle._replace(y=box.y)
        _draw_label(sheet, Item(first_words, icon=item.badges[0]), top, style, centred=False)
        sheet.write(middle.x + 2, middle.y, last_word, style)
