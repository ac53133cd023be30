"""Options, and rebinding keys. Every change is written to config.toml at once."""

from functools import partial

from glsnake.art.themes import THEMES
from glsnake.records.setting_values import ACTIONS, NAMED_KEYS
from glsnake.ui.app import App
from glsnake.ui.keys import KEYSETS
from glsnake.ui.menu import Item, Menu, neighbour
from glsnake.ui.screen import Screen
from glsnake.ui.view import Panel, Row, View

_SWITCHES = {
    "effects": ("Sound effects", ""),
    "music": ("Music", "It plays while the snake moves."),
    "mute": ("Mute", "Silences both. M does it for now, from any screen."),
    "fullscreen": ("Full screen", "F11 does it for now, from any screen."),
}


def options(app: App) -> Menu:
    settings = app.settings

    def items() -> list[Item]:
        theme = THEMES[settings.theme]
        return [
            Item(
                "Theme",
                note=theme.about,
                value=theme.name,
                adjust=lambda side: _set(app, "theme", neighbour(list(THEMES), theme.name, side)),
            ),
            *(
                Item(
                    text,
                    note=note,
                    value="on" if getattr(settings, key) else "off",
                    adjust=partial(_toggle, app, key),
                )
                for key, (text, note) in _SWITCHES.items()
                if app.host.windowed or key != "fullscreen"
            ),
            Item("Keys", lambda: app.push(_keys(app)), "A layout, or keys of your own."),
        ]

    return Menu(app, "Options", items)


def _set(app: App, key: str, value: object) -> None:
    setattr(app.settings, key, value)
    app.remember(key, value)


def _toggle(app: App, key: str, side: int) -> None:
    _set(app, key, not getattr(app.settings, key))


def _keys(app: App) -> Menu:
    settings = app.settings

    def turn_layout(side: int) -> None:
        for action in list(settings.keys):
            _bind(app, action, None)
        _set(app, "keyset", neighbour(list(KEYSETS), settings.keyset, side))

    def ask(action: str) -> None:
        app.push(_KeyPrompt(app, action))

    def items() -> list[Item]:
        note = "The arrows always steer, and Esc always opens the menu."
        return [
            Item("Layout", None, "Drops keys of your own.", settings.keyset, turn_layout),
            *(
                Item(action.capitalize(), partial(ask, action), note, app.keymap.name(action))
                for action in ACTIONS
            ),
        ]

    return Menu(app, "Keys", items)


def _bind(app: App, action: str, key: str | None) -> None:
    app.settings.keys.pop(action, None)
    if key:
        app.settings.keys[action] = key
    app.remember(f"keys.{action}", key)


class _KeyPrompt(Screen):
    overlay = True
    wants_every_key = True

    def __init__(self, app: App, action: str) -> None:
        self.app = app
        self._action = action

    def draw(self, view: View) -> None:
        view.panel = Panel(f"Press the key for: {self._action}", (Row("Keep it as it is", "Esc"),))
        view.markers, view.hint = [], "A letter, digit, sign, Space or Tab"

    def press(self, key: str) -> None:
        app, key = self.app, key.lower()
        if len(key) == 1 or key in NAMED_KEYS:
            # An action that had this key takes the one given up, so that none is left without.
            old = app.keymap.keys.get(self._action)
            others = [a for a, k in app.keymap.keys.items() if k == key and a != self._action]
            for action in (self._action, *others):
                _bind(app, action, None)
            _bind(app, self._action, key)
            for action in others:
                _bind(app, action, old)
        elif key != "escape":
            return
        app.pop()

    def click(self, row: int, side: int) -> None:
        self.app.pop()
