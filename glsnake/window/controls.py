"""GLUT's keyboard and joystick callbacks, turned into the app's abstract input."""

import sys

from OpenGL import GLUT

from glsnake.ui.app import App
from glsnake.ui.gamepad import Gamepad
from glsnake.ui.host import clock
from glsnake.ui.keys import key_of
from glsnake.window.repeat import RepeatFilter

# Shift and Ctrl arrive as special keys too, and are not in this table.
SPECIAL_KEYS = {
    int(getattr(GLUT, f"GLUT_KEY_{name.upper()}")): name.replace("_", "")
    for name in ("up", "down", "left", "right", "home", "end", "page_up", "page_down", "f11")
}
DELETE = "backspace" if sys.platform == "darwin" else "delete"


class Controls:
    def __init__(self, app: App) -> None:
        self._app = app
        self._gamepad = Gamepad()
        self.repeats = RepeatFilter()

    def on_key(self, byte: bytes, x: int, y: int) -> None:
        self._key_down(_key(byte))

    def on_special_key(self, code: int, x: int, y: int) -> None:
        self._key_down(SPECIAL_KEYS.get(code))

    def on_key_up(self, byte: bytes, x: int, y: int) -> None:
        self.repeats.release(_key(byte))

    def on_special_key_up(self, code: int, x: int, y: int) -> None:
        self.repeats.release(SPECIAL_KEYS.get(code))

    def on_joystick(self, buttons: int, x: int, y: int, z: int) -> None:
        for key in self._gamepad.keys(buttons, x, y):
            self._press(key)

    def _key_down(self, key: str | None) -> None:
        if key:
            self._app.press(key, clock(), self.repeats.is_repeat(key, clock()))

    def _press(self, key: str) -> None:
        self._app.press(key, clock())


def _key(byte: bytes) -> str | None:
    return DELETE if byte == b"\x7f" else key_of(byte[0])
