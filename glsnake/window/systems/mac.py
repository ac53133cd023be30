"""macOS, with Apple's GLUT."""

from collections.abc import Callable
from ctypes import CDLL, CFUNCTYPE, c_bool, c_char_p, c_void_p
from functools import partial

from OpenGL import GLUT

from glsnake.ui.drawing import Box
from glsnake.ui.keys import key_of, maybe_on_keypad
from glsnake.window.systems.base import ALL_UP, Exit, Keystroke, System

MENU_BAR = 38
KEYPAD_ENTER, BACKSPACE = b"\x03", b"\x7f"
SPECIAL_KEYS = {
    int(getattr(GLUT, f"GLUT_KEY_{name.upper()}")): name.replace("_", "")
    for name in ("up", "down", "left", "right", "home", "end", "page_up", "page_down", "f11")
}


def _ask_if_active() -> Callable[[], bool]:
    """Makes a function of [[NSApplication sharedApplication] isActive]."""
    objc = CDLL("/usr/lib/libobjc.A.dylib")
    by_name = CFUNCTYPE(c_void_p, c_char_p)
    find_class, selector = by_name(("objc_getClass", objc)), by_name(("sel_registerName", objc))
    get = CFUNCTYPE(c_void_p, c_void_p, c_void_p)(("objc_msgSend", objc))
    ask = CFUNCTYPE(c_bool, c_void_p, c_void_p)(("objc_msgSend", objc))
    application = get(find_class(b"NSApplication"), selector(b"sharedApplication"))
    return partial(ask, application, selector(b"isActive"))


class Mac(System):
    """Has only GLUT's word for the keys: a character, and no place."""

    def __init__(self, exit_now: Exit) -> None:
        self._is_active, self._was_active = _ask_if_active(), False

    def work_area(self) -> Box:
        screen = super().work_area()
        return Box(0, MENU_BAR, screen.width, screen.height - MENU_BAR)

    def strokes(self, reported: bytes | int | None = None, down: bool = False) -> list[Keystroke]:
        active = self._is_active()
        self._was_active |= active
        self.away = self._was_active and not active
        if reported is None:
            return [ALL_UP] if self.away else []
        if isinstance(reported, int):
            return [Keystroke(256 + reported, SPECIAL_KEYS.get(reported), down)]
        control = GLUT.glutGetModifiers() & GLUT.GLUT_ACTIVE_CTRL
        if reported == KEYPAD_ENTER and not control:
            key: str | None = "enter"
        else:
            key = "backspace" if reported == BACKSPACE else key_of(reported[0])
        # "+" can come up as "=", so all characters share one place. Tab is held while they type.
        place = key == "tab" and not (down and control)
        return [Keystroke(place, key and maybe_on_keypad(key), down)]
