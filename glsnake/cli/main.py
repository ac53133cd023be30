"""The entry point: runs a command, and turns how it ended into an exit status."""

import gc
import signal
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout

from glsnake.cli.commands import parse
from glsnake.cli.ignored import drop_ignored_flags
from glsnake.cli.importing import importing
from glsnake.cli.report import report
from glsnake.cli.stdout import Stdout


def main(words: Sequence[str] | None = None) -> int:
    gc.set_threshold(20_000)  # At the usual 700, a tenth of start-up goes on finding no garbage.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    try:
        with redirect_stdout(Stdout(sys.stdout)) as stdout:
            try:
                with importing():
                    arguments = parse(sys.argv[1:] if words is None else words)
                drop_ignored_flags(arguments)
                status: int = arguments.main(arguments)
            finally:
                stdout.flush()  # Also after --help, which exits.
    except (Exception, KeyboardInterrupt) as error:
        return report(error)
    return status
