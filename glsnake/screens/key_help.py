"""The Keys page of Help."""

from glsnake.settings.actions import COMMANDS
from glsnake.settings.keymap import Keymap
from glsnake.ui.app import App
from glsnake.ui.panel import Block, Item, icon, rows

BY_TOUCH = (
    Item("Steer", note="Anywhere on the screen.", value="Swipe", icon=icon("play")),
    Item("Turn", note="The snake turns to that side.", value="Tap by the head", icon=icon("right")),
    Item("Pause, menu", note="It can rewind, too.", value="Top right", icon=icon("pause")),
    Item("Hurry", note=COMMANDS["hurry"].help, value="Top left", icon=icon("bolt")),
    Item("Puzzles", note="A swipe is one move.", value="Drag the head", icon=icon("puzzle")),
)


def keys_page(app: App) -> Block:
    if not app.host.has_keyboard:
        return rows(*BY_TOUCH)
    return rows(
        _steering_row(app),
        *(_command_row(app, name) for name in COMMANDS),
        Item(
            "Menu, quit",
            note="An unfinished game stays saved.",
            value="Esc, Ctrl-Q",
            icon=icon("home"),
        ),
    )


def _steering_row(app: App) -> Item:
    label = "Turn" if app.settings.steering == "turn" else "Steer"
    note = "Up to three turns are queued."
    if app.host.has_pointer:
        note = "Or click or drag on the field."
    return Item(label, note=note, value=app.hint("{steer}"), icon=icon("play"))


def _command_row(app: App, name: str) -> Item:
    command = COMMANDS[name]
    label, keys = command.label, app.keymap.name(name)
    if command.is_held and app.host.has_key_releases:
        keys = f"hold {keys}"
    if name == "pause":
        keys = _pause_keys(app.keymap)
    if name == "mute" and app.host.has_own_window:  # The two share a row, so that the page fits.
        label, keys = f"{label}, full screen", f"{keys}, F11"
    return Item(label, note=command.help, value=keys, icon=icon(command.icon))


def _pause_keys(keymap: Keymap) -> str:
    names = []
    if keymap.action("space") == "pause":
        names.append("Space")
    if "pause" in keymap.keys and keymap.keys["pause"] != "space":
        names.append(keymap.name("pause"))
    return " or ".join(names) or "none"
