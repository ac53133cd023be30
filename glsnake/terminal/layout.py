"""Where the field goes on a screen of a given size, and at which scale."""

from math import ceil
from typing import Literal, NamedTuple

from glsnake.rules.geometry import Cell
from glsnake.terminal.buffer import Place
from glsnake.terminal.large import zoom_within
from glsnake.terminal.panel import plan_panel
from glsnake.ui.canvas import Canvas
from glsnake.ui.drawing import Box
from glsnake.ui.panel import Panel
from glsnake.ui.panel_plan import Plan
from glsnake.ui.view import View


class Size(NamedTuple):
    """Of the screen, in characters."""

    columns: int
    rows: int


SMALLEST_MENU = Size(20, 7)
SMALLEST_CARD = Size(26, 9)


class Layout(NamedTuple):
    """The field's place and scale on the screen."""

    field: Box
    """In characters, without the border."""
    halved: bool
    """Whether a cell is half a character high."""
    zoom: int = 1
    """If not, how many rows it takes. It takes twice as many columns."""

    def place(self, cell: Cell) -> Place:
        """The cell's first character."""
        x, y = cell
        if self.halved:
            return self.field.x + x, self.field.y + y // 2
        return self.field.x + 2 * self.zoom * x, self.field.y + self.zoom * y

    def box(self, cell: Cell) -> Box:
        """All of the cell's characters."""
        return Box(*self.place(cell), 1 if self.halved else 2 * self.zoom, self.zoom)


def largest_field(size: Size) -> tuple[int, int]:
    """In cells, at two columns a cell and with the whole border."""
    return (size.columns - 2) // 2, size.rows - 2


def needed(canvas: Canvas, halved: bool) -> Size:
    """The screen that a field takes. The top and bottom borders can hold the status and the hint;
    the side borders can be done without, which is how 40 cells fit in 80 columns.
    """
    if halved:
        return Size(canvas.width, ceil(canvas.height / 2) + 2)
    return Size(2 * canvas.width, canvas.height + 2)


def arrange(view: View, size: Size) -> Layout | None:
    """The best layout that fits, with the field and any docked panel in the middle."""
    # Each choice says whether cells are halved, and how many rows are kept free below the field.
    choices = [(False, 0), (True, 0)]
    if view.panel and view.panel.docked:
        spare_rows = size.rows - needed(view.canvas, halved=True).rows
        # One more row is for the hint.
        whole = plan_panel(view.panel, size.columns, size.rows).height + 1
        least = plan_panel(view.panel, size.columns, spare_rows - 1).height + 1
        choices = [(False, whole), (True, whole), (True, least)]
    for halved, below in choices:
        columns, rows = needed(view.canvas, halved)
        if columns <= size.columns and rows + below <= size.rows:
            zoom = (
                1 if halved else zoom_within(view.canvas, size.columns - 2, size.rows - below - 2)
            )
            width, height = zoom * columns, zoom * (rows - 2)
            x = (size.columns - width) // 2
            y = (size.rows - height - below + 1) // 2
            field = _aside_for_a_card(Box(x, y, width, height), view.panel, size)
            return Layout(field, halved, zoom)
    return None


def _aside_for_a_card(field: Box, panel: Panel | None, size: Size) -> Box:
    """A field that cannot hold an end card moves left, if that makes room for the card."""
    if not panel or panel.place != "card":
        return field
    card, spare = plan_panel(panel, *size), size.columns - field.width - 2
    if _holds(field, card) or spare < SMALLEST_CARD.columns:
        return field
    return field._replace(x=1 + max(0, spare - card.width) // 2)


def room_for_card(panel: Panel, field: Box, screen: Box) -> Box:
    """Beside the field if that has moved, or else within its border, unless that is too small."""
    beside = screen._replace(x=field.right + 1, width=screen.right - field.right - 1)
    fits = _holds(field, plan_panel(panel, screen.width, screen.height))
    if panel.place == "card" and not fits and beside.width >= SMALLEST_CARD.columns:
        return beside
    if field.width >= SMALLEST_CARD.columns and field.height >= SMALLEST_CARD.rows:
        return field
    return beside if beside.width >= SMALLEST_CARD.columns else screen


def _holds(field: Box, card: Plan) -> bool:
    return card.width <= field.width and card.height <= field.height


def showing(view: View, size: Size) -> Literal["field", "panel", "too small", "nothing"]:
    """What there is room for: the field, a menu by itself, or only a request for more room."""
    if arrange(view, size):
        return "field"
    if size.columns < SMALLEST_MENU.columns or size.rows < SMALLEST_MENU.rows:
        return "nothing"
    # Any other panel is about the field.
    return "panel" if view.panel and (view.panel.dims or view.panel.docked) else "too small"
