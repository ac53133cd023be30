"""The calls and structures of libX11 that x11.py uses."""

import locale
from contextlib import suppress
from ctypes import (
    CDLL,
    POINTER,
    Structure,
    Union,
    byref,
    c_char_p,
    c_int,
    c_long,
    c_uint,
    c_ulong,
    c_void_p,
    create_string_buffer,
)
from typing import Any

from OpenGL.platform import PLATFORM

from glsnake.errors import MachineError
from glsnake.ui.drawing import Box

KEY_PRESS, KEY_RELEASE, FOCUS_IN, FOCUS_OUT, DESTROY_NOTIFY, MAPPING_NOTIFY = 2, 3, 9, 10, 17, 34
KEY_EVENTS, STRUCTURE_EVENTS, FOCUS_EVENTS = 0b11, 1 << 17, 1 << 21
CARDINAL, STRING = 6, 31

# Through GLUT's handle, a name is found in the very libX11 or GLX that GLUT was linked with.
x: Any = PLATFORM.GLUT


def _fields(kind: Any, names: str) -> list[tuple[str, Any]]:
    return [(name, kind) for name in names.split()]


_HEAD: Any = [("type", c_int), ("serial", c_ulong), ("sent", c_int), ("display", c_void_p)]


class KeyEvent(Structure):
    """XKeyEvent."""

    _fields_ = (
        *_HEAD,
        *_fields(c_ulong, "window root subwindow time"),
        *_fields(c_int, "x y x_root y_root"),
        *_fields(c_uint, "state keycode"),
    )


class FocusEvent(Structure):
    """XFocusChangeEvent."""

    _fields_ = (*_HEAD, ("window", c_ulong), *_fields(c_int, "mode detail"))


class XEvent(Union):
    """Any event."""

    _fields_ = (("type", c_int), ("key", KeyEvent), ("focus", FocusEvent), ("pad", c_long * 24))


class MonitorInfo(Structure):
    """XRRMonitorInfo."""

    _fields_ = (
        ("name", c_ulong),
        *_fields(c_int, "primary automatic outputs x y width height width_mm height_mm"),
        ("output_list", c_void_p),
    )


class Connection:
    """A connection to the X server, beside GLUT's."""

    def __init__(self) -> None:
        x.XOpenDisplay.restype = c_void_p
        x.XDefaultRootWindow.restype = x.XInternAtom.restype = c_ulong
        self.display = c_void_p(x.XOpenDisplay(None))
        if not self.display:
            raise MachineError("the display takes no more connections: close some windows")
        self.root = c_ulong(x.XDefaultRootWindow(self.display))

    def atom(self, name: str) -> int:
        return int(x.XInternAtom(self.display, c_char_p(name.encode()), False))

    def read(self, window: c_ulong, name: str) -> list[int]:
        """A property that is a list of numbers; empty if it is not set."""
        kind, bits, count, left, data = c_ulong(), c_int(), c_ulong(), c_ulong(), POINTER(c_long)()
        wanted = c_ulong(self.atom(name)), c_long(0), c_long(256), False, c_ulong(0)
        x.XGetWindowProperty(
            self.display, window, *wanted, *map(byref, (kind, bits, count, left, data))
        )
        numbers = data[: count.value] if bits.value == 32 else []
        x.XFree(data)
        return numbers

    def write(self, window: c_ulong, name: str, value: bytes | list[int]) -> None:
        if isinstance(value, bytes):
            data: Any = c_ulong(STRING), 8, 0, value
        else:
            data = c_ulong(CARDINAL), 32, 0, (c_ulong * len(value))(*value)
        x.XChangeProperty(self.display, window, c_ulong(self.atom(name)), *data, len(value))

    def keysym(self, keycode: int, state: int) -> int:
        used, keysym = c_uint(), c_ulong()
        x.XkbLookupKeySym(self.display, keycode, state, byref(used), byref(keysym))
        return keysym.value

    def text(self, event: KeyEvent) -> str:
        """What a key types, as far as the locale's encoding can say."""
        typed = create_string_buffer(16)
        length = x.XLookupString(byref(event), typed, len(typed), None, None)
        return typed.raw[:length].decode(locale.getencoding(), errors="ignore")

    def pointer(self) -> tuple[int, int]:
        left, top = c_int(), c_int()
        found = c_ulong(), c_ulong(), left, top, c_int(), c_int(), c_uint()
        x.XQueryPointer(self.display, self.root, *map(byref, found))
        return left.value, top.value

    def monitors(self) -> list[Box]:
        """Empty without RandR 1.5, where to ask would be a fatal error."""
        with suppress(OSError, AttributeError):
            randr = CDLL("libXrandr.so.2")
            count, major, minor = c_int(), c_int(), c_int()
            if randr.XRRQueryExtension(self.display, byref(count), byref(count)):
                randr.XRRQueryVersion(self.display, byref(major), byref(minor))
            if (major.value, minor.value) < (1, 5):
                return []
            randr.XRRGetMonitors.restype = POINTER(MonitorInfo)
            found = randr.XRRGetMonitors(self.display, self.root, True, byref(count))
            return [Box(m.x, m.y, m.width, m.height) for m in found[: max(0, count.value)]]
        return []
