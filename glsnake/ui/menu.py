"""A screen that is a panel: its selection, its keys and its clicks."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import TypeVar

from glsnake.sound.cues import Cue
from glsnake.ui.app import App
from glsnake.ui.keys import STEERING
from glsnake.ui.panel import CHOICES, Block, Item, Panel, Spot, buttons, rows, text, wrap
from glsnake.ui.screen import Screen
from glsnake.ui.view import View

T = TypeVar("T")
Content = Sequence[Block | Item | None]
"""Items in a run make a block of rows. None is left out."""
LONGEST_MESSAGE = 10


def neighbour(choices: Sequence[T], current: T, side: int) -> T:
    """The choice before or after the current one, round the ends."""
    return choices[(choices.index(current) + side) % len(choices) if current in choices else 0]


class Menu(Screen):
    """Asks for its content again after every action, so that it shows the current values."""

    overlay = True
    hint = "{arrows} move  {enter} selects  {escape} back"
    backspace_leaves = True

    def __init__(
        self, app: App, title: str, content: Callable[[], Content], place: Spot = "menu"
    ) -> None:
        self.app, self._content = app, content
        self.panel = Panel(title, place=place)
        self.refresh()

    def refresh(self) -> None:
        blocks: list[Block] = []
        for _, run in groupby(filter(None, self._content()), type):
            parts = list(run)
            loose = [part for part in parts if isinstance(part, Item)]
            blocks += [rows(*loose)] if loose else [p for p in parts if isinstance(p, Block)]
        panel = self.panel._replace(blocks=tuple(block for block in blocks if block.items))
        last = len(panel.choices) - 1
        self.panel = panel._replace(selected=min(self.selected, last) if last >= 0 else None)

    def uncover(self) -> None:
        self.refresh()

    @property
    def selected(self) -> int:
        return self.panel.selected or 0

    @selected.setter
    def selected(self, choice: int) -> None:
        _, block = self._block_of(choice)
        paged = len(block.items) > block.lines * block.columns
        self.panel = self.panel._replace(
            selected=choice, anchor=choice if paged else self.panel.anchor
        )

    def moved(self) -> None:
        """The player has moved the selection: for a preview to follow it."""

    def draw(self, view: View) -> None:
        view.panel, view.hint = self.panel, self.app.hint(self.hint)
        if self.panel.dims:
            view.markers = []

    def press(self, key: str) -> None:
        action, choices = self.app.keymap.action(key), self.panel.choices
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
            self.click(self.selected, STEERING[action].delta[0])
        elif action in STEERING:
            self.hover(self.panel.beside(*STEERING[action].delta))
        elif action in ("pageup", "pagedown"):
            self._turn_page(1 if action == "pagedown" else -1)
        elif key in ("tab", "home", "end"):
            real = [n for n, item in enumerate(choices) if item != Item()]
            ends = {"home": real[0], "end": real[-1], "tab": neighbour(real, self.selected, 1)}
            self.hover(ends[key])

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

    def _block_of(self, choice: int) -> tuple[int, Block]:
        blocks = self.panel.numbered()
        return [(n, block) for n, block in blocks if block.kind in CHOICES and n <= choice][-1]

    def _turn_page(self, side: int) -> None:
        for first, block in self.panel.numbered():
            page, count = block.lines * block.columns, len(block.items)
            if block.kind in CHOICES and count > page:
                shown = max(0, self.panel.anchor - first) // page
                self.hover(first + (shown + side) % -(-count // page) * page)


class Strip(Menu):
    """Buttons while the arrows steer: none is selected, and each has its own key."""

    def draw(self, view: View) -> None:
        view.panel = self.panel._replace(selected=None)
        view.hint = "" if self.panel.place == "bar" else view.hint

    def hover(self, choice: int) -> None:
        """There is no selection to move."""


class Message(Menu):
    """Text to read, such as what went wrong."""

    hint = ""

    def __init__(self, app: App, title: str, words: str) -> None:
        lines = wrap(words)
        body = text(words) if len(lines) <= LONGEST_MESSAGE else rows(*map(Item, lines))
        super().__init__(app, title, lambda: [body, buttons(Item("OK", app.screens.pop))])
