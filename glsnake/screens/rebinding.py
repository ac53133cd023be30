"""Rebinding keys. Every change is written to config.toml at once."""

from collections.abc import Callable
from functools import partial

from glsnake.art.themes import SNAKE_INKS
from glsnake.settings.values import ARROWS, COMMANDS, SEAT_ACTIONS, named_keys
from glsnake.ui.app import App
from glsnake.ui.keys import KEYSETS, key_name, name_of
from glsnake.ui.menu import Content, Menu, neighbour
from glsnake.ui.panel import Block, Item, Panel, buttons, icon, text, wrap
from glsnake.ui.screen import Screen
from glsnake.ui.view import View

Labels = dict[str, tuple[str, str]]
"""Each action's label, and its icon if it has one."""

_COMMANDS: Labels = {
    "pause": ("Pause", "pause"),
    "restart": ("Start again", "again"),
    "rewind": ("Rewind", "rewind"),
    "hurry": ("Hurry", "bolt"),
    "mute": ("Mute", "note"),
}
_FULL_NAMES = {command: label for command, (label, _) in _COMMANDS.items()} | {
    action: f"Player {seat} {way}"
    for seat, actions in enumerate(SEAT_ACTIONS, 1)
    for action, way in zip(actions, ARROWS, strict=True)
}


class KeysMenu(Menu):
    """The layout, and the way to each player's keys."""

    def __init__(self, app: App) -> None:
        self._dropped: dict[str, str] = {}
        super().__init__(app, "Keys", self._list)

    def _list(self) -> Content:
        app, settings = self.app, self.app.settings
        others = partial(_Bindings, app, "Other keys", _COMMANDS)
        return [
            Item(
                "Layout",
                None,
                self._about_layout(),
                settings.keyset,
                self._turn_layout,
                icon("pencil"),
            ),
            *map(self._player, range(len(SEAT_ACTIONS))),
            Item(
                "Other keys",
                lambda: app.screens.push(others()),
                "Pause, start again, rewind, hurry, mute.",
                icon=icon("gear"),
            ),
            Item("Undo the reset", self._reset, "Brings your own keys back.", icon=icon("undo"))
            if self._dropped and not settings.keys
            else Item(
                "Reset",
                self._reset,
                "Drops the keys that you have chosen.",
                icon=icon("again"),
                ink="text" if settings.keys else "dim",
            ),
        ]

    def _player(self, seat: int) -> Item:
        app, title = self.app, f"Player {seat + 1}"
        keys = app.keymap.seat_keys(seat)
        ways = zip(SEAT_ACTIONS[seat], ARROWS, strict=True)
        labels = {action: (way.capitalize(), "") for action, way in ways}
        note = "In the arena." if seat else "Alone, the arrows always steer too."
        crowd = [n for n in (2, 3, 4) if app.keymap.seat_names(n)[0] != name_of(keys)]
        if crowd and not seat:
            note = f"WASD among {crowd[0]} or more, as another player has some of these."
        return Item(
            title,
            lambda: app.screens.push(_Bindings(app, title, labels)),
            note,
            name_of(keys),
            icon=icon("person", SNAKE_INKS[seat]),
        )

    def _about_layout(self) -> str:
        keymap = self.app.keymap
        if lost := [action for action in ARROWS if action not in keymap.keys]:
            key = keymap.defaults[lost[0]]
            owner = next(action for action, its in self.app.settings.keys.items() if its == key)
            return f"{key.upper()} is your key for {_FULL_NAMES[owner]}, so {lost[0]} has none."
        return "For player 1. Keys that you have chosen stay as they are."

    def _turn_layout(self, side: int) -> None:
        settings = self.app.settings
        settings.keyset = neighbour(list(KEYSETS), settings.keyset, side)
        self.app.remember("keyset", settings.keyset)

    def _reset(self) -> None:
        own = dict(self.app.settings.keys)
        _bind(self.app, dict.fromkeys(own) if own else {**self._dropped})
        self._dropped = own


class _Bindings(Menu):
    """Some actions with their keys, and a line on what the last change did."""

    def __init__(self, app: App, title: str, labels: Labels) -> None:
        self._news = ""
        super().__init__(app, title, lambda: [*map(self._row, labels.items()), self._lines()])

    def _row(self, labelled: tuple[str, tuple[str, str]]) -> Item:
        app, (action, (label, symbol)) = self.app, labelled
        return Item(
            label,
            lambda: app.screens.push(_KeyPrompt(app, action, partial(self._rebind, action))),
            value=app.keymap.name(action),
            icon=icon(symbol) if symbol else None,
            ink="text" if action in app.keymap.keys else "danger",
        )

    def _lines(self) -> Block:
        """Two at least, so that the rows keep their places."""
        lines = wrap(self._news or "Choose one, then press its new key.")
        ink = "accent" if self._news else "dim"
        return text(*(Item(line, ink=ink) for line in lines + [""] * (2 - len(lines))))

    def _rebind(self, action: str, key: str) -> None:
        keymap = self.app.keymap
        changes = keymap.rebinding(action, key)
        _bind(self.app, {a: None if k == keymap.defaults[a] else k for a, k in changes.items()})
        moved = [f"{_FULL_NAMES[a]} is now {key_name(k)}" for a, k in changes.items()]
        swapped = keymap.keys.get(action) in [*changes.values()][1:]
        lead = "Swapped" if swapped else f"{key_name(key)} was taken"
        self._news = f"{lead}: {', '.join(moved[1:])}." if moved[1:] else f"{moved[0]}."


def _bind(app: App, changes: dict[str, str | None]) -> None:
    """None is the default. All are freed first: the file may never hold one key twice."""
    for action in changes:
        app.settings.keys.pop(action, None)
        app.remember(f"keys.{action}", None)
    for action, key in changes.items():
        if key:
            app.settings.keys[action] = key
            app.remember(f"keys.{action}", key)


class _KeyPrompt(Screen):
    """Waits for the key that an action is to have."""

    overlay = True
    repeats_keys = False

    def __init__(self, app: App, action: str, accept: Callable[[str], None]) -> None:
        self.app, self._action, self._accept = app, action, accept
        self._refused = False

    def draw(self, view: View) -> None:
        arrow = "" if self._action in COMMANDS else "an arrow, "
        allowed = f"A letter, a digit, a sign, {arrow}Space, Tab or Backspace."
        ask = "That key cannot be used." if self._refused else "Press its new key."
        words = text(Item(ask, ink="danger" if self._refused else "text"), Item(allowed, ink="dim"))
        keep = Item("Keep it as it is", value="Esc", key="escape")
        view.panel = Panel(_FULL_NAMES[self._action], (words, buttons(keep)))
        view.markers, view.hint = [], ""

    def needs(self, key: str) -> bool:
        return True

    def press(self, key: str) -> None:
        key = key.lower()
        if len(key) == 1 or key in named_keys(self._action):
            self._accept(key)
        elif key not in ("escape", "enter"):
            self._refused = True
            return
        self.app.screens.pop()

    def click(self, choice: int, side: int) -> None:
        self.app.screens.pop()
