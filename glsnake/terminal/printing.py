"""Keeps what a user's bot prints out of the picture."""

import os
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from functools import cache
from io import StringIO
from threading import Thread
from typing import TextIO

from glsnake.errors import printable

MOST_LINES, LONGEST_LINE = 20, 200
STDERR = 2


@contextmanager
def printing_held_back() -> Iterator[None]:
    """Prints go to stderr. If that is the terminal, the last of them are shown afterwards."""
    with ExitStack() as stack:
        if os.isatty(STDERR):
            stack.enter_context(_stderr_collected())
            stack.enter_context(redirect_stderr(_stream()))
        stack.enter_context(redirect_stdout(sys.stderr))
        stack.callback(setattr, sys, "stdin", sys.stdin)
        sys.stdin = StringIO()  # Or input() would take the player's keys.
        yield


@cache
def _stream() -> TextIO:
    """Never closed, since a bot's thread may be in the middle of a print."""
    return open(STDERR, "w", buffering=1, encoding="utf-8", errors="replace", closefd=False)


@contextmanager
def _stderr_collected() -> Iterator[None]:
    lines = deque[bytes](maxlen=MOST_LINES)
    terminal = os.dup(STDERR)
    outlet, inlet = os.pipe()

    def collect() -> None:
        with os.fdopen(outlet, "rb") as pipe:
            while line := pipe.readline(4096):
                lines.append(line)

    collector = Thread(target=collect, daemon=True)
    collector.start()
    os.dup2(inlet, STDERR)
    os.close(inlet)
    try:
        yield
    finally:
        _stream().flush()
        os.dup2(terminal, STDERR)
        os.close(terminal)
        collector.join(0.2)  # A process that the bot started may still hold the pipe.
        with suppress(OSError):
            for line in lines.copy():
                text = line.decode(errors="replace").rstrip().expandtabs()
                print(printable(text, LONGEST_LINE), file=sys.stderr)
