"""Draws a panel: a menu, or a few lines to read."""

from glsnake.terminal.glyphs import whole
from glsnake.terminal.sheet import Sheet, Style, clip, width
from glsnake.ui.drawing import Box
from glsnake.ui.view import COLUMNS, Panel, Row

MARGIN = 3
"""Columns on each side of the text: the frame, and room for the pointer."""
FEWEST_ROWS = 3
ICON_COLUMNS = 3

_FRAMES = {True: "┌─┐│└┘", False: "+-+|++"}
_MORE = {True: "↑↓", False: "^v"}
_FRAME = Style("border", "panel")
_TITLE = Style("accent", "panel", bold=True)


def panel_width(panel: Panel) -> int:
    texts = (panel.title, *panel.notes, *(f"{row.text}  {row.value}".strip() for row in panel.rows))
    return min(COLUMNS, max(panel.columns, *map(width, texts))) + 2 * MARGIN


def panel_height(panel: Panel) -> int:
    gap = 1 if panel.rows and panel.notes else 0
    return max(1, len(panel.rows) + gap + len(panel.notes)) + 2


def least_height(panel: Panel) -> int:
    """A menu can be read a page at a time. Other panels cannot."""
    paged = 0 if panel.selected is None else max(0, len(panel.rows) - FEWEST_ROWS)
    return panel_height(panel) - paged


def draw_panel(sheet: Sheet, panel: Panel, box: Box) -> None:
    """Fill the box. If it is low, the rows are paged; if it is very low, the notes go."""
    inside, columns = box.height - 2, box.width - 2 * MARGIN
    notes = panel.notes if box.height >= least_height(panel) or not panel.rows else ()
    room = inside - len(notes) - bool(notes)
    page = panel.visible(room) if panel.rows else range(0)
    _draw_frame(sheet, box, page.start > 0, page.stop < len(panel.rows))
    if panel.title:
        title = f" {clip(panel.title, columns)} "
        y = box.y if panel.rows or panel.notes else box.y + 1
        sheet.write(box.x + (box.width - width(title)) // 2, y, title, _TITLE)
    for y, number in enumerate(page, start=box.y + 1):
        line = Box(box.x + MARGIN, y, columns, 1)
        _draw_row(sheet, panel.rows[number], line, number == panel.selected)
    for y, note in enumerate(notes[:inside], start=box.y + 1 + max(0, inside - len(notes))):
        sheet.write(box.x + MARGIN, y, clip(note, columns), Style("dim", "panel"))


def _draw_frame(sheet: Sheet, box: Box, more_above: bool, more_below: bool) -> None:
    top_left, across, top_right, side, bottom_left, bottom_right = list(_FRAMES[sheet.look.unicode])
    inside, bottom = box.width - 2, box.y + box.height - 1
    sheet.write(box.x, box.y, top_left + across * inside + top_right, _FRAME)
    for y in range(box.y + 1, bottom):
        sheet.write(box.x, y, side + " " * inside + side, _FRAME)
    sheet.write(box.x, bottom, bottom_left + across * inside + bottom_right, _FRAME)
    if more_above or more_below:
        up, down = list(_MORE[sheet.look.unicode])
        more = f" {up * more_above}{down * more_below} more "
        sheet.write(box.x + box.width - len(more) - 2, bottom, more, Style("accent", "panel"))


def _draw_row(sheet: Sheet, row: Row, line: Box, selected: bool) -> None:
    style = Style("accent", "panel", solid=True) if selected else Style(row.ink, "panel")
    if selected:
        sheet.write(line.x - 2, line.y, ">".ljust(line.width + 4), style)
    indent = ICON_COLUMNS if row.icon else 0
    if row.icon:
        sheet.write(line.x, line.y, *whole(row.icon, "panel", sheet.look))
    room = line.width - indent
    value = clip(row.value, max(room // 2, room - width(row.text) - 1))
    text = clip(row.text, room - width(value) - bool(value))
    sheet.write(line.x + indent, line.y, text, style)
    sheet.write(line.x + line.width - width(value), line.y, value, style)
