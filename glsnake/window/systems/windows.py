"""Windows, with the freeglut 3.0 that comes with PyOpenGL.

GLUT says neither which key typed a character nor whether it was on the keypad. So this file sees
each message on its way to freeglut, and GLUT's key callbacks only say when to collect the keys.
"""

import ctypes
import sys
import unicodedata
from ctypes import byref, wintypes

from glsnake.ui.drawing import Box
from glsnake.ui.keys import key_of, on_keypad
from glsnake.window.letters import key_typing
from glsnake.window.systems.base import ALL_UP, Exit, Icon, Keystroke, System

assert sys.platform == "win32"

WM_SIZE, WM_ENDSESSION, WM_SETICON, WM_SYSCOMMAND = 0x05, 0x16, 0x80, 0x112
KEY_MESSAGES = WM_KEYDOWN, WM_KEYUP, WM_SYSKEYDOWN, WM_SYSKEYUP = 0x100, 0x101, 0x104, 0x105
SC_KEYMENU, SM_SWAPBUTTON, NEAREST_MONITOR, THIS_THREAD = 0xF100, 23, 2, 0
VK_SHIFT, VK_CONTROL, VK_ALT, VK_CAPITAL, VK_SPACE = 0x10, 0x11, 0x12, 0x14, 0x20
SPACE_PLACE = 0x39
ICON_SMALL, ICON_BIG = 0, 1
EXTENDED, RELEASED, KEEP_DEAD_KEYS = 1 << 24, 1 << 31, 4

# The keypad with NumLock off sends these too, but not as "extended" keys.
MOVES = dict(enumerate(("pageup", "pagedown", "end", "home", "left", "up", "right", "down"), 0x21))
MOVES |= {0x0C: "down", 0x2E: "delete"}
NAMED = {0x7A: "f11"} | dict(enumerate(map(on_keypad, "0123456789*+,-./"), 0x60))

user = ctypes.WinDLL("user32")
user.GetForegroundWindow.restype = wintypes.HANDLE
user.WindowFromDC.restype = wintypes.HANDLE
user.MonitorFromPoint.restype = wintypes.HANDLE
user.CreateIcon.restype = wintypes.HANDLE

_MESSAGE = wintypes.HWND, wintypes.UINT, wintypes.WPARAM, wintypes.LPARAM
Listener = ctypes.WINFUNCTYPE(wintypes.LPARAM, *_MESSAGE, wintypes.WPARAM, wintypes.WPARAM)
common = ctypes.WinDLL("comctl32")
common.DefSubclassProc.argtypes = _MESSAGE
common.DefSubclassProc.restype = wintypes.LPARAM


class MonitorAreas(ctypes.Structure):
    """MONITORINFO."""

    _fields_ = (
        ("size", wintypes.DWORD),
        ("whole", wintypes.RECT),
        ("work", wintypes.RECT),
        ("flags", wintypes.DWORD),
    )


class Windows(System):
    """Windows 10 or later, or Wine."""

    def __init__(self, exit_now: Exit) -> None:
        user.SetProcessDPIAware()  # Or Windows enlarges the picture itself, and blurs it.
        # An input method would open its pop-up for the letters that steer.
        ctypes.WinDLL("imm32").ImmDisableIME(THIS_THREAD)
        self._exit_now = exit_now
        self._strokes: list[Keystroke] = []
        self._was_in_front = False

    def work_area(self) -> Box:
        pointer = wintypes.POINT()
        areas = MonitorAreas(ctypes.sizeof(MonitorAreas))
        user.GetCursorPos(byref(pointer))
        monitor = wintypes.HANDLE(user.MonitorFromPoint(pointer, NEAREST_MONITOR))
        if not user.GetMonitorInfoW(monitor, byref(areas)):
            return super().work_area()
        work = areas.work
        return Box(work.left, work.top, work.right - work.left, work.bottom - work.top)

    def attach(self, icons: list[Icon]) -> None:
        current = ctypes.WinDLL("opengl32").wglGetCurrentDC
        current.restype = wintypes.HDC
        self._window = wintypes.HWND(user.WindowFromDC(wintypes.HDC(current())))
        self._listener = Listener(self._on_message)
        common.SetWindowSubclass(self._window, self._listener, None, None)
        for which, (side, bgra) in ((ICON_SMALL, icons[0]), (ICON_BIG, icons[-1])):
            icon = user.CreateIcon(None, side, side, 1, 32, bytes(side * side // 8), bgra)
            user.SendMessageW(self._window, WM_SETICON, which, wintypes.HICON(icon))

    def strokes(self, reported: bytes | int | None = None, down: bool = False) -> list[Keystroke]:
        in_front = user.GetForegroundWindow() == self._window.value
        self._was_in_front |= in_front
        self.away = self._was_in_front and not in_front
        strokes, self._strokes = self._strokes, []
        return [*strokes, ALL_UP] if self.away else strokes

    def mouse_button(self, reported: int) -> int:
        """Windows swaps a left-handed mouse's buttons, and freeglut swaps them back."""
        swapped = reported in (0, 2) and user.GetSystemMetrics(SM_SWAPBUTTON)
        return 2 - reported if swapped else reported

    def keep_visible(self) -> None:
        """freeglut misses the return of a window that was maximised when it was minimised."""
        if not user.IsIconic(self._window):
            inside = wintypes.RECT()
            user.GetClientRect(self._window, byref(inside))
            size = wintypes.LPARAM(inside.bottom << 16 | inside.right)
            user.PostMessageW(self._window, WM_SIZE, 0, size)

    @property
    def sizes_the_window(self) -> bool:
        return bool(user.IsZoomed(self._window))

    def _on_message(self, window: int, message: int, code: int, details: int, *_: int) -> int:
        if message in KEY_MESSAGES:
            self._strokes.append(_stroke(code, details))
        elif message == WM_SYSCOMMAND and code & 0xFFF0 == SC_KEYMENU and details != ord(" "):
            return 0  # Alt or F10 would stop the timers, for a menu bar that is not there.
        elif message == WM_ENDSESSION and code:
            self._exit_now(None)  # Logging off or shutting down: no later word will come.
        return int(common.DefSubclassProc(window, message, code, details))


def _stroke(code: int, flags: int) -> Keystroke:
    place = (flags >> 16) & 0x1FF  # The scan code, with the "extended" bit.
    down = not flags & RELEASED
    if code in MOVES:
        return Keystroke(place, MOVES[code] if flags & EXTENDED else on_keypad(MOVES[code]), down)
    if code in NAMED:
        return Keystroke(place, NAMED[code], down)
    state = (ctypes.c_ubyte * 256)()
    user.GetKeyboardState(state)
    shift, control, alt = (state[modifier] > 127 for modifier in (VK_SHIFT, VK_CONTROL, VK_ALT))
    if alt and not control:
        # Alt-Tab, Alt-Space and the like are the desktop's. Both together are AltGr.
        return Keystroke(place, None, down)
    char, dead = _typed(code, place, state)
    if ord("A") <= code <= ord("Z") and not alt and not _is_latin(char):
        # With Ctrl, and in a layout with no Latin letters, a letter key goes by its code.
        capital = shift != bool(state[VK_CAPITAL] & 1)
        letter = chr(code) if capital else chr(code).lower()
        return Keystroke(place, key_of(code & 31) if control else letter, down)
    return Keystroke(place, key_typing(char), down, dead)


def _typed(code: int, place: int, state: "ctypes.Array[ctypes.c_ubyte]") -> tuple[str, bool]:
    """What a key types by itself, and whether it is a dead key."""
    typed = ctypes.create_unicode_buffer(8)
    # A space uses up any accent that Windows would put on this key: that is left to `Controls`.
    user.ToUnicode(VK_SPACE, SPACE_PLACE, bytes(256), typed, len(typed), 0)
    count = user.ToUnicode(code, place & 0xFF, state, typed, len(typed), KEEP_DEAD_KEYS)
    return typed.value[: abs(count)], count < 0


def _is_latin(char: str) -> bool:
    return len(char) == 1 and unicodedata.name(char, "").startswith("LATIN")
