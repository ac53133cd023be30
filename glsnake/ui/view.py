"""All that a front end is shown: tiles, two lines of text and a panel."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from glsnake.art.decor import Decor
from glsnake.art.themes import Theme
from glsnake.art.tiles import Tile
from glsnake.rules.geometry import Cell
from glsnake.ui.canvas import Canvas
from glsnake.ui.panel import Panel


class Text(NamedTuple):
    """A part of the status: words, and pictures that stand for them in a window."""

    text: str
    ink: str = "text"
    icons: tuple[Tile, ...] = ()
    figure: str | None = None
    """Shown after the icons, in place of the words."""
    share: float | None = None
    """How full a gauge is, 0 to 1."""
    aside: bool = False
    """Whether it stands at the right."""
    key: str = ""
    """What a click on it presses."""
    caption: str = ""
    """Words for the picture bar alone."""


class Timeline(NamedTuple):
    """How far a replay has got."""

    share: float
    playing: bool
    speed: float
    breaks: tuple[float, ...] = ()
    """Where each later game begins."""


class Marker(NamedTuple):
    """Points at a cell, however small cells are. A crash may lie one cell outside the field."""

    kind: Literal["beacon", "crash", "cursor"]
    cell: Cell
    ink: str = "accent"
    label: str = ""


@dataclass
class View:
    """One moment of the game, with nothing in it that belongs to a window or a terminal."""

    theme: Theme
    canvas: Canvas
    status: list[Text] = field(default_factory=list)
    """Above the field, the most important first."""
    hint: str = ""
    """Below the field."""
    markers: list[Marker] = field(default_factory=list)
    panel: Panel | None = None
    dock: Panel | None = None
    """The toolbar that the field leaves room for, even while a menu has taken its place."""
    lively: bool = False
    """Whether a game is moving, which the player must be able to see."""
    window: tuple[int, int] | None = None
    """The size that was asked for, in pixels."""
    shape: tuple[int, int] | None = None
    """Failing that, the field in cells that the window should suit."""
    fullscreen: bool = False
    colour: str = ""
    pattern: str = "smooth"
    """Those of the first snake."""
    motion: str = "off"
    count: str = ""
    """A countdown, large over the field."""
    timeline: Timeline | None = None

    @property
    def decor(self) -> Decor:
        return Decor(self.theme, self.canvas.scenery, self.colour, self.pattern)


def fit(parts: list[Text], columns: int) -> list[Text]:
    """As many parts of the status bar as fit, two spaces apart."""
    shown = [part for part in parts if part.text]
    while len(shown) > 1 and sum(len(part.text) + 2 for part in shown) - 2 > columns:
        shown.pop()
    return [Text(clip(part.text, columns), part.ink) for part in shown]


def clip(text: str, columns: int) -> str:
    return text if len(text) <= columns else (text[: max(0, columns - 2)] + "..")[: max(0, columns)]
