"""All that the app knows of the front end that shows it."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from glsnake.errors import InputError
from glsnake.settings.config import Settings
from glsnake.sound.cues import Mix
from glsnake.sound.speaker import Speaker
from glsnake.ui import clipboard
from glsnake.ui.steering import steering_names
from glsnake.work import ThreadWorker, Worker

TURN_WITH_THE_LOCK = 0.0002
"""Each call to OpenGL or SQLite hands Python's lock to a busy thread for this long, not 5 ms."""
_FIXED_KEYS = {
    "arrows": "Arrows",
    "up": "Up",
    "left": "Left",
    "sideways": "Left/Right",
    "enter": "Enter",
    "escape": "Esc",
    "space": "Space",
    "delete": "Del",
    "speed": "+/-",
    "race": "G",
    "next_tool": "Tab",
    "undo": "U",
    "checks": "C",
}


def clock() -> float:
    """Every front end's `now`. It runs on while the machine sleeps, so that a game sees the gap."""
    if hasattr(time, "clock_gettime"):
        return time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC))
    return time.perf_counter()  # On Windows, `monotonic` moves in steps of 15.6 ms.


def key_name(action: str, settings: Settings) -> str | None:
    """What a hint calls an action's key, where there is a keyboard."""
    if action == "steer":
        return steering_names(settings, people=1)[0]
    return _FIXED_KEYS.get(action) or settings.keymap.name(action)


class Host(Protocol):
    """A window, a terminal, a browser's page, or a test."""

    has_pixels: bool
    """Whether it can draw pictures and animate them."""
    has_own_window: bool
    """Whether it can change its window's size, and fill the screen."""
    has_colours: bool
    """Whether it has enough of them to give each snake its own."""
    has_pointer: bool
    has_keyboard: bool
    has_key_releases: bool
    """Whether it can tell when a key comes up."""
    can_film: bool
    """Whether it can save a GIF."""
    room: tuple[int, int] | None
    """The largest field that it can show well just now, if there is a limit."""
    download: Callable[[Path], None] | None
    """Hands the player one of the game's files, where they cannot reach it themselves."""

    def new_worker(self) -> Worker:
        """Something to run slow work on. Each is held up only by its own jobs."""

    def play(self, mix: Mix) -> None:
        """Make the sound be like this, without waiting for it."""

    def name_of(self, action: str, settings: Settings) -> str | None:
        """What a hint calls the key or button for an action, or None if there is none."""

    def address(self, settings: Settings) -> str:
        """That of the page which links lead to, without any "#". Empty if there is none."""

    def copy(self, text: str, then: Callable[[bool], object]) -> None:
        """Put text on the clipboard, and tell `then` whether it is surely there.

        The answer may come at once or between two later frames, and the app is advanced after it.
        """

    def show_text(self, caption: str, text: str) -> bool:
        """Show text where a person can select it and copy it. False if there is no such place."""

    def read_clipboard(self, then: Callable[[str], object]) -> None:
        """Answer as `copy` does, with the clipboard's text: empty if it cannot be read.

        A host that knows another way to paste raises InputError instead, to say so.
        """


class Desktop:
    """What the window and the terminal share: a keyboard, threads and a speaker."""

    has_keyboard = True
    has_colours = True
    can_film = True
    how_else_to_paste = "copy a code first, or run 'glsnake open CODE'"
    download: Callable[[Path], None] | None = None

    def __init__(self) -> None:
        self.room: tuple[int, int] | None = None
        self.speaker = Speaker()

    def new_worker(self) -> Worker:
        sys.setswitchinterval(TURN_WITH_THE_LOCK)
        return ThreadWorker()

    def play(self, mix: Mix) -> None:
        self.speaker.update(mix)

    def name_of(self, action: str, settings: Settings) -> str | None:
        return key_name(action, settings)

    def address(self, settings: Settings) -> str:
        return settings.site

    def copy(self, text: str, then: Callable[[bool], object]) -> None:
        then(clipboard.copy(text))

    def show_text(self, caption: str, text: str) -> bool:
        return False

    def read_clipboard(self, then: Callable[[str], object]) -> None:
        if text := clipboard.paste():
            then(text)
        else:
            raise InputError(f"no text came from the clipboard: {self.how_else_to_paste}")
