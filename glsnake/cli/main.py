"""The entry point: runs a command, and turns how it ended into an exit status."""

import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress

from glsnake.cli.commands import parse
from glsnake.cli.report import report


def main(words: Sequence[str] | None = None) -> int:
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    with suppress(AttributeError):
        sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        arguments = parse(sys.argv[1:] if words is None else words)
        status: int = arguments.main(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has seen enough, as `head` does. Python would complain at its last flush.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (Exception, KeyboardInterrupt) as error:
        return report(error)
    return status
