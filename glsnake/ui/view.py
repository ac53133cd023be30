"""All that a front end is shown: tiles, two lines of text and a panel."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from glsnake.art.decor import Decor
from glsnake.art.themes import Theme
from glsnake.art.tiles import Tile
from glsnake.rules.geometry import Cell
from glsnake.ui.canvas import Canvas
from glsnake.ui.panel import Panel


class Standing(NamedTuple):
    """How one of several snakes is doing. Each front end shows it round that snake's words."""

    ink: str
    is_alive: bool
    is_longest: bool
    won: int
    rounds: int
    """How many rounds it has won, and how many win the match."""
    bot: str = ""
    """The name of the user's bot that steers it, if one does."""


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
    """Words that a window shows in place of `text`."""
    standing: Standing | None = None

    @property
    def columns(self) -> int:
        """In letters. A standing has four before the words, and its stars after them."""
        return len(self.text) + (5 + self.standing.rounds if self.standing else 0)


class Timeline(NamedTuple):
    """How far a replay has got."""

    share: float
    playing: bool
    speed: float
    breaks: tuple[float, ...] = ()
    """Where each later game begins."""


class Marker(NamedTuple):
    """A sign that points at a cell. A crash may lie one cell outside the field."""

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
    has_buttons: bool = False
    """Whether the field leaves room for a bar of buttons, even while none is shown."""
    lively: bool = False
    """Whether a game is moving, which the player must be able to see."""
    fullscreen: bool = False
    colour: str = ""
    pattern: str = "smooth"
    """The first snake's colour and pattern."""
    motion: str = "off"
    count: str = ""
    """A countdown, large over the field."""
    timeline: Timeline | None = None
    hint_ink: str = "dim"
    thumb: int = 0
    """On a touch screen, how many of its pixels wide and high a button must be."""

    @property
    def decor(self) -> Decor:
        return Decor(self.theme, self.canvas.scenery, self.colour, self.pattern)


def fit(parts: list[Text], columns: int) -> list[Text]:
    """As many parts of the status bar as fit, two spaces apart."""
    shown = [part for part in parts if part.text]
    if columns_taken(shown) > columns:  # The snakes' names go before any snake does.
        shown = [part._replace(text=part.figure or "") if part.standing else part for part in shown]
    while len(shown) > 1 and columns_taken(shown) > columns:
        shown.pop()
    return [Text(clip(part.text, columns), part.ink, standing=part.standing) for part in shown]


def columns_taken(parts: list[Text]) -> int:
    return sum(part.columns + 2 for part in parts) - 2


def clip(text: str, columns: int, width: Callable[[str], int] = len) -> str:
    """The text, cut short with two dots if it is too long. `width` counts a text's columns."""
    if width(text) <= columns:
        return text
    if columns <= 2:
        return "." * columns
    kept = text[:columns]
    while width(kept) > columns - 2:
        kept = kept[:-1]
    return kept + ".."
