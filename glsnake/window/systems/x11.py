"""Linux and the BSDs, in Wayland logins too.

GLUT says neither which key typed a character nor who has the focus. So a second connection
listens to the same window, and GLUT's key callbacks only say when to read it.
"""

from array import array
from ctypes import CFUNCTYPE, byref, c_int, c_long, c_ulong, c_void_p
from functools import cached_property
from typing import NoReturn

from glsnake.errors import MachineError
from glsnake.ui.drawing import Box
from glsnake.ui.keys import key_of, on_keypad
from glsnake.window.systems import xlib
from glsnake.window.systems.base import ALL_UP, Exit, Icon, Keystroke, System
from glsnake.window.systems.xlib import x

SHIFT, CAPS_LOCK, CONTROL, GROUP = 1, 2, 4, 0b11 << 13
INFERIOR, POINTER = 2, 5
"""The details of focus events that say nothing of whether the window has the keyboard."""

_MOVES = ("home", "left", "up", "right", "down", "pageup", "pagedown", "end")
_KEYPAD = (
    dict(enumerate(_MOVES, 0xFF95))
    | dict(enumerate("*+,-./0123456789", 0xFFAA))
    | {0xFF8D: "enter", 0xFF9D: "down", 0xFF9F: "delete"}  # The key in the middle is "Begin".
)
KEYSYMS = (
    dict(enumerate(_MOVES, 0xFF50))
    | {0xFF08: "backspace", 0xFF09: "tab", 0xFE20: "tab", 0xFF0D: "enter", 0xFF1B: "escape"}
    | {0xFFC8: "f11", 0xFFFF: "delete"}
    | {keysym: on_keypad(key) for keysym, key in _KEYPAD.items()}
)
_ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'`", 52: "zxcvbnm,./"}
PLACES = {code: char for first, row in _ROWS.items() for code, char in enumerate(row, first)}
"""What each keycode types on a US keyboard."""


class X11(System):
    """An X server, or Xwayland."""

    def __init__(self, exit_now: Exit) -> None:
        self._window = c_ulong()
        self._exit_now = exit_now
        # Left to itself, libX11 would end the process there and then, with the game unsaved.
        self._handler = CFUNCTYPE(c_int, c_void_p)(self._gone)
        x.XSetIOErrorHandler(self._handler)

    @cached_property
    def _server(self) -> xlib.Connection:
        """Not before glutInit, which has the better message for a display that will not open."""
        return xlib.Connection()

    def work_area(self) -> Box:
        server, screen = self._server, super().work_area()
        pointer = Box(*server.pointer(), 1, 1)
        monitor = next((box for box in server.monitors() if box.overlaps(pointer)), screen)
        # One rectangle for all the monitors together.
        free = Box(*(server.read(server.root, "_NET_WORKAREA") + [0] * 4)[:4])
        return free.within(monitor) if free.overlaps(monitor) else monitor

    def attach(self, icons: list[Icon]) -> None:
        server, current = self._server, x.glXGetCurrentDrawable
        current.restype = c_ulong
        self._window = c_ulong(current())
        x.XSetErrorHandler(self._handler)
        x.XkbSetDetectableAutoRepeat(server.display, True, None)
        events = xlib.KEY_EVENTS | xlib.FOCUS_EVENTS | xlib.STRUCTURE_EVENTS
        x.XSelectInput(server.display, self._window, c_long(events))
        pixels = [n for side, bgra in icons for n in (side, side, *array("I", bgra))]
        server.write(self._window, "_NET_WM_ICON", pixels)
        server.write(self._window, "WM_CLASS", b"glsnake\0glsnake\0")
        x.XSync(server.display, False)

    def strokes(self, reported: bytes | int | None = None, down: bool = False) -> list[Keystroke]:
        display, event, strokes = self._server.display, xlib.XEvent(), []
        if reported is not None:
            x.XSync(display, False)  # GLUT's copy of the event may have come before this one's.
        # One key for each of GLUT's reports keeps a burst of keys and clicks in its order.
        while x.XPending(display):
            x.XNextEvent(display, byref(event))
            if event.type in (xlib.KEY_PRESS, xlib.KEY_RELEASE):
                key = self._key(event.key.keycode, event.key.state)
                strokes.append(Keystroke(event.key.keycode, key, event.type == xlib.KEY_PRESS))
                if reported is not None:
                    break
            elif event.type in (xlib.FOCUS_IN, xlib.FOCUS_OUT):
                if event.focus.detail not in (INFERIOR, POINTER):
                    self.away = event.type == xlib.FOCUS_OUT
                    strokes.append(ALL_UP)
            elif event.type == xlib.MAPPING_NOTIFY:
                x.XRefreshKeyboardMapping(byref(event))
            elif event.type == xlib.DESTROY_NOTIFY:
                self._gone()
        return strokes

    @property
    def maximised(self) -> bool:
        states = self._server.read(self._window, "_NET_WM_STATE")
        return self._server.atom("_NET_WM_STATE_MAXIMIZED_VERT") in states

    def _gone(self, display: object = None) -> NoReturn:
        self._exit_now(MachineError("the display went away, or closed the window"))

    def _key(self, keycode: int, state: int) -> str | None:
        keysym, place = self._server.keysym(keycode, state), PLACES.get(keycode, "")
        if keysym in KEYSYMS:
            return KEYSYMS[keysym]
        char = chr(keysym) if 32 <= keysym < 127 else ""
        # Hebrew and Greek have signs in the places of Q and W, and those go by place too.
        if place and (not char or place.isalpha()) and not self._is_latin(state & GROUP):
            char = place.upper() if bool(state & SHIFT) != bool(state & CAPS_LOCK) else place
        if not char:
            return None
        return key_of(ord(char) & 31 if state & CONTROL and char.isalpha() else ord(char))

    def _is_latin(self, group: int) -> bool:
        return any(ord("a") <= self._server.keysym(code, group) <= ord("z") for code in PLACES)
