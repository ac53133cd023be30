"""Knows which threads are inside a user's bot, so that a stuck one can be named and stopped."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread, get_ident
from time import monotonic, sleep
from traceback import walk_stack

from glsnake.errors import printable

STUCK = 2.0
"""Seconds without an answer. The bot is only reported, because it may just be slow."""
TIME_TO_STOP = 0.2

inside_bot: dict[int, tuple[Path, float]] = {}
"""By thread: the bot's file, and since when."""


class Stopped(BaseException):
    """Raised inside a bot that is no longer wanted. Its `except Exception` will not catch this."""


def stuck_bot() -> str:
    """Which bot has not answered, and where it is; empty if there is none."""
    for thread, (file, since) in inside_bot.copy().items():
        if monotonic() - since >= STUCK and (top := sys._current_frames().get(thread)):
            from glsnake.pilot.own_code import place_in  # Few launches need it.

            return f"{printable(file.name)} seems stuck{place_in(walk_stack(top), file)}"
    return ""


def stop(thread: int | None) -> None:
    """If the thread is inside a bot, have it leave at its next line of Python."""
    if thread in inside_bot and thread != get_ident():
        from ctypes import c_ulong, py_object, pythonapi

        pythonapi.PyThreadState_SetAsyncExc(c_ulong(thread or 0), py_object(Stopped))


def stop_all() -> None:
    """A bot that is still printing as Python shuts down would make it abort."""
    for thread in inside_bot.copy():
        stop(thread)
    deadline = monotonic() + TIME_TO_STOP
    while inside_bot and monotonic() < deadline:
        sleep(0.002)


@contextmanager
def watching(tell: Callable[[str], None]) -> Iterator[None]:
    """For a caller that runs the bot itself: tell of it once, should it get stuck."""
    done = Event()

    def watch() -> None:
        while not done.wait(STUCK / 4):
            if stuck := stuck_bot():
                tell(stuck)
                return

    Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        done.set()
