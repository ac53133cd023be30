"""Rebinding keys. Every change is written to config.toml at once."""

from collections.abc import Callable
from functools import partial

from glsnake.art.themes import SNAKE_INKS
from glsnake.screens.options import turn
from glsnake.settings.actions import ARROWS, COMMANDS, SEAT_ACTIONS, full_label, named_keys
from glsnake.settings.config import Settings
from glsnake.settings.keymap import key_name, name_of
from glsnake.ui.app import App
from glsnake.ui.menu import Content, Menu
from glsnake.ui.panel import Block, Item, Panel, buttons, icon, text, wrap
from glsnake.ui.screen import Screen
from glsnake.ui.view import View


class KeysMenu(Menu):
    """The layout, and the way to each player's keys."""

    def __init__(self, app: App) -> None:
        self._before_reset: dict[str, str] = {}
        super().__init__(app, "Keys", self._list)

    def _list(self) -> Content:
        players = [self._player_row(seat) for seat in range(len(SEAT_ACTIONS))]
        return [self._layout_row(), *players, self._commands_row(), self._reset_row()]

    def _layout_row(self) -> Item:
        settings = self.app.settings
        adjust = partial(turn, settings, Settings.keyset)
        return Item("Layout", None, self._about_layout(), settings.keyset, adjust, icon("pencil"))

    def _about_layout(self) -> str:
        keymap = self.app.keymap
        for way in ARROWS:
            if taker := keymap.taker_of(way):
                key = keymap.defaults[way].upper()
                return f"{key} is your key for {full_label(taker)}, so {way} has none."
        return "For player 1. Keys that you have chosen stay as they are."

    def _player_row(self, seat: int) -> Item:
        title = f"Player {seat + 1}"
        ways = zip(SEAT_ACTIONS[seat], ARROWS, strict=True)
        labels = {action: way.capitalize() for action, way in ways}
        return Item(
            title,
            partial(self._open, title, labels),
            self._about_first_player() if seat == 0 else "In a brawl, or the arena.",
            name_of(self.app.keymap.seat_keys(seat)),
            icon=icon("person", SNAKE_INKS[seat]),
        )

    def _about_first_player(self) -> str:
        keymap = self.app.keymap
        for people in range(2, len(SEAT_ACTIONS) + 1):
            if keymap.keys_of_players(people)[0] != keymap.seat_keys(0):
                return f"WASD among {people} or more, as another player has some of these."
        return "Alone, the arrows always steer too."

    def _commands_row(self) -> Item:
        labels = {name: command.label for name, command in COMMANDS.items()}
        note = ", ".join(labels.values()).capitalize() + "."
        choose = partial(self._open, "Other keys", labels)
        return Item("Other keys", choose, note, icon=icon("gear"))

    def _reset_row(self) -> Item:
        settings = self.app.settings
        if self._before_reset and not settings.keys:
            note = "Brings your own keys back."
            return Item("Undo the reset", self._undo_reset, note, icon=icon("undo"))
        note, ink = "Drops the keys that you have chosen.", "text" if settings.keys else "dim"
        return Item("Reset", self._reset, note, icon=icon("again"), ink=ink)

    def _open(self, title: str, labels: dict[str, str]) -> None:
        self.app.screens.push(_Bindings(self.app, title, labels))

    def _reset(self) -> None:
        self._before_reset = dict(self.app.settings.keys)
        self.app.settings.bind(dict.fromkeys(self._before_reset, None))

    def _undo_reset(self) -> None:
        self.app.settings.bind(self._before_reset)
        self._before_reset = {}


class _Bindings(Menu):
    """Some actions with their keys, and a line on what the last change did."""

    def __init__(self, app: App, title: str, labels: dict[str, str]) -> None:
        self._labels, self._news = labels, ""
        super().__init__(app, title, self._list)

    def _list(self) -> Content:
        rows = [self._row(action, label) for action, label in self._labels.items()]
        return [*rows, self._news_block()]

    def _row(self, action: str, label: str) -> Item:
        app = self.app
        return Item(
            label,
            lambda: app.screens.push(_KeyPrompt(app, action, partial(self._rebind, action))),
            value=app.keymap.name(action),
            icon=icon(COMMANDS[action].icon) if action in COMMANDS else None,
            ink="text" if action in app.keymap.keys else "danger",
        )

    def _news_block(self) -> Block:
        lines = wrap(self._news or "Choose one, then press its new key.")
        if len(lines) == 1:
            lines = [*lines, ""]  # Two at least, so that the rows keep their places.
        ink = "accent" if self._news else "dim"
        return text(*(Item(line, ink=ink) for line in lines))

    def _rebind(self, action: str, key: str) -> None:
        before = self.app.keymap
        changes = before.rebinding(action, key)
        self.app.settings.bind(
            {name: None if new == before.defaults[name] else new for name, new in changes.items()}
        )
        others = {name: new for name, new in changes.items() if name != action}
        if not others:
            self._news = _is_now(changes)
        elif before.keys.get(action) in others.values():
            self._news = f"Swapped: {_is_now(others)}"
        else:
            self._news = f"{key_name(key)} was taken: {_is_now(others)}"


def _is_now(changes: dict[str, str]) -> str:
    phrases = [f"{full_label(action)} is now {key_name(key)}" for action, key in changes.items()]
    return ", ".join(phrases) + "."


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
        view.panel = Panel(full_label(self._action), (words, buttons(keep)))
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
