"""Draws a panel in characters."""

from dataclasses import replace

from glsnake.art.tiles import Tile
from glsnake.terminal.pictures import draw_picture, icon_glyphs, picture_size
from glsnake.terminal.sheet import Sheet, Style, clip, width
from glsnake.ui.drawing import Box
from glsnake.ui.panel import Item, Panel, icon
from glsnake.ui.panel_plan import Metrics, Plan, Slot, plan

_HEIGHTS = dict.fromkeys(("heading", "text", "rows", "cards", "pictured", "buttons", "stacked"), 1)
_HEIGHTS |= {"title": 0, "number": 3}
CHARACTERS = Metrics(1, 2, tuple(_HEIGHTS.items()), (3, 1), (1, 1), 1, picture_size)

_FRAMES = {True: "╭─╮│╰╯", False: "+-+|++"}
_FRAME = Style("border", "panel")
# Three pixels by five, from the top. A character holds two, one above the other.
_DIGITS = {
    "0": "75557", "1": "26227", "2": "71747", "3": "71717", "4": "55711", "5": "74717",
    "6": "74757", "7": "71111", "8": "75757", "9": "75717", ":": "02020", ".": "00002",
    "/": "11244",
}  # fmt: skip


def plan_panel(panel: Panel, columns: int, rows: int) -> Plan:
    return plan(panel, CHARACTERS, columns, rows)


def draw_panel(sheet: Sheet, panel: Panel, laid: Plan, x: int, y: int) -> None:
    if panel.place != "bar":
        _draw_frame(sheet, panel.title, laid, Box(x, y, laid.width, laid.height))
    else:
        for row in range(y, y + laid.height):
            sheet.write(x - 1, row, " " * (laid.width + 2), _FRAME)
    for slot in laid.slots:
        box, item = slot.box._replace(x=x + slot.box.x, y=y + slot.box.y), slot.item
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
            _draw_label(sheet, item, line, style, not item.is_table_row)


def _draw_frame(sheet: Sheet, title: str, laid: Plan, box: Box) -> None:
    top_left, across, top_right, side, bottom_left, bottom_right = list(_FRAMES[sheet.look.unicode])
    inside, bottom = box.width - 2, box.bottom - 1
    sheet.write(box.x, box.y, top_left + across * inside + top_right, _FRAME)
    for y in range(box.y + 1, bottom):
        sheet.write(box.x, y, side + " " * inside + side, _FRAME)
    sheet.write(box.x, bottom, bottom_left + across * inside + bottom_right, _FRAME)
    if title:
        title = f" {clip(title, inside - 4)} "
        x = box.x + (box.width - width(title)) // 2
        sheet.write(x, box.y, title, Style("accent", "panel", bold=True))
    if laid.pages > 1:
        pages = f" {laid.page}/{laid.pages} more "
        sheet.write(box.right - len(pages) - 2, bottom, pages, Style("accent", "panel"))


def _draw_choice(sheet: Sheet, slot: Slot, line: Box, selected: bool) -> None:
    """Signs mark the selection and the buttons too, for a terminal with no colours."""
    item, is_row = slot.item, slot.kind == "rows"
    paper = "card" if sheet.look.rich and not is_row else "panel"
    style = Style("accent", "panel", solid=True) if selected else Style(item.ink, paper)
    line = line._replace(x=line.x - 2, width=line.width + 4) if is_row else line
    ends = "><" if selected else "  " if is_row or sheet.look.rich else "[]"
    sheet.write(line.x, line.y, ends[0].ljust(line.width - 1) + (" " if is_row else ends[1]), style)
    if slot.trail:
        sheet.write(line.x - 1, line.y, "-", Style("accent", "panel"))
    if slot.kind in ("stacked", "icons"):
        item = Item(item.text, on=item.on)
    if item.on or (item.icon and item.icon.shape == "icon"):
        item = replace(item, icon=icon("tick") if item.on else None)  # Its word is enough.
    inset = 2 if is_row else 1
    inner = line._replace(x=line.x + inset, width=line.width - 2 * inset)
    if slot.kind == "cards":
        item = next((i for i in item.ever_plainer() if _length(i) <= inner.width), item)
    spread = is_row or (slot.kind == "cards" and bool(item.icon or item.value))
    _draw_label(sheet, item, inner, style, centred=not spread)


def _length(item: Item) -> int:
    return width(f"{item.text} {'*' * len(item.badges)} {item.value}".replace("  ", " ").strip())


def _draw_label(sheet: Sheet, item: Item, line: Box, style: Style, centred: bool) -> None:
    def symbol(tile: Tile) -> tuple[str, Style]:
        glyphs, own = icon_glyphs(tile, style.paper, sheet.look)
        return glyphs, style if style.solid and tile.text else own

    lead = [symbol(item.icon)] if item.icon else []
    lead = [*lead, (" ", style)] if lead and lead[0][0] else []
    badges = [*map(symbol, item.badges)]
    room = line.width - sum(width(glyphs) for glyphs, _ in (*lead, *badges))
    value = f"< {item.value} >" if item.adjust else item.value
    keyed = style._replace(ink="accent", bold=True) if item.key and not style.solid else style
    value = clip(value, max(room // 2, room - width(item.text) - bool(item.text)))
    words = clip(item.text, room - width(value) - bool(value))
    spare = max(0, room - width(words) - width(value))
    after = min(spare, bool(value) and any(glyphs for glyphs, _ in badges))
    between = min(spare - after, bool(words and (value or badges))) if centred else spare - after
    x = line.x + (spare - between - after) // 2
    for part, look in (
        *lead,
        (words + " " * between, style),
        *badges,
        (" " * after + value, keyed),
    ):
        sheet.write(x, line.y, part, look)
        x += width(part)


def _draw_number(sheet: Sheet, item: Item, box: Box) -> None:
    """In large digits where there are the glyphs and the room, with its badges beside it."""
    lines = ["", item.text, ""]
    label, _, figure = item.value.rpartition(" ")
    aside = Item(label or figure, icon=item.badges[0]) if item.value else Item(badges=item.badges)
    tail = (max(len(label), len(figure)) + 2 * len(item.badges) + 2) * bool(item.badges)
    if sheet.look.unicode and {*item.text} <= {*_DIGITS}:
        large = [" ".join(_blocks(digit, row) for digit in item.text) for row in (0, 2, 4)]
        lines = large if len(large[0]) + tail <= box.width else lines
    x, style = box.x + (box.width - len(lines[1]) - tail) // 2, Style("text", "panel")
    for y, line in enumerate(lines, box.y):
        for column, character in enumerate(line, x):  # Singly, a full block has no seam.
            sheet.write(column, y, character, Style(item.ink, "panel", bold=True))
    beside = Box(x + len(lines[1]) + 2, box.y + (not label), max(0, tail - 2), 1)
    _draw_label(sheet, aside, beside, style, centred=not item.value)
    if label:
        sheet.write(beside.x + 2, beside.y + 1, figure, style)


def _blocks(digit: str, row: int) -> str:
    upper, lower = map(int, (_DIGITS[digit] + "0")[row : row + 2])
    bits = (1,) if digit in ":." else (2, 1, 0)
    return "".join(" ▄▀█"[2 * (upper >> bit & 1) + (lower >> bit & 1)] for bit in bits)
