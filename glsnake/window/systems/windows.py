"""Windows, with the freeglut 3.0 that comes with PyOpenGL.

GLUT says neither which key typed a character nor whether it was on the keypad. So a hook sees
each key on its way to the window, and GLUT's key callbacks only say when to collect them.
"""

import ctypes
import sys
from ctypes import byref, wintypes

from glsnake.ui.drawing import Box
from glsnake.ui.keys import key_of, on_keypad
from glsnake.window.systems.base import ALL_UP, Exit, Icon, Keystroke, System

assert sys.platform == "win32"

WH_KEYBOARD, HC_ACTION, WM_SIZE, WM_SETICON, SM_SWAPBUTTON, NEAREST_MONITOR = 2, 0, 5, 128, 23, 2
VK_SHIFT, VK_CONTROL, VK_ALT, VK_CAPITAL = 0x10, 0x11, 0x12, 0x14
EXTENDED, RELEASED, KEEP_DEAD_KEYS = 1 << 24, 1 << 31, 4

# The keypad with NumLock off sends these too, but not as "extended" keys.
MOVES = dict(enumerate(("pageup", "pagedown", "end", "home", "left", "up", "right", "down"), 0x21))
MOVES |= {0x0C: "down", 0x2E: "delete"}
NAMED = {0x7A: "f11"} | dict(enumerate(map(on_keypad, "0123456789*+,-./"), 0x60))

user = ctypes.WinDLL("user32")
for _name in ("GetForegroundWindow", "WindowFromDC", "MonitorFromPoint", "CreateIcon"):
    getattr(user, _name).restype = wintypes.HANDLE
Hook = ctypes.WINFUNCTYPE(wintypes.LPARAM, ctypes.c_int, wintypes.WPARAM, wintypes.LPARAM)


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
        self._strokes: list[Keystroke] = []
        self._was_in_front = False

    def work_area(self) -> Box:
        pointer, areas = wintypes.POINT(), MonitorAreas(ctypes.sizeof(MonitorAreas))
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
        self._hook = Hook(self._on_key)
        thread = ctypes.WinDLL("kernel32").GetCurrentThreadId()
        user.SetWindowsHookExW(WH_KEYBOARD, self._hook, None, thread)
        for is_big, (side, bgra) in enumerate((icons[0], icons[-1])):
            icon = user.CreateIcon(None, side, side, 1, 32, bytes(side * side // 8), bgra)
            user.SendMessageW(self._window, WM_SETICON, is_big, wintypes.HICON(icon))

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
    def maximised(self) -> bool:
        return bool(user.IsZoomed(self._window))

    def _on_key(self, action: int, code: int, flags: int) -> int:
        if action == HC_ACTION:
            place = flags >> 16 & 0x1FF
            self._strokes.append(Keystroke(place, _key(code, flags), not flags & RELEASED))
        return int(user.CallNextHookEx(None, action, wintypes.WPARAM(code), wintypes.LPARAM(flags)))


def _key(code: int, flags: int) -> str | None:
    if code in MOVES:
        return MOVES[code] if flags & EXTENDED else on_keypad(MOVES[code])
    if code in NAMED:
        return NAMED[code]
    state, typed = (ctypes.c_ubyte * 256)(), ctypes.create_unicode_buffer(8)
    user.GetKeyboardState(state)
    shift, control, alt = (state[modifier] > 127 for modifier in (VK_SHIFT, VK_CONTROL, VK_ALT))
    if alt and not control:
        return None  # Alt-Tab, Alt-Space and the like are the desktop's. Both together are AltGr.
    if ord("A") <= code <= ord("Z") and not alt:
        # A layout with no Latin letters names its keys by their places.
        capital = shift != bool(state[VK_CAPITAL] & 1)
        return key_of(code & 31 if control else code if capital else code + 32)
    count = user.ToUnicode(code, flags >> 16 & 0xFF, state, typed, 8, KEEP_DEAD_KEYS)
    return key_of(ord(typed[0])) if count == 1 else None
