"""A stand-in for a gamepad: a named pipe that carries the events of Linux's joystick driver."""

import os
import struct

BUTTON, AXIS, INITIAL, FULL = 1, 2, 0x80, 32767


class StandIn:
    def __init__(self, path):
        self.path = path
        os.mkfifo(path)
        self._pipe = os.open(path, os.O_RDWR)

    def send(self, kind, number, *values):
        events = (struct.pack("IhBB", 0, value, kind, number) for value in values)
        os.write(self._pipe, b"".join(events))

    def tap(self, button):
        self.send(BUTTON, button, 1, 0)

    def flick(self, axis, side):
        self.send(AXIS, axis, side * FULL, 0)

    def unplug(self):
        self.path.unlink()
        os.close(self._pipe)
