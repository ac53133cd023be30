"""A menu is a title and a list of items."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from glsnake.art.tiles import Tile
from glsnake.ui.app import App
from glsnake.ui.screen import Screen
from glsnake.ui.view import Panel, Row, View, wrap

T = TypeVar("T")
NOTE_LINES = 2
_MOVES = {"up": -1, "down": 1, "tab": 1, "pageup": -8, "pagedown": 8}


class Item(NamedTuple):
    text: str
    choose: Callable[[], object] | None = None
    note: str = ""
    value: str = ""
    adjust: Callable[[int], object] | None = None
    """Takes -1 for Left, and 1 for Right, or for Enter if there is nothing to choose."""
    icon: Tile | None = None
    ink: str = "text"


def neighbour(choices: Sequence[T], current: T, side: int) -> T:
    """The choice before or after the current one, round the ends."""
    return choices[(choices.index(current) + side) % len(choices) if current in choices else 0]


class Menu(Screen):
    """Asks for its items again after every action, so that they show the current values."""

    overlay = True

    def __init__(
        self, app: App, title: str, items: Callable[[], list[Item]], back: bool = True
    ) -> None:
        self.app = app
        self.title, self._build = title, items
        self._back = [Item("Back", app.pop, ink="dim")] if back else []
        self.selected = 0
        self.uncover()

    def uncover(self) -> None:
        self.items = self._build() + self._back
        self.selected = min(self.selected, len(self.items) - 1)

    def draw(self, view: View) -> None:
        rows = tuple(
            Row(
                item.text,
                f"< {item.value} >" if item.adjust else item.value,
                item.ink,
                item.icon,
                bool(item.adjust),
            )
            for item in self.items
        )
        lines = NOTE_LINES if any(item.note for item in self.items) else 0
        notes = (*wrap(self.items[self.selected].note), *[""] * lines)[:lines]
        view.panel = Panel(self.title, rows, self.selected, notes)
        view.markers = []
        view.hint = "Arrows move  Enter selects  Esc back"

    def press(self, key: str) -> None:
        action = self.app.keymap.action(key)
        if action in _MOVES:
            self.hover((self.selected + _MOVES[action]) % len(self.items))
        elif action in ("home", "end"):
            self.hover(0 if action == "home" else len(self.items) - 1)
        elif action in ("left", "right") and self.items[self.selected].adjust:
            self.click(self.selected, -1 if action == "left" else 1)
        elif key in ("enter", "space"):
            self.click(self.selected, 0)
        elif key == "escape" or (key == "backspace" and self._back):
            self.app.cue("back")
            self.app.pop()

    def hover(self, row: int) -> None:
        if row != self.selected and row < len(self.items):
            self.selected = row
            self.app.cue("move")

    def click(self, row: int, side: int) -> None:
        if row >= len(self.items):
            return
        self.selected, item = row, self.items[row]
        if item.adjust and (side or not item.choose):
            item.adjust(side or 1)
        elif item.choose:
            item.choose()
        else:
            return
        self.app.cue("select")
        if self.app.top is self:
            self.uncover()


class Message(Menu):
    """Text to read, such as what went wrong."""

    def __init__(self, app: App, title: str, text: str) -> None:
        super().__init__(app, title, lambda: [Item(line) for line in wrap(text)])
        self.selected = len(self.items) - 1
