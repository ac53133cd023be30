"""Where each part of a panel goes: worked out once, in art pixels or in characters."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from glsnake.art.tiles import Tile
from glsnake.ui.drawing import Box
from glsnake.ui.panel import CHOICES, COLUMNS, MOST_ROWS, Block, Item, Panel, rows, wrap

PICTURE_SHARES = (1, 0.88, 0.76, 0.58, 0.4, 0)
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
    if any(block.kind == "cards" for block in panel.blocks):
        yield panel._replace(blocks=tuple(b for b in panel.blocks if b.kind in CHOICES)), 0, True
    for kept, fewest in ((story, 3), ((), 1)) if panel.choices else ():
        for lines in range(MOST_ROWS, fewest - 1, -1):
            listed = rows(*panel.choices)._replace(lines=lines)
            yield panel._replace(blocks=(*kept, listed)), 0, fewest > 1


class _Planner:
    """One try at a layout, from the top down."""

    def __init__(self, panel: Panel, metrics: Metrics, room: int, share: float) -> None:
        self._panel, self._metrics, self._share = panel, metrics, share
        self._heights = dict(metrics.heights)
        self._left, self._y = (0, 0) if panel.place == "bar" else metrics.padding
        self._margins = 2 * self._left
        if panel.place == "bar" and panel.title:
            self._left = self._margins = (len(panel.title) + 2) * metrics.letter + metrics.gap[0]
        self._room = max(1, room - self._margins)
        title = (len(panel.title) + 8 * panel.dims) * metrics.letter
        self._width = min(self._room, max([title, *map(self._natural_width, panel.blocks)]))
        self._slots: list[Slot] = []
        self._pages = 1, 1
        self.cramped = False
        """Whether some choices are too narrow to tell apart."""

    def lay_out(self, notes: bool) -> Plan:
        panel, top = self._panel, self._y
        if panel.title and panel.place == "bar":
            box = Box(0, 0, (len(panel.title) + 2) * self._metrics.letter, self._heights["buttons"])
            self._slots.append(Slot("caption", Item(panel.title, ink="accent"), box))
        elif panel.title:
            self._line("title", Item(panel.title, ink="accent"))
        for (first, block), following in zip_longest(panel.numbered(), panel.blocks[1:]):
            before = self._y
            if block.kind == "buttons":
                self._buttons(block, first)
            elif block.kind == "labels":
                self._labels(block)
            elif block.kind in CHOICES:
                self._grid(block, first)
            else:
                self._story(block)
            reading = following and {block.kind, following.kind}.isdisjoint((*CHOICES, "picture"))
            self._y += self._metrics.gap[1] * (self._y > before and not reading)
        columns = self._width // self._metrics.letter
        # As many lines as the longest note needs, so that nothing moves with the selection.
        count = max((len(wrap(item.note, columns)) for item in panel.choices), default=0)
        count = min(count, MOST_NOTE_LINES) * (
            notes and panel.selected is not None and panel.place != "card"
        )
        for line in [*_even(panel.note, columns), *[""] * count][:count]:
            self._line("text", Item(line, ink="dim"))
        height = self._y + top - self._metrics.gap[1] * (not count)
        return Plan(self._width + self._margins, height, tuple(self._slots), *self._pages)

    def _natural_width(self, block: Block) -> int:
        letter, gap = self._metrics.letter, self._metrics.gap[0]
        if block.kind == "rows":
            return COLUMNS * letter
        if block.kind == "buttons":
            return sum(self._button_widths(block)[0]) + gap * (len(block.items) - 1)
        label = max(map(self._label_width, block.items), default=0)
        if block.kind == "cards":
            card = self._picture(block)[0] or min(label, 20 * letter) + 2 * self._metrics.inset
            return max(COLUMNS * letter, (card + gap) * block.columns - gap)
        if block.kind == "labels":
            return (label + letter) * block.columns
        if block.kind == "picture":
            return self._picture(block)[0]
        return min(COLUMNS * letter, label * {"heading": 3, "number": 4}.get(block.kind, 2) // 2)

    def _label_width(self, item: Item) -> int:
        letters = len(item.text) + (len(item.value) + 1 if item.value else 0)
        icons = bool(item.icon) + len(item.badges)
        return letters * self._metrics.letter + icons * self._metrics.icon

    def _picture(self, block: Block) -> tuple[int, int]:
        if not (block.height and self._share):
            return 0, 0
        art = next((item.picture for item in block.items if isinstance(item.picture, Tile)), None)
        measure = self._metrics.picture
        width, height = measure(art, round(block.height * self._share))
        # Cards keep their width as their pictures shrink. The logo has two sizes.
        return width if art and art.shape == "logo" else measure(art, block.height)[0], height

    def _line(self, kind: str, item: Item, height: int | None = None) -> None:
        box = Box(self._left, self._y, self._width, height or self._heights[kind])
        self._slots.append(Slot(kind, item, box))
        self._y += box.height

    def _story(self, block: Block) -> None:
        for item in block.items:
            if block.kind == "picture":
                width, height = self._picture(block)
                self.cramped |= isinstance(item.picture, Tile) and width > self._width
                if height:
                    self._line("picture", item, height)
            elif block.kind != "text":
                self._line(block.kind, item)
            elif item.icon or item.value or item.badges:
                self._line("text", item, self._heights["rows"])
            else:
                for line in _even(item.text, self._width // self._metrics.letter) or [""]:
                    self._line("text", replace(item, text=line))

    def _labels(self, block: Block) -> None:
        pictured = any(item.icon for item in block.items)
        height, span = (
            self._heights["rows" if pictured else "text"],
            self._width + self._metrics.gap[0],
        )
        step, left = span // block.columns, self._left + span % block.columns // 2
        for column, item in enumerate(block.items):
            box = Box(left + column * step, self._y, step - self._metrics.gap[0], height)
            self._slots.append(Slot("text", item, box))
        self._y += height

    def _grid(self, block: Block, first: int) -> None:
        panel, count, page = self._panel, len(block.items), block.lines * block.columns
        shown = [n - first for n in (panel.selected, panel.anchor) if n is not None]
        start = next((n for n in shown if 0 <= n < count), 0) // page * page
        if count > page:
            self._pages = start // page + 1, -(-count // page)
        across, down = self._metrics.gap if block.kind == "cards" else (0, 0)
        picture = self._picture(block)[1] if block.kind == "cards" else 0
        down *= bool(picture) or self._heights["cards"] > 1
        height = self._heights["pictured" if picture else block.kind] + picture
        span = self._width + across
        step, left = span // block.columns, self._left + span % block.columns // 2
        if block.columns > 1:
            self.cramped |= step - across < 4 * self._metrics.letter
        for n, item in enumerate(block.items[start : start + page]):
            line, column = divmod(n, block.columns)
            box = Box(left + column * step, self._y + line * (height + down), step - across, height)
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
        gaps = metrics.gap[0] * (len(block.items) - 1)
        widest = self._room if self._panel.place == "bar" else min(self._room, 42 * metrics.letter)
        for kind, labels in ways.items():
            # Before their words are given up, the buttons give up their margins.
            margin, room = (1, self._room) if kind == "stacked" else (metrics.inset, widest)
            if (spare := room - sum(labels) - gaps) >= 2 * margin * len(labels):
                break
        margin = max(1, min(metrics.inset, spare // (2 * len(labels))))
        return [label + 2 * margin for label in labels], kind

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


def _even(words: str, columns: int) -> list[str]:
    """Centred lines look best when they are of much the same length."""
    lines = wrap(words, columns)
    if not 1 < len(lines) <= MOST_NOTE_LINES:
        return lines
    least = max(len(words) // len(lines), *map(len, words.split()))
    narrower = (wrap(words, fewer) for fewer in range(least, columns))
    return next((even for even in narrower if len(even) == len(lines)), lines)
