"""Where each part of a panel goes: worked out once, in art pixels or in characters."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest
from math import ceil
from typing import NamedTuple

from glsnake.art.tiles import Tile
from glsnake.ui.drawing import Box
from glsnake.ui.panel import CHOICES, COLUMNS, MOST_ROWS, Block, Item, Panel, rows, wrap

PICTURE_SHARES = (1, 0.88, 0.76, 0.58, 0.4, 0)
"""The sizes at which pictures are tried. They shrink first, when a panel is too tall."""
MOST_NOTE_LINES = 3
MENU_TITLE_MARGIN = 8
WIDEST_CARD_LABEL = 20
NARROWEST_CARD = 4
WIDEST_BUTTON_LINE = 42
"""These four are in letters."""
ROWS_APART = 2
"""In gaps, where rows stand side by side."""
TEXT_SCALES = {"heading": 1.5, "number": 2}
"""How much wider these are than ordinary text."""


class Metrics(NamedTuple):
    """The sizes of a panel's parts, in a front end's own units."""

    letter: int
    """The width of a letter."""
    icon: int
    """The width of an icon, with the space after it."""
    heights: tuple[tuple[str, int], ...]
    """For each kind of line. "stacked" is a button with its icon above its text."""
    padding: tuple[int, int]
    gap: tuple[int, int]
    """Across and down, as `padding` is."""
    inset: int
    """Between a button's or a card's edge and its text."""
    picture: Callable[[Tile | None, int], tuple[int, int]]
    """Gives the size of a picture that may be so many art pixels high. None is a small field."""
    thumb: int = 0
    """On a touch screen, the least width and height of a choice."""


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
    page_before: int = 0
    next_page: int = 0
    """A choice on each of those two pages."""


@lru_cache(maxsize=8)
def plan(panel: Panel, metrics: Metrics, width: int, height: int) -> Plan:
    """The most detailed layout that fits. The last resort is a list of the choices, in pages."""
    attempts = _attempts(panel)
    if metrics.thumb:
        attempts = _attempts_for_a_thumb(panel, metrics, width)
    for attempt in attempts:
        planner = _Planner(attempt, metrics, width)
        result = planner.lay_out()
        if result.height <= height and not planner.is_too_narrow:
            break
    return result


class _Attempt(NamedTuple):
    """A version of a panel, to be tried for size."""

    panel: Panel
    picture_share: float = 0
    has_notes: bool = True


def _attempts(panel: Panel) -> Iterator[_Attempt]:
    """From the most detailed version of the panel to the plainest."""
    for share in PICTURE_SHARES:
        yield _Attempt(panel, share)
    if any(block.kind == "cards" for block in panel.blocks):
        only_choices = tuple(block for block in panel.blocks if block.kind in CHOICES)
        yield _Attempt(panel._replace(blocks=only_choices))
    if not panel.choices:
        return
    to_read = tuple(block for block in panel.blocks if block.kind not in CHOICES)
    listed = rows(*panel.choices)
    for lines in range(MOST_ROWS, 2, -1):
        yield _Attempt(panel._replace(blocks=(*to_read, listed._replace(lines=lines))))
    for lines in range(MOST_ROWS, 0, -1):
        yield _Attempt(panel._replace(blocks=(listed._replace(lines=lines),)), has_notes=False)


def _attempts_for_a_thumb(panel: Panel, metrics: Metrics, width: int) -> Iterator[_Attempt]:
    """A phone is narrow or else low. So grids get other columns, and then more pages."""
    room = width - 2 * metrics.padding[0]
    panel = panel._replace(blocks=tuple(_narrowed(block, metrics, room) for block in panel.blocks))
    wide = panel._replace(blocks=tuple(_widened(block, metrics, room) for block in panel.blocks))
    for share in PICTURE_SHARES[:-1]:
        yield _Attempt(panel, share)
        yield _Attempt(wide, share)
    yield _Attempt(wide, PICTURE_SHARES[-2], has_notes=False)
    for lines in range(MOST_ROWS, 1, -1):
        blocks = (block._replace(lines=min(lines, block.lines)) for block in wide.blocks)
        yield _Attempt(wide._replace(blocks=tuple(blocks)))
    yield from _attempts(wide)


def _narrowed(block: Block, metrics: Metrics, room: int) -> Block:
    """With half the columns, if they would be narrower than a thumb."""
    needed = block.columns * (metrics.thumb + metrics.gap[0]) - metrics.gap[0]
    if block.kind in ("cards", "thumbnails") and needed > room:
        return block._replace(columns=ceil(block.columns / 2), lines=2 * block.lines)
    return block


def _widened(block: Block, metrics: Metrics, room: int) -> Block:
    """With its rows two abreast, if there is room."""
    has_room = room >= 2 * COLUMNS * metrics.letter + ROWS_APART * metrics.gap[0]
    if block.kind == "rows" and len(block.items) > 1 and has_room:
        return block._replace(columns=2, lines=ceil(block.lines / 2))
    return block


class _Planner:
    """Lays out one attempt, from the top down."""

    def __init__(self, attempt: _Attempt, metrics: Metrics, room: int) -> None:
        self._panel, self._picture_share, self._has_notes = attempt
        self._metrics = metrics
        self._heights = dict(metrics.heights)
        touched = ["rows", "cards", "buttons", "stacked"]
        if self._panel.dims:  # A menu's title has a button that closes it.
            touched.append("title")
        for kind in touched:
            self._heights[kind] = max(self._heights[kind], metrics.thumb)
        self._text_row = dict(metrics.heights)["rows"]
        self._gap_x, self._gap_y = metrics.gap
        self._is_bar = self._panel.place == "bar"
        if self._is_bar:
            # A bar has no frame, and its title stands at its left.
            self._left = self._caption_width() + self._gap_x if self._panel.title else 0
            self._top = 0
            self._margins = self._left
        else:
            self._left, self._top = metrics.padding
            self._margins = 2 * self._left
        self._room = max(1, room - self._margins)
        self._width = min(self._room, self._wanted_width())
        self._y = self._top
        self._slots: list[Slot] = []
        self._paging = 1, 1, 0, 0
        self.is_too_narrow = False
        """Whether some choices lack the width that they need."""

    def lay_out(self) -> Plan:
        panel = self._panel
        self._add_title()
        for (first, block), following in zip_longest(panel.numbered(), panel.blocks[1:]):
            y_before = self._y
            self._add_block(block, first)
            text_goes_on = following and _is_text(block) and _is_text(following)
            if self._y > y_before and not text_goes_on:
                self._y += self._gap_y
        note = self._note_lines()
        for line in note:
            self._add_line("text", Item(line, ink="dim"))
        height = self._y + self._top
        if not note:
            height -= self._gap_y  # Nothing follows the last block.
        width = self._width + self._margins
        return Plan(width, height, tuple(self._slots), *self._paging)

    # Measuring.

    def _caption_width(self) -> int:
        return (len(self._panel.title) + 2) * self._metrics.letter

    def _wanted_width(self) -> int:
        letters = len(self._panel.title)
        if self._panel.dims:
            letters += MENU_TITLE_MARGIN
        widths = [self._block_width(block) for block in self._panel.blocks]
        return max([letters * self._metrics.letter, *widths])

    def _block_width(self, block: Block) -> int:
        letter = self._metrics.letter
        if block.kind == "rows":
            return COLUMNS * letter * block.columns + self._gap_x * ROWS_APART * (block.columns - 1)
        if block.kind == "buttons":
            lines = (self._button_widths(line)[0] for line in self._lines_of_buttons(block))
            return max(sum(widths) + self._gap_x * (len(widths) - 1) for widths in lines)
        picture_width, _ = self._picture_size(block)
        if block.kind == "picture":
            return picture_width
        label = max(map(self._label_width, block.items), default=0)
        if block.kind == "thumbnails":
            each = max(picture_width // 3 or label, self._metrics.thumb + self._gap_x)
            return max(COLUMNS * letter, each * block.columns)
        if block.kind == "cards":
            card = picture_width or min(label, WIDEST_CARD_LABEL * letter) + 2 * self._metrics.inset
            card = max(card, self._metrics.thumb)
            return max(COLUMNS * letter, card * block.columns + self._gap_x * (block.columns - 1))
        if block.kind == "labels":
            return (label + letter) * block.columns
        return min(COLUMNS * letter, int(label * TEXT_SCALES.get(block.kind, 1)))

    def _label_width(self, item: Item) -> int:
        letters = len(item.text)
        if item.value:
            letters += 1 + len(item.value)
        icons = len(item.badges)
        if item.icon:
            icons += 1
        return letters * self._metrics.letter + icons * self._metrics.icon

    def _picture_size(self, block: Block) -> tuple[int, int]:
        if not (block.height and self._picture_share):
            return 0, 0
        art = next((item.picture for item in block.items if isinstance(item.picture, Tile)), None)
        _, height = self._metrics.picture(art, round(block.height * self._picture_share))
        # Cards keep their width as their pictures shrink.
        full_width, _ = self._metrics.picture(art, block.height)
        return full_width, height

    def _button_widths(self, block: Block) -> tuple[list[int], str]:
        """The widths and the kind of slot: icons go beside the text, or above it, or alone."""
        metrics = self._metrics
        beside, stacked, alone = [], [], []
        for item in block.items:
            words = len(item.text) * metrics.letter
            icon_or_words = metrics.icon if item.icon else words
            beside.append(self._label_width(item))
            stacked.append(max(words, icon_or_words))
            alone.append(icon_or_words)
        # Each way is a kind of slot, the labels' widths, the room and the least margin.
        if self._is_bar:
            ways = [
                ("buttons", beside, self._room, metrics.inset),
                ("icons", alone, self._room, metrics.inset),
            ]
        else:
            usual_room = min(self._room, WIDEST_BUTTON_LINE * metrics.letter)
            if metrics.thumb:
                stacked = [max(label, metrics.thumb - 2) for label in stacked]
            ways = [
                ("buttons", beside, usual_room, metrics.inset),
                # Before their words are given up, the buttons give up their margins.
                ("stacked", stacked, self._room, 1),
                ("icons", alone, usual_room, metrics.inset),
            ]
        count = len(block.items)
        for kind, labels, room, least_margin in ways:
            margin = (room - sum(labels) - self._gap_x * (count - 1)) // (2 * count)
            if margin >= least_margin or kind == "icons":
                break
        margin = max(1, min(margin, metrics.inset))
        return [max(label + 2 * margin, metrics.thumb) for label in labels], kind

    def _lines_of_buttons(self, block: Block) -> list[Block]:
        """A thumb cannot hover to ask what an icon means, so its buttons take more lines."""
        items = block.items
        for count in range(1, len(items) + 1):
            size = ceil(len(items) / count)
            lines = [block._replace(items=items[n : n + size]) for n in range(0, len(items), size)]
            if self._is_bar or not self._metrics.thumb or all(map(self._has_room_for_words, lines)):
                break
        return lines

    def _has_room_for_words(self, line: Block) -> bool:
        widths, kind = self._button_widths(line)
        return kind != "icons" and sum(widths) + self._gap_x * (len(widths) - 1) <= self._room

    def _columns(self, count: int, gap: int) -> tuple[list[int], int]:
        """Divide the width into equal columns: the left edge of each, and their width."""
        step, left_over = divmod(self._width + gap, count)
        first = self._left + left_over // 2
        return [first + column * step for column in range(count)], step - gap

    def _note_lines(self) -> list[str]:
        """As many lines as the longest note needs, so that nothing moves with the selection."""
        panel = self._panel
        if not self._has_notes or panel.selected is None or panel.place == "card":
            return []
        columns = self._width // self._metrics.letter
        longest = max(len(wrap(item.note, columns)) for item in panel.choices)
        count = min(longest, MOST_NOTE_LINES)
        lines = _wrap_evenly(panel.note, columns)[:count]
        return lines + [""] * (count - len(lines))

    # Adding slots. `first` is the index of a block's first item among the panel's choices.

    def _add_title(self) -> None:
        if not self._panel.title:
            return
        title = Item(self._panel.title, ink="accent")
        if self._is_bar:
            box = Box(0, 0, self._caption_width(), self._heights["buttons"])
            self._slots.append(Slot("caption", title, box))
        else:
            self._add_line("title", title)

    def _add_block(self, block: Block, first: int) -> None:
        if block.kind == "buttons":
            for number, line in enumerate(self._lines_of_buttons(block)):
                self._y += self._gap_y if number else 0
                self._add_buttons(line, first)
                first += len(line.items)
        elif block.kind in CHOICES:
            self._add_grid(block, first)
        elif block.kind == "labels":
            self._add_labels(block)
        elif block.kind == "picture":
            self._add_picture(block)
        elif block.kind == "text":
            self._add_text(block)
        else:
            for item in block.items:
                self._add_line(block.kind, item)

    def _add_line(self, kind: str, item: Item, height: int | None = None) -> None:
        box = Box(self._left, self._y, self._width, height or self._heights[kind])
        self._slots.append(Slot(kind, item, box))
        self._y += box.height

    def _add_picture(self, block: Block) -> None:
        _, height = self._picture_size(block)
        if height:
            self._add_line("picture", block.items[0], height)

    def _add_text(self, block: Block) -> None:
        for item in block.items:
            if item.icon or item.value or item.badges:
                self._add_line("text", item, self._text_row)
            else:
                for line in _wrap_evenly(item.text, self._width // self._metrics.letter) or [""]:
                    self._add_line("text", replace(item, text=line))

    def _add_labels(self, block: Block) -> None:
        has_icons = any(item.icon for item in block.items)
        height = self._text_row if has_icons else self._heights["text"]
        lefts, width = self._columns(block.columns, self._gap_x)
        for left, item in zip(lefts, block.items, strict=False):
            self._slots.append(Slot("text", item, Box(left, self._y, width, height)))
        self._y += height

    def _add_grid(self, block: Block, first: int) -> None:
        """One page of rows or cards."""
        page = self._page_shown(block, first)
        if block.page_count > 1:
            before, after = (first + block.first_on(page + side) for side in (-1, 1))
            self._paging = page + 1, block.page_count, before, after
        gap_x, gap_y, picture_height = ROWS_APART * self._gap_x, 0, 0
        if block.kind == "cards":
            _, picture_height = self._picture_size(block)
            gap_x = self._gap_x
            # In a terminal, cards without pictures are single lines, and stand close.
            if picture_height or self._heights["cards"] > 1:
                gap_y = self._gap_y
        height = self._heights["pictured" if picture_height else block.kind] + picture_height
        if block.kind == "thumbnails":
            picture_height = self._picture_size(block)[1] // 2  # Smaller than any card's can be.
            gap_x, gap_y = min(self._gap_x, 2), self._gap_y // 2
            height += picture_height
        height = max(height, self._metrics.thumb)
        lefts, width = self._columns(block.columns, gap_x)
        least = max(NARROWEST_CARD * self._metrics.letter, self._metrics.thumb)
        if self._panel.place == "banner":  # Nothing else names its keys.
            least = max(map(self._label_width, block.items)) - self._metrics.letter
        if block.columns > 1 and width < least:
            self.is_too_narrow = True
        start = page * block.page_size
        for n, item in enumerate(block.items[start : start + block.page_size]):
            line, column = divmod(n, block.columns)
            box = Box(lefts[column], self._y + line * (height + gap_y), width, height)
            choice = first + start + n
            trail = block.trail and column > 0
            self._slots.append(Slot(block.kind, item, box, choice, picture_height, trail))
        lines = min(block.lines, ceil(len(block.items) / block.columns))
        self._y += lines * height + (lines - 1) * gap_y

    def _page_shown(self, block: Block, first: int) -> int:
        """Counting from 0: the page with the selection, or else the one with the anchor."""
        for choice in (self._panel.selected, self._panel.anchor):
            if choice is not None and first <= choice < first + len(block.items):
                return (choice - first) // block.page_size
        return 0

    def _add_buttons(self, block: Block, first: int) -> None:
        widths, kind = self._button_widths(block)
        spare = self._width - sum(widths) - self._gap_x * (len(widths) - 1)
        if spare < 0:
            self.is_too_narrow = True
        height = self._heights["stacked" if kind == "stacked" else "buttons"]
        x = self._left
        for n, item in enumerate(block.items):
            # Adding n shares out the remainder too, among the last buttons.
            width = widths[n] + (spare + n) // len(widths)
            self._slots.append(Slot(kind, item, Box(x, self._y, width, height), first + n))
            x += width + self._gap_x
        self._y += height


def _is_text(block: Block) -> bool:
    return block.kind not in CHOICES and block.kind != "picture"


def _wrap_evenly(words: str, columns: int) -> list[str]:
    """Centred lines look best when they are of much the same length."""
    lines = wrap(words, columns)
    if not 1 < len(lines) <= MOST_NOTE_LINES:
        return lines
    longest_word = max(len(word) for word in words.split())
    for fewer_columns in range(max(len(words) // len(lines), longest_word), columns):
        narrower = wrap(words, fewer_columns)
        if len(narrower) == len(lines):
            return narrower
    return lines
