"""Linux's view of a process, and a private X server to press keys on and read pixels from."""

import ctypes
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

SIDE = 500
LEFT, TOP = 710, 274
"""Where the game puts a window of that size."""
_Z_PIXMAP = 2


def cpu_seconds(pid: int) -> float:
    """Over all its threads, the software renderer's included."""
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(stat.read_text().split()[0]) for stat in threads) / 1e9


def memory(pid: int, name: str) -> float:
    """In MB: VmRSS is what it holds now, and VmHWM its peak."""
    return int(Path(f"/proc/{pid}/status").read_text().split(f"{name}:")[1].split()[0]) / 1024


class _Image(ctypes.Structure):
    _fields_ = (("header", ctypes.c_int * 4), ("data", ctypes.c_void_p))


class Screen:
    """With no window manager, the window under the pointer gets the keys."""

    def __init__(self) -> None:
        self._x, self._test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._x.XGetImage.restype = ctypes.POINTER(_Image)
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(None))
        self._root = ctypes.c_ulong(self._x.XDefaultRootWindow(self._display))
        self._test.XTestFakeMotionEvent(self._display, 0, LEFT + SIDE // 2, TOP + SIDE // 2, 0)

    def press(self, char: str) -> None:
        code = self._x.XKeysymToKeycode(self._display, ctypes.c_ulong(ord(char))) & 0xFF
        for down in (True, False):
            self._test.XTestFakeKeyEvent(self._display, code, down, 0)
        self._x.XFlush(self._display)

    def pixels(self) -> bytes:
        area = LEFT, TOP, SIDE, SIDE
        image = self._x.XGetImage(self._display, self._root, *area, 0xFFFFFF, _Z_PIXMAP)
        data = ctypes.string_at(image.contents.data, 4 * SIDE * SIDE)
        self._x.XDestroyImage(image)
        return data


@contextmanager
def x_server() -> Iterator[Screen]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
            yield Screen()
        finally:
            server.terminate()
