"""GLUT's keyboard, mouse and joystick callbacks, turned into the app's abstract input."""

import sys
from time import monotonic

from OpenGL import GLUT

from glsnake.ui.app import App
from glsnake.ui.gamepad import Gamepad
from glsnake.ui.keys import key_of
from glsnake.window.repeat import RepeatFilter
from glsnake.window.scene import Scene

# Shift and Ctrl arrive as special keys too, and are not in this table.
SPECIAL_KEYS = {
    int(getattr(GLUT, f"GLUT_KEY_{name.upper()}")): name.replace("_", "")
    for name in ("up", "down", "left", "right", "home", "end", "page_up", "page_down", "f11")
}
LEFT_BUTTON, RIGHT_BUTTON = 0, 2
DELETE = "backspace" if sys.platform == "darwin" else "delete"
WHEEL = {3: -1, 4: 1}


class Controls:
    def __init__(self, app: App, scene: Scene) -> None:
        self._app, self._scene = app, scene
        self._gamepad = Gamepad()
        self.repeats = RepeatFilter()
        self._held: int | None = None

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

    def on_button(self, button: int, state: int, x: int, y: int) -> None:
        app, frame = self._app, self._scene.frame
        if state == GLUT.GLUT_UP:
            if button == self._held:
                self._held = None
                app.point(frame.cell_at(x, y), "up", button == RIGHT_BUTTON, monotonic())
        elif button in WHEEL:
            panel = app.view().panel
            if panel and panel.selected is not None:
                app.hover(max(0, panel.selected + WHEEL[button]), monotonic())
        elif button in (LEFT_BUTTON, RIGHT_BUTTON) and self._held is None:
            if (row := frame.row_at(x, y)) and button == LEFT_BUTTON:
                app.click(*row, monotonic())
            elif frame.on_field(x, y):
                self._held = button
                app.point(frame.cell_at(x, y), "down", button == RIGHT_BUTTON, monotonic())
            elif frame.on_bar(x, y):
                self._press("escape")

    def on_motion(self, x: int, y: int) -> None:
        app, frame = self._app, self._scene.frame
        if self._held is not None:
            app.point(frame.cell_at(x, y), "drag", self._held == RIGHT_BUTTON, monotonic())
        elif row := frame.row_at(x, y):
            app.hover(row[0], monotonic())
        elif frame.on_field(x, y):
            app.point(frame.cell_at(x, y), "hover", False, monotonic())

    def _key_down(self, key: str | None) -> None:
        if key:
            self._app.press(key, monotonic(), self.repeats.is_repeat(key, monotonic()))

    def _press(self, key: str) -> None:
        self._app.press(key, monotonic())


def _key(byte: bytes) -> str | None:
    return DELETE if byte == b"\x7f" else key_of(byte[0])
