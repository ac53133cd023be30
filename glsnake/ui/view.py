"""All that a front end is shown: tiles, two lines of text and a panel."""

import textwrap
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from glsnake.art.decor import Decor
from glsnake.art.themes import Theme
from glsnake.art.tiles import Tile
from glsnake.rules.geometry import Cell
from glsnake.ui.canvas import Canvas
from glsnake.ui.drawing import Box

COLUMNS = 36
"""The widest that a panel's text gets, in characters."""


class Text(NamedTuple):
    text: str
    ink: str = "text"


class Marker(NamedTuple):
    """Points at a cell, however small cells are. A crash may lie one cell outside the field."""

    kind: Literal["beacon", "crash", "cursor"]
    cell: Cell
    ink: str = "accent"
    label: str = ""


class Row(NamedTuple):
    text: str
    value: str = ""
    """Shown at the right."""
    ink: str = "text"
    icon: Tile | None = None
    adjustable: bool = False
    """Whether a click on the left half of the value turns it back."""


class Panel(NamedTuple):
    """A box of text above the field. It keeps clear of the first marker."""

    title: str
    rows: tuple[Row, ...] = ()
    selected: int | None = None
    notes: tuple[str, ...] = ()
    """Dim lines below the rows; they do not scroll."""
    docked: bool = False
    """Whether it sits below the field, which shrinks so that all of it shows."""

    @property
    def columns(self) -> int:
        if self.selected is not None:
            return COLUMNS
        rows = (
            len(row.text) + (len(row.value) + 2 if row.value else 0) + (3 if row.icon else 0)
            for row in self.rows
        )
        return min(COLUMNS, max([len(self.title), *rows, *map(len, self.notes)]))

    def visible(self, room: int) -> range:
        """The rows to show when only so many fit: the page that holds the selected one."""
        room = max(1, min(room, len(self.rows)))
        first = min((self.selected or 0) // room * room, len(self.rows) - room)
        return range(max(0, first), first + room)


@dataclass
class View:
    theme: Theme
    canvas: Canvas
    status: list[Text] = field(default_factory=list)
    """Above the field, the most important first."""
    hint: str = ""
    """Below the field."""
    markers: list[Marker] = field(default_factory=list)
    panel: Panel | None = None
    lively: bool = False
    """Whether a game is moving, which the player must be able to see."""
    window: tuple[int, int] | None = None
    """The size that was asked for, in pixels."""
    fullscreen: bool = False
    colour: str = ""
    pattern: str = "smooth"
    """Those of the first snake."""

    @property
    def decor(self) -> Decor:
        return Decor(self.theme, self.canvas.scenery, self.colour, self.pattern)


def place(width: int, height: int, area: Box, avoid: Box | None) -> Box:
    """Where a panel goes: as near the middle of the area as leaves `avoid` uncovered."""
    spare_x, spare_y = max(0, area.width - width), max(0, area.height - height)
    eighths = sorted(
        ((x, y) for x in range(9) for y in range(9)),
        key=lambda at: 3 * abs(at[0] - 4) + abs(at[1] - 4),
    )
    spots = [
        Box(area.x + spare_x * x // 8, area.y + spare_y * y // 8, width, height) for x, y in eighths
    ]
    return next((spot for spot in spots if not avoid or not spot.overlaps(avoid)), spots[0])


def fit(parts: list[Text], columns: int) -> list[Text]:
    """As many parts of the status line as fit, two spaces apart."""
    shown = list(parts)
    while len(shown) > 1 and sum(len(part.text) + 2 for part in shown) - 2 > columns:
        shown.pop()
    return [Text(clip(part.text, columns), part.ink) for part in shown]


def clip(text: str, columns: int) -> str:
    return text if len(text) <= columns else (text[: max(0, columns - 2)] + "..")[: max(0, columns)]


def wrap(text: str) -> list[str]:
    """Break text into a panel's lines."""
    return textwrap.wrap(text, COLUMNS)
