"""macOS, with Apple's GLUT."""

from codecs import getincrementaldecoder
from ctypes import CDLL, CFUNCTYPE

from OpenGL import GLUT

from glsnake.ui.drawing import Box
from glsnake.ui.keys import maybe_on_keypad
from glsnake.window.letters import key_typing
from glsnake.window.systems.base import ALL_UP, Exit, Icon, Keystroke, System
from glsnake.window.systems.cocoa import Cocoa

MENU_BAR = 38
WITHOUT_CTRL = {"\x03": "enter", "\x08": "delete", "\x19": "tab", "\x7f": "backspace"}
"""The keypad's Enter, forward Delete and Shift-Tab arrive as Ctrl-C, Ctrl-H and Ctrl-Y do."""
SPECIAL_KEYS = {
    int(GLUT.GLUT_KEY_UP): "up",
    int(GLUT.GLUT_KEY_DOWN): "down",
    int(GLUT.GLUT_KEY_LEFT): "left",
    int(GLUT.GLUT_KEY_RIGHT): "right",
    int(GLUT.GLUT_KEY_HOME): "home",
    int(GLUT.GLUT_KEY_END): "end",
    int(GLUT.GLUT_KEY_PAGE_UP): "pageup",
    int(GLUT.GLUT_KEY_PAGE_DOWN): "pagedown",
    int(GLUT.GLUT_KEY_F11): "f11",
}
CHARACTER_PLACE, TAB_PLACE, FIRST_SPECIAL_PLACE = 0, 1, 256


class Mac(System):
    """Knows only what GLUT reports of a key: its character, and not its place on the keyboard."""

    def __init__(self, exit_now: Exit) -> None:
        self._on_exit = CFUNCTYPE(None)(lambda: exit_now(None))
        self._utf8 = getincrementaldecoder("utf-8")(errors="ignore")
        self._was_active = False

    def work_area(self) -> Box:
        screen = super().work_area()
        return Box(0, MENU_BAR, screen.width, screen.height - MENU_BAR)

    def attach(self, icons: list[Icon]) -> None:
        self._cocoa = Cocoa()

    def before_loop(self) -> None:
        # Cmd-Q calls C's exit(), unknown to GLUT and Python. Any sooner than this, an error could
        # still end Python in the usual way, and C would then call into a Python that has gone.
        CDLL("/usr/lib/libSystem.B.dylib").atexit(self._on_exit)

    def pixels_per_point(self) -> float:
        return self._cocoa.pixels_per_point()

    def strokes(self, reported: bytes | int | None = None, down: bool = False) -> list[Keystroke]:
        active = self._cocoa.is_active()
        self._was_active |= active
        self.away = self._was_active and not active
        if reported is None:
            return [ALL_UP] if self.away else []
        if isinstance(reported, int):
            return [Keystroke(FIRST_SPECIAL_PLACE + reported, SPECIAL_KEYS.get(reported), down)]
        char = self._utf8.decode(reported)
        if not char:
            return []  # A letter such as "ö" comes one byte at a time.
        control = GLUT.glutGetModifiers() & GLUT.GLUT_ACTIVE_CTRL
        key = WITHOUT_CTRL[char] if char in WITHOUT_CTRL and not control else key_typing(char)
        # "+" can come up as "=", so all characters share one place. Tab is held while they type.
        is_tab = key == "tab" and not (down and control)
        place = TAB_PLACE if is_tab else CHARACTER_PLACE
        return [Keystroke(place, maybe_on_keypad(key) if key else None, down)]
