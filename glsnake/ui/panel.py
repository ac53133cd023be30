"""What a menu or a card holds. It says nothing of pixels or characters, so it serves both."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Literal, NamedTuple

from glsnake.art.tiles import Tile
from glsnake.ui.canvas import Canvas

COLUMNS = 36
"""The width of a panel of rows, in characters."""
MOST_ROWS = 7

Kind = Literal[
    "rows", "cards", "thumbnails", "buttons", "text", "labels", "heading", "number", "picture"
]
Spot = Literal["menu", "card", "banner", "dock", "bar"]
CHOICES = ("rows", "cards", "thumbnails", "buttons")
"""The kinds of block whose items can be selected."""


@dataclass(frozen=True)
class Item:
    """A row, a card, a button or a line to read: its block decides which."""

    text: str = ""
    choose: Callable[[], object] | None = field(default=None, compare=False)
    note: str = ""
    """Shown at the foot of the panel while the item is selected."""
    value: str = ""
    adjust: Callable[[int], object] | None = field(default=None, compare=False)
    """Is given -1 for Left and 1 for Right. If there is no `choose`, Enter counts as Right."""
    icon: Tile | None = None
    ink: str = "text"
    picture: Tile | Canvas | None = None
    pattern: str = ""
    """The pattern of a snake in the picture, if it is not the player's own."""
    badges: tuple[Tile, ...] = ()
    """Icons before the value, such as stars."""
    on: bool = False
    """Whether a card is switched on."""
    key: str = ""
    """A key, or the action of one, that chooses it from anywhere in the panel."""

    def ever_plainer(self) -> tuple["Item", ...]:
        """The item, then with ever less beside its words: for a narrow card."""
        no_badges = replace(self, badges=())
        return self, replace(self, icon=None), no_badges, replace(no_badges, value="")

    @property
    def is_table_row(self) -> bool:
        return bool(self.text and (self.value or self.badges))


class Block(NamedTuple):
    """Items of one kind. A panel is its blocks, one below the other."""

    kind: Kind
    items: tuple[Item, ...]
    columns: int = 1
    lines: int = MOST_ROWS
    """More lines than this are shown a page at a time."""
    height: int = 0
    """Of each picture, in art pixels, where there is room."""
    trail: bool = False
    """Whether a path leads from each card to the next."""

    @property
    def page_size(self) -> int:
        return self.lines * self.columns

    @property
    def page_count(self) -> int:
        return ceil(len(self.items) / self.page_size)

    def first_on(self, page: int) -> int:
        """The index of the first item on a page that is not blank. Pages go round the ends."""
        start = page % self.page_count * self.page_size
        return next((n for n in range(start, len(self.items)) if self.items[n] != Item()), start)


class Panel(NamedTuple):
    """A box above the field."""

    title: str
    blocks: tuple[Block, ...] = ()
    selected: int | None = None
    """An index into `choices`."""
    place: Spot = "menu"
    """A menu dims the field. A card keeps clear of the first marker. A banner stands on one side
    of that, and the logo on the other. A dock makes the field shrink. A bar is a line of
    buttons over the hint."""
    anchor: int = 0
    """The choice whose page is shown while the selection is in another block."""
    moment: int = 0
    """Differs whenever a canvas in it has changed."""

    @property
    def docked(self) -> bool:
        """Whether the field shrinks to make room for it."""
        return self.place == "dock"

    @property
    def dims(self) -> bool:
        """Whether the field behind it is darkened."""
        return self.place == "menu"

    @property
    def choices(self) -> list[Item]:
        return [item for block in self.blocks if block.kind in CHOICES for item in block.items]

    @property
    def note(self) -> str:
        return "" if self.selected is None else self.choices[self.selected].note

    def numbered(self) -> list[tuple[int, Block]]:
        """Each block, after the index that its first item has or would have in `choices`."""
        blocks = []
        first = 0
        for block in self.blocks:
            blocks.append((first, block))
            if block.kind in CHOICES:
                first += len(block.items)
        return blocks

    def beside(self, across: int, down: int) -> int:
        """The choice that an arrow key leads to, round the ends. Blank cards are passed over."""
        here = self.selected or 0
        if self.place == "card":  # Where it is narrow, its buttons stand one below the other.
            return (here + across + down) % len(self.choices)
        lines = self._lines()
        row = next(number for number, line in enumerate(lines) if here in line)
        if across:
            choices = list(lines[row])
            return choices[(choices.index(here) + across) % len(choices)]
        middle = lines[row][here]
        next_line = lines[(row + down) % len(lines)]
        return min(next_line, key=lambda choice: abs(next_line[choice] - middle))

    def _lines(self) -> list[dict[int, float]]:
        """For each line, its choices and how far across the panel their middles are, 0 to 1."""
        lines: list[dict[int, float]] = []
        for first, block in self.numbered():
            if block.kind not in CHOICES:
                continue
            for index, item in enumerate(block.items):
                column = index % block.columns
                if column == 0:
                    lines.append({})
                if item.text or item.icon or item.picture:
                    lines[-1][first + index] = (column + 0.5) / block.columns
        return [line for line in lines if line]


def rows(*items: Item) -> Block:
    return Block("rows", items)


def cards(
    *items: Item, columns: int = 3, lines: int = 3, height: int = 42, trail: bool = False
) -> Block:
    has_pictures = any(item.picture for item in items)
    return Block("cards", items, columns, lines, height if has_pictures else 0, trail)


def thumbnails(*items: Item, columns: int) -> Block:
    """Very small cards, all on one page. Each has a picture, a number and stars."""
    return Block("thumbnails", items, columns, ceil(len(items) / columns), height=84)


def buttons(*items: Item) -> Block:
    return Block("buttons", items, max(1, len(items)))


def text(*lines: Item | str) -> Block:
    """Lines to read. One with a value or badges is a table's row; others are centred."""
    return Block("text", tuple(Item(line) if isinstance(line, str) else line for line in lines))


def labels(*items: Item) -> Block:
    """One line of things to read, side by side."""
    return Block("labels", items, max(1, len(items)))


def heading(words: str, ink: str = "accent") -> Block:
    return Block("heading", (Item(words, ink=ink),))


def number(digits: str, symbol: Tile | None = None, ink: str = "text") -> Block:
    return Block("number", (Item(digits, icon=symbol, ink=ink),))


def picture(shown: Canvas, height: int = 64) -> Block:
    return Block("picture", (Item(picture=shown),), height=height)


def icon(name: str, ink: str = "text") -> Tile:
    return Tile("icon", ink, text=name)


def star_icons(won: int, most: int = 3) -> tuple[Tile, ...]:
    return tuple(icon("star" if n < won else "star-empty") for n in range(most))


def wrap(words: str, columns: int = COLUMNS) -> list[str]:
    return textwrap.wrap(words, max(1, columns))
