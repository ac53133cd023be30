"""Turns an error into a message and an exit status."""

import os
import signal
import sys
from contextlib import suppress

from glsnake.cli.stdout import ReaderLeftError
from glsnake.errors import InputError, MachineError, printable


def report(error: BaseException) -> int:
    """Say what went wrong in a line or two, and return the exit status."""
    if isinstance(error, KeyboardInterrupt):
        return 128 + signal.SIGINT
    if isinstance(error, ReaderLeftError):
        return 0
    if isinstance(error, InputError | MachineError):
        message = str(error)
    elif os.environ.get("GLSNAKE_DEBUG"):
        raise error
    else:
        message = (
            f"unexpected {type(error).__name__}: {printable(str(error))}\n"
            "This is a fault in glsnake. Run it with GLSNAKE_DEBUG=1 to see where."
        )
    say(message)
    return 2 if isinstance(error, InputError) else 1


def say(message: str) -> None:
    """Tell the person on stderr, if there still is one."""
    with suppress(OSError):
        if sys.stderr:
            print(f"glsnake: {message}", file=sys.stderr, flush=True)
