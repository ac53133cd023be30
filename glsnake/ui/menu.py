"""A screen that is a panel: its selection, its keys and its clicks."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from glsnake.sound.cues import Cue
from glsnake.ui.app import App
from glsnake.ui.keys import STEERING
from glsnake.ui.panel import CHOICES, Block, Item, Panel, Spot, buttons, rows, text, wrap
from glsnake.ui.screen import Screen
from glsnake.ui.view import View

T = TypeVar("T")
Content = Sequence[Block | Item | None]
"""Items that follow each other become one block of rows. None is left out."""
LONGEST_MESSAGE = 10
"""In lines. A longer one is shown a page at a time."""


def neighbour(choices: Sequence[T], current: T, side: int) -> T:
    """The choice before or after the current one, round the ends."""
    if current not in choices:
        return choices[0]
    return choices[(choices.index(current) + side) % len(choices)]


class Menu(Screen):
    """Asks for its content again after every action, so that it shows the current values."""

    overlay = True
    hint = "{arrows} move  {enter} selects  {escape} back"
    backspace_leaves = True

    def __init__(
        self, app: App, title: str, content: Callable[[], Content], place: Spot = "menu"
    ) -> None:
        self.app = app
        self._content = content
        self.panel = Panel(title, place=place)
        self.refresh()

    def refresh(self) -> None:
        blocks = _blocks_of(self._content())  # This comes first, as it may change the title.
        self.panel = self.panel._replace(blocks=blocks)
        count = len(self.panel.choices)
        self.panel = self.panel._replace(selected=min(self.selected, count - 1) if count else None)

    def uncover(self) -> None:
        self.refresh()

    @property
    def selected(self) -> int:
        return self.panel.selected or 0

    @selected.setter
    def selected(self, choice: int) -> None:
        anchor = choice if self._block_of(choice).page_count > 1 else self.panel.anchor
        self.panel = self.panel._replace(selected=choice, anchor=anchor)

    def moved(self) -> None:
        """Called when the player has moved the selection, so that a preview can follow it."""

    def draw(self, view: View) -> None:
        view.panel = self.panel
        view.hint, view.hint_ink = self.app.hint(self.hint), "dim"
        if self.panel.dims:
            view.markers = []

    def press(self, key: str) -> None:
        action = self.app.keymap.action(key)
        choices = self.panel.choices
        shortcuts = {item.key: n for n, item in enumerate(choices) if item.key}
        if action in shortcuts:
            self.click(shortcuts[action], 0)
        elif key == "escape" or (key == "backspace" and self.backspace_leaves):
            self.app.sounds.cue(Cue.BACK)
            self.app.screens.pop()
        elif self.panel.selected is None:
            return
        elif key in ("enter", "space"):
            self.click(self.selected, 0)
        elif action in ("left", "right") and choices[self.selected].adjust:
            self.click(self.selected, -1 if action == "left" else 1)
        elif action in STEERING:
            self.hover(self.panel.beside(*STEERING[action].delta))
        elif action in ("pageup", "pagedown"):
            self._turn_page(1 if action == "pagedown" else -1)
        elif key == "home":
            self.hover(self._selectable()[0])
        elif key == "end":
            self.hover(self._selectable()[-1])
        elif key == "tab":
            self.hover(neighbour(self._selectable(), self.selected, 1))

    def hover(self, choice: int) -> None:
        if self.panel.selected not in (None, choice) and self._offers(choice):
            self.selected = choice
            self.app.sounds.cue(Cue.MOVE)
            self.moved()

    def click(self, choice: int, side: int) -> None:
        if not self._offers(choice):
            return
        self.hover(choice)
        item = self.panel.choices[choice]
        if item.adjust and (side or not item.choose):
            item.adjust(side or 1)
        elif item.choose:
            item.choose()
        else:
            return
        self.app.sounds.cue(Cue.SELECT)
        if self.app.screens.top is self:
            self.refresh()

    def _offers(self, choice: int) -> bool:
        choices = self.panel.choices
        return 0 <= choice < len(choices) and choices[choice] != Item()

    def _selectable(self) -> list[int]:
        """The choices that are not blank."""
        return [n for n, item in enumerate(self.panel.choices) if item != Item()]

    def _block_of(self, choice: int) -> Block:
        for first, block in reversed(self.panel.numbered()):
            if block.kind in CHOICES and first <= choice:
                return block
        raise IndexError(choice)

    def _turn_page(self, side: int) -> None:
        for first, block in self.panel.numbered():
            if block.kind in CHOICES and block.page_count > 1:
                page = max(0, self.panel.anchor - first) // block.page_size
                next_page = (page + side) % block.page_count
                self.hover(first + next_page * block.page_size)


def _blocks_of(content: Content) -> tuple[Block, ...]:
    blocks = []
    loose_items: list[Item] = []
    for part in content:
        if isinstance(part, Item):
            loose_items.append(part)
        elif part is not None:
            blocks += [rows(*loose_items), part]
            loose_items = []
    blocks.append(rows(*loose_items))
    return tuple(block for block in blocks if block.items)


class ButtonBar(Menu):
    """Buttons that are shown while the arrows steer. None is selected: each has its own key."""

    def draw(self, view: View) -> None:
        view.panel = self.panel._replace(selected=None)
        if self.panel.place == "bar":
            view.hint = ""

    def hover(self, choice: int) -> None:
        """There is no selection to move."""


class Message(Menu):
    """Text to read, such as what went wrong."""

    hint = ""

    def __init__(self, app: App, title: str, words: str) -> None:
        lines = wrap(words)
        body = text(words) if len(lines) <= LONGEST_MESSAGE else rows(*map(Item, lines))
        super().__init__(app, title, lambda: [body, buttons(Item("OK", app.screens.pop))])
