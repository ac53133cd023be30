"""The entry point: runs a command, and turns how it ended into an exit status."""

import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress

from glsnake.errors import InputError, MachineError, printable


def main(words: Sequence[str] | None = None) -> int:
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    with suppress(AttributeError):
        sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        from glsnake.cli.arguments import parse
        from glsnake.cli.commands import COMMANDS

        arguments = parse(sys.argv[1:] if words is None else words)
        status = COMMANDS[arguments.command](arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has seen enough, as `head` does. Python would complain at its last flush.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (Exception, KeyboardInterrupt) as error:
        return report(error)
    return status


def report(error: BaseException) -> int:
    """Say what went wrong in a line or two, and return the exit status."""
    if isinstance(error, KeyboardInterrupt):
        return 128 + signal.SIGINT
    if isinstance(error, InputError | MachineError):
        message = str(error)
    elif os.environ.get("GLSNAKE_DEBUG"):
        raise error
    else:
        message = (
            f"unexpected {type(error).__name__}: {printable(str(error))}\n"
            "This is a fault in glsnake. Run it with GLSNAKE_DEBUG=1 to see where."
        )
    with suppress(OSError):
        print(f"glsnake: {message}", file=sys.stderr, flush=True)
    return 2 if isinstance(error, InputError) else 1
