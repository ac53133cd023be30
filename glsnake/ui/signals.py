"""Signals that ask the program to stop, for both front ends."""

import signal
from types import FrameType

HEARTBEAT = 0.1
"""How often a front end looks at `Signals.caught`, in seconds."""


class Signals:
    """Notes a request to stop, for the loop to act on between two ticks."""

    def __init__(self) -> None:
        self.caught: int | None = None

    def listen(self) -> None:
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._note)

    def _note(self, number: int, frame: FrameType | None) -> None:
        self.caught = number
