"""Signals that ask the program to stop, for both front ends."""

import signal
import sys
from threading import main_thread
from types import FrameType

HEARTBEAT = 0.25
"""How often a front end looks at `Signals.caught`, in seconds."""
HANG_UP = 1
CONSOLE_CLOSED = 2
"""Windows' events from this one on are closing the console, logging off and shutting down."""


class Signals:
    """Notes a request to stop, for the loop to act on between two ticks."""

    def __init__(self) -> None:
        self.caught: int | None = None

    def listen(self) -> None:
        signal.signal(signal.SIGINT, self._note)
        signal.signal(signal.SIGTERM, self._note)
        if sys.platform != "win32":
            signal.signal(signal.SIGHUP, self._note)
        else:
            import ctypes

            signal.signal(signal.SIGBREAK, self._note)
            _handlers.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(self._on_console))
            ctypes.windll.kernel32.SetConsoleCtrlHandler(_handlers[-1], True)

    def _note(self, number: int, frame: FrameType | None) -> None:
        self.caught = number

    def _on_console(self, event: int) -> bool:
        """Runs on a thread of its own. Windows ends the process as soon as it returns."""
        if event >= CONSOLE_CLOSED:
            self.caught = HANG_UP
            main_thread().join()
        return False


_handlers: list[object] = []
"""Windows holds only a pointer to each."""
