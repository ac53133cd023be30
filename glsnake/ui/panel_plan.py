"""Where each part of a panel goes: worked out once, in art pixels or in characters."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from glsnake.art.tiles import Tile
from glsnake.ui.drawing import Box
from glsnake.ui.panel import CHOICES, COLUMNS, MOST_ROWS, Block, Item, Panel, rows, wrap

PICTURE_SHARES = (1, 0.88, 0.76, 0.58, 0)
"""Pictures give way first, when a panel is too tall."""
MOST_NOTE_LINES = 3


class Metrics(NamedTuple):
    """A front end's measures."""

    letter: int
    icon: int
    """With the space after it."""
    heights: tuple[tuple[str, int], ...]
    """Of a line of each kind, of the title, and of a button with its icon above its text."""
    padding: tuple[int, int]
    gap: tuple[int, int]
    inset: int
    """Between a button's or a card's edge and its text."""
    picture: Callable[[Tile | None, int], tuple[int, int]]
    """The size for an art picture, or for any miniature, that may be so many art pixels high."""


class Slot(NamedTuple):
    """One item's place, from the panel's corner."""

    kind: str
    item: Item
    box: Box
    choice: int | None = None
    picture: int = 0
    """How much of a card's height its picture takes."""
    trail: bool = False


class Plan(NamedTuple):
    """A panel, laid out."""

    width: int
    height: int
    slots: tuple[Slot, ...]
    page: int = 1
    pages: int = 1


@lru_cache(maxsize=8)
def plan(panel: Panel, metrics: Metrics, width: int, height: int) -> Plan:
    """The most detailed layout that fits. The last resort is a list of the choices, in pages."""
    for simpler, share, notes in _ever_simpler(panel):
        planner = _Planner(simpler, metrics, width, share)
        laid = planner.lay_out(notes)
        if laid.height <= height and not planner.cramped:
            break
    return laid


def _ever_simpler(panel: Panel) -> Iterator[tuple[Panel, float, bool]]:
    for share in PICTURE_SHARES:
        yield panel, share, True
    story = tuple(block for block in panel.blocks if block.kind not in CHOICES)
    for kept, fewest in ((story, 3), ((), 1)) if panel.choices else ():
        for lines in range(MOST_ROWS, fewest - 1, -1):
            listed = rows(*panel.choices)._replace(lines=lines)
            yield panel._replace(blocks=(*kept, listed)), 0, fewest > 1


def position(panel: Panel, width: int, height: int, area: Box, avoid: Box | None) -> Box:
    """As near its favourite spot in the area as leaves `avoid` uncovered."""
    spare_x, spare_y = max(0, area.width - width), max(0, area.height - height)
    favourite = {"banner": 2, "dock": 16, "bar": 16}.get(panel.place, 8)
    steps = sorted(
        ((x, y) for x in range(0, 17, 2) for y in range(17)),
        key=lambda at: 3 * abs(at[0] - 8) + abs(at[1] - favourite),
    )
    spots = [
        Box(area.x + spare_x * x // 16, area.y + spare_y * y // 16, width, height) for x, y in steps
    ]
    shy = avoid and panel.place in ("card", "banner")
    return next((spot for spot in spots if not (shy and avoid and spot.overlaps(avoid))), spots[0])


class _Planner:
    """One try at a layout, from the top down."""

    def __init__(self, panel: Panel, metrics: Metrics, room: int, share: float) -> None:
        self._panel, self._metrics, self._share = panel, metrics, share
        self._heights = dict(metrics.heights)
        self._left, self._y = (0, 0) if panel.place == "bar" else metrics.padding
        self._room = max(1, room - 2 * self._left)
        title = (len(panel.title) + 8 * panel.dims) * metrics.letter
        self._width = min(self._room, max([title, *map(self._natural_width, panel.blocks)]))
        self._slots: list[Slot] = []
        self._pages = 1, 1
        self.cramped = False
        """Whether some choices are too narrow to tell apart."""

    def lay_out(self, notes: bool) -> Plan:
        panel, top = self._panel, self._y
        if panel.title:
            self._line("title", Item(panel.title, ink="accent"))
        for first, block in panel.numbered():
            before = self._y
            if block.kind == "buttons":
                self._buttons(block, first)
            elif block.kind in CHOICES:
                self._grid(block, first)
            else:
                self._story(block)
            self._y += self._metrics.gap[1] * (self._y > before)
        columns = self._width // self._metrics.letter
        # As many lines as the longest note needs, so that nothing moves with the selection.
        count = max((len(wrap(item.note, columns)) for item in panel.choices), default=0)
        count = min(count, MOST_NOTE_LINES) * (notes and panel.selected is not None)
        for line in [*wrap(panel.note, columns), *[""] * count][:count]:
            self._line("text", Item(line, ink="dim"))
        height = self._y + top - self._metrics.gap[1] * (not count)
        return Plan(self._width + 2 * self._left, height, tuple(self._slots), *self._pages)

    def _natural_width(self, block: Block) -> int:
        letter, gap = self._metrics.letter, self._metrics.gap[0]
        if block.kind == "rows":
            return COLUMNS * letter
        if block.kind == "buttons":
            return sum(self._button_widths(block)[0]) + gap * (len(block.items) - 1)
        label = max(map(self._label_width, block.items), default=0)
        if block.kind == "cards":
            card = self._picture(block)[0] or min(label, 20 * letter) + 2 * self._metrics.inset
            return (card + gap) * block.columns - gap
        if block.kind == "picture":
            return self._picture(block)[0]
        return min(COLUMNS * letter, label * {"heading": 3, "number": 5}.get(block.kind, 2) // 2)

    def _label_width(self, item: Item) -> int:
        letters = len(item.text) + (len(item.value) + 1 if item.value else 0)
        icons = bool(item.icon) + len(item.badges)
        return letters * self._metrics.letter + icons * self._metrics.icon

    def _picture(self, block: Block) -> tuple[int, int]:
        if not (block.height and self._share):
            return 0, 0
        art = next((item.picture for item in block.items if isinstance(item.picture, Tile)), None)
        measure = self._metrics.picture
        return measure(art, block.height)[0], measure(art, round(block.height * self._share))[1]

    def _line(self, kind: str, item: Item, height: int | None = None) -> None:
        box = Box(self._left, self._y, self._width, height or self._heights[kind])
        self._slots.append(Slot(kind, item, box))
        self._y += box.height

    def _story(self, block: Block) -> None:
        for item in block.items:
            if block.kind == "picture":
                if height := self._picture(block)[1]:
                    self._line("picture", item, height)
            elif block.kind != "text":
                self._line(block.kind, item)
            elif item.icon or item.value or item.badges:
                self._line("text", item, self._heights["rows"])
            else:
                for line in wrap(item.text, self._width // self._metrics.letter) or [""]:
                    self._line("text", replace(item, text=line))

    def _grid(self, block: Block, first: int) -> None:
        panel, count, page = self._panel, len(block.items), block.lines * block.columns
        shown = [n - first for n in (panel.selected, panel.anchor) if n is not None]
        start = next((n for n in shown if 0 <= n < count), 0) // page * page
        if count > page:
            self._pages = start // page + 1, -(-count // page)
        across, down = self._metrics.gap if block.kind == "cards" else (0, 0)
        picture = self._picture(block)[1] if block.kind == "cards" else 0
        down *= bool(picture) or self._heights["cards"] > 1
        height, span = self._heights[block.kind] + picture, self._width + across
        if block.columns > 1:
            self.cramped |= span // block.columns - across < 4 * self._metrics.letter
        for n, item in enumerate(block.items[start : start + page]):
            line, column = divmod(n, block.columns)
            left, right = (span * edge // block.columns for edge in (column, column + 1))
            top = self._y + line * (height + down)
            box = Box(self._left + left, top, right - left - across, height)
            trail = block.trail and column > 0
            self._slots.append(Slot(block.kind, item, box, first + start + n, picture, trail))
        self._y += min(block.lines, -(-count // block.columns)) * (height + down) - down

    def _button_widths(self, block: Block) -> tuple[list[int], str]:
        """Icons go beside the text, or above it, or alone: the first way that fits."""
        metrics = self._metrics
        beside = [self._label_width(item) for item in block.items]
        words = [len(item.text) * metrics.letter for item in block.items]
        alone = [metrics.icon if i.icon else w for i, w in zip(block.items, words, strict=True)]
        ways = {"buttons": beside, "stacked": [*map(max, words, alone)], "icons": alone}
        if self._panel.place == "bar":
            del ways["stacked"]
        widest = self._room if self._panel.place == "bar" else min(self._room, 42 * metrics.letter)
        for kind, labels in ways.items():
            widths = [label + 2 * metrics.inset for label in labels]
            needed = sum(widths) + metrics.gap[0] * (len(widths) - 1)
            if needed <= (widest if kind == "buttons" else self._room):
                break
        return widths, kind

    def _buttons(self, block: Block, first: int) -> None:
        (widths, kind), gap = self._button_widths(block), self._metrics.gap[0]
        spare = self._width + gap - sum(widths) - gap * len(widths)
        self.cramped |= spare < 0
        x, height = self._left, self._heights["stacked" if kind == "stacked" else "buttons"]
        for n, (item, width) in enumerate(zip(block.items, widths, strict=True)):
            grown = width + (spare + n) // len(widths)
            self._slots.append(Slot(kind, item, Box(x, self._y, grown, height), first + n))
            x += grown + gap
        self._y += height
