"""Linux and the BSDs, in Wayland logins too.

GLUT says neither which key typed a character nor who has the focus. So a second connection
listens to the same window, and GLUT's key callbacks only say when to read it.
"""

from array import array
from ctypes import CFUNCTYPE, byref, c_int, c_long, c_ulong, c_void_p
from functools import cached_property
from math import inf
from typing import NoReturn

from glsnake.errors import MachineError
from glsnake.ui.drawing import Box
from glsnake.ui.host import clock
from glsnake.ui.keys import key_of, on_keypad
from glsnake.window.letters import key_typing
from glsnake.window.systems import mesa, xlib
from glsnake.window.systems.base import ALL_UP, Exit, Icon, Keystroke, System
from glsnake.window.systems.xlib import x

SHIFT, CAPS_LOCK, CONTROL, GROUP = 1, 2, 4, 0b11 << 13
INFERIOR, POINTER = 2, 5
"""The details of focus events that say nothing of whether the window has the keyboard."""
GRAB = 1
"""The mode of a focus event when the desktop only borrows the keyboard, as for a volume key."""
LONGEST_HOT_KEY = 0.5
"""A keyboard that is borrowed for more seconds is lost: to a locked screen, say, or a menu."""
DESKTOPS_SIZES = "MAXIMIZED_VERT", "MAXIMIZED_HORZ", "FULLSCREEN"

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
DEAD_KEYSYMS = dict(enumerate("`´^~¯˘˙¨°˝ˇ¸˛", 0xFE50))
_ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'`", 52: "zxcvbnm,./"}
PLACES = {code: char for first, row in _ROWS.items() for code, char in enumerate(row, first)}
"""What each keycode types on a US keyboard."""


class X11(System):
    """An X server, or Xwayland."""

    def __init__(self, exit_now: Exit) -> None:
        self._window = c_ulong()
        self._exit_now = exit_now
        self._unfocused = False
        self._borrowed_at = inf
        # Left to itself, libX11 would end the process there and then, with the game unsaved.
        self._handler = CFUNCTYPE(c_int, c_void_p)(self._gone)
        x.XSetIOErrorHandler(self._handler)

    @cached_property
    def _server(self) -> xlib.Connection:
        """Not before glutInit, which has the better message for a display that will not open."""
        return xlib.Connection()

    def work_area(self) -> Box:
        server = self._server
        screen = super().work_area()
        pointer = Box(*server.pointer(), 1, 1)
        monitor = next((box for box in server.monitors() if box.overlaps(pointer)), screen)
        # One rectangle for all the monitors together.
        numbers = server.read(server.root, "_NET_WORKAREA")
        if len(numbers) < 4:
            return monitor
        free = Box(*numbers[:4])
        return free.within(monitor) if free.overlaps(monitor) else monitor

    def attach(self, icons: list[Icon]) -> None:
        server = self._server
        x.glXGetCurrentDrawable.restype = c_ulong
        self._window = c_ulong(x.glXGetCurrentDrawable())
        self.show_part = mesa.part_copier(self._window)
        x.XSetErrorHandler(self._handler)
        x.XkbSetDetectableAutoRepeat(server.display, True, None)
        events = xlib.KEY_EVENTS | xlib.FOCUS_EVENTS | xlib.STRUCTURE_EVENTS
        x.XSelectInput(server.display, self._window, c_long(events))
        pixels = []
        for side, bgra in icons:
            pixels += [side, side, *array("I", bgra)]
        server.write(self._window, "_NET_WM_ICON", pixels)
        server.write(self._window, "WM_CLASS", b"glsnake\0glsnake\0")
        x.XSync(server.display, False)

    def strokes(self, reported: bytes | int | None = None, down: bool = False) -> list[Keystroke]:
        display = self._server.display
        event = xlib.XEvent()
        strokes = []
        if reported is not None:
            x.XSync(display, False)  # GLUT's copy of the event may have come before this one's.
        # One key for each of GLUT's reports keeps a burst of keys and clicks in its order.
        while x.XPending(display):
            x.XNextEvent(display, byref(event))
            if event.type in (xlib.KEY_PRESS, xlib.KEY_RELEASE):
                strokes.append(self._stroke(event.key))
                if reported is not None:
                    break
            elif event.type in (xlib.FOCUS_IN, xlib.FOCUS_OUT):
                if event.focus.detail not in (INFERIOR, POINTER):
                    self._on_focus(event.focus)
                    strokes.append(ALL_UP)
            elif event.type == xlib.MAPPING_NOTIFY:
                x.XRefreshKeyboardMapping(byref(event))
            elif event.type == xlib.DESTROY_NOTIFY:
                self._gone()
        self.away = self._unfocused or clock() > self._borrowed_at + LONGEST_HOT_KEY
        return strokes

    @property
    def sizes_the_window(self) -> bool:
        states = self._server.read(self._window, "_NET_WM_STATE")
        return any(self._server.atom(f"_NET_WM_STATE_{name}") in states for name in DESKTOPS_SIZES)

    def _gone(self, display: object = None) -> NoReturn:
        self._exit_now(MachineError("the display went away, or closed the window"))

    def _on_focus(self, event: xlib.FocusEvent) -> None:
        if event.type == xlib.FOCUS_IN:
            self._unfocused = False
            self._borrowed_at = inf
        elif event.mode == GRAB:
            self._borrowed_at = clock()
        else:
            self._unfocused = True

    def _stroke(self, event: xlib.KeyEvent) -> Keystroke:
        keysym = self._server.keysym(event.keycode, event.state)
        down = event.type == xlib.KEY_PRESS
        if keysym in KEYSYMS:
            return Keystroke(event.keycode, KEYSYMS[keysym], down)
        if keysym in DEAD_KEYSYMS and self._is_latin(event.state & GROUP):
            return Keystroke(event.keycode, DEAD_KEYSYMS[keysym], down, dead=True)
        char = self._char(event, keysym)
        if event.state & CONTROL and char.isascii() and char.isalpha():
            return Keystroke(event.keycode, key_of(ord(char) & 31), down)
        return Keystroke(event.keycode, key_typing(char), down)

    def _char(self, event: xlib.KeyEvent, keysym: int) -> str:
        place = PLACES.get(event.keycode, "")
        state = event.state
        is_ascii = 32 <= keysym < 127
        # Hebrew and Greek have signs in the places of Q and W, and those go by place too.
        if place and (not is_ascii or place.isalpha()) and not self._is_latin(state & GROUP):
            is_capital = bool(state & SHIFT) != bool(state & CAPS_LOCK)
            return place.upper() if is_capital else place
        if is_ascii:
            return chr(keysym)
        # The first 256 keysyms are Unicode's own numbers, and need no locale.
        return self._server.text(event) or (chr(keysym) if keysym < 256 else "")

    def _is_latin(self, group: int) -> bool:
        return any(ord("a") <= self._server.keysym(code, group) <= ord("z") for code in PLACES)
