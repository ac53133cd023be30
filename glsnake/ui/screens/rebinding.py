"""Rebinding keys. Every change is written to config.toml at once."""

from functools import partial

from glsnake.records.setting_values import ACTIONS, NAMED_KEYS
from glsnake.ui.app import App
from glsnake.ui.keys import KEYSETS
from glsnake.ui.menu import Menu, neighbour
from glsnake.ui.panel import Item, Panel, buttons
from glsnake.ui.screen import Screen
from glsnake.ui.view import View


def keys(app: App) -> Menu:
    settings = app.settings

    def turn_layout(side: int) -> None:
        for action in list(settings.keys):
            _bind(app, action, None)
        settings.keyset = neighbour(list(KEYSETS), settings.keyset, side)
        app.remember("keyset", settings.keyset)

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
    """Waits for the key that an action is to have."""

    overlay = True
    wants_every_key = True

    def __init__(self, app: App, action: str) -> None:
        self.app = app
        self._action = action

    def draw(self, view: View) -> None:
        view.panel = Panel(
            f"Press the key for: {self._action}", (buttons(Item("Keep it as it is", value="Esc")),)
        )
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
