"""Linux's gamepads, read from /dev/input/js*: GLUT knows two at most, and no D-pad."""

import os
import struct
import sys
from array import array
from contextlib import suppress
from pathlib import Path

from glsnake.match.lineup import MOST_PADS
from glsnake.ui.gamepad import BUTTONS, Gamepad, Pads

assert sys.platform != "win32"
from fcntl import ioctl  # noqa: E402

FOLDER = Path("/dev/input")
FACTS = Path("/sys/class/input")
EVENT = struct.Struct("IhBB")
"""Time, value, kind and number."""
BUTTON, AXIS, INITIAL = 1, 2, 0x80
GET_AXIS_CODES, GET_BUTTON_CODES = 0x80406A32, 0x84006A34

# The codes are those of the kernel's input-event-codes.h.
STICK_X, STICK_Y, HAT_X, HAT_Y = 0, 1, 0x10, 0x11
XBOX_AXES = (0, 1, 2, 3, 4, 5, HAT_X, HAT_Y)
XBOX_BUTTONS = (0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13A, 0x13B)
KEYS = (
    dict(zip(XBOX_BUTTONS, BUTTONS, strict=True))
    | dict(enumerate(BUTTONS, 0x120))  # A pad that calls itself a joystick only numbers them.
    | dict(enumerate(("up", "down", "left", "right"), 0x220))
)
WIRELESS_XBOX_DPAD = dict(enumerate(("left", "right", "up", "down"), 0x2C0))
SONY, NINTENDO = "054c", "057e"
TOP_AND_LEFT = {0x133: KEYS[0x134], 0x134: KEYS[0x133]}
"""Those two makers' pads send 0x133 for the top button. Xbox pads send it for the left one."""
HATS = {HAT_X: ("left", "right"), HAT_Y: ("up", "down")}
"""A D-pad that reports as two axes is called a hat."""
AXIS_END = 2**15


class Device:
    """One open device, and what its buttons and axes stand for."""

    def __init__(self, path: Path) -> None:
        self._file = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
        self._axes = self._codes(GET_AXIS_CODES, array("B", XBOX_AXES), 64)
        self._buttons = self._codes(GET_BUTTON_CODES, array("H", XBOX_BUTTONS), 512)
        # Mice, tablets, keyboards and a pad's motion sensors can be "js" devices too.
        self.is_pad = self._buttons[0] in KEYS
        self._keys = KEYS if HAT_X in self._axes else KEYS | WIRELESS_XBOX_DPAD
        if _maker(path) in (SONY, NINTENDO):
            self._keys = self._keys | TOP_AND_LEFT
        self._stick = {STICK_X: 0, STICK_Y: 0}
        self._held: dict[tuple[int, int], str | None] = {}

    def read(self, pad: Gamepad) -> None:
        """Tell the pad of all that has happened. Raises OSError once it is unplugged."""
        with suppress(BlockingIOError):
            while len(data := os.read(self._file, EVENT.size)) == EVENT.size:
                _, value, kind, number = EVENT.unpack(data)
                self._note_event(value, kind & ~INITIAL, number)
                held = {key for key in self._held.values() if key}
                x, y = self._stick.values()
                pad.update(held, x, y, silently=bool(kind & INITIAL))

    def close(self) -> None:
        os.close(self._file)

    def _note_event(self, value: int, kind: int, number: int) -> None:
        axis = self._axes[number] if kind == AXIS and number < len(self._axes) else None
        if kind == BUTTON:
            self._held[kind, number] = self._keys.get(self._buttons[number]) if value else None
        elif axis in HATS:
            self._held[kind, number] = _hat_key(axis, value)
        elif axis in self._stick:
            self._stick[axis] = value * 1000 // AXIS_END

    def _codes(self, request: int, codes: "array[int]", size: int) -> "array[int]":
        """The kernel's code for each number; those given, if the device does not say."""
        codes.extend([0xFF] * (size - len(codes)))
        with suppress(OSError):
            ioctl(self._file, request, codes)
        return codes


def _hat_key(axis: int, value: int) -> str | None:
    if abs(value) <= AXIS_END // 2:
        return None
    negative, positive = HATS[axis]
    return positive if value > 0 else negative


def _maker(device: Path) -> str | None:
    try:
        return (FACTS / device.name / "device/id/vendor").read_text(encoding="ascii").strip()
    except OSError:
        return None


class LinuxPads(Pads):
    """Each pad takes the first free seat when it is plugged in."""

    def __init__(self) -> None:
        super().__init__()
        self._paths = [FOLDER / f"js{number}" for number in range(MOST_PADS)]
        self._devices: dict[Path, Device] = {}
        self.seated: dict[Path, Gamepad] = {}

    def search(self) -> bool:
        for path in self._paths:
            if path not in self._devices:
                with suppress(OSError):
                    self._plug(path)
            elif not os.access(path, os.F_OK):
                self._unplug(path)
        return bool(self.seated)

    def read(self) -> None:
        for path, pad in list(self.seated.items()):
            try:
                self._devices[path].read(pad)
            except OSError:
                self._unplug(path)

    def _plug(self, path: Path) -> None:
        self._devices[path] = device = Device(path)
        if device.is_pad:
            taken = {pad.seat for pad in self.seated.values()}
            free = set(range(MOST_PADS)) - taken
            self.seated[path] = Gamepad(min(free), self.events)

    def _unplug(self, path: Path) -> None:
        self._devices.pop(path).close()
        if pad := self.seated.pop(path, None):
            pad.unplug()


def diagnose() -> tuple[bool, str]:
    """For the doctor: whether every device can be read, and what was found."""
    paths = sorted(FOLDER.glob("js*"))
    if barred := [path for path in paths if not os.access(path, os.R_OK)]:
        return False, f"{barred[0]} cannot be read: join the group that owns it, usually input"
    pads = LinuxPads()
    pads.search()
    return True, ", ".join(map(str, pads.seated)) or "none is plugged in"
