"""All the calls to curses: taking the terminal, reading it, writing to it and giving it back."""

import curses
import locale
import os
import signal
import sys
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import ceil
from types import FrameType

from glsnake.art.themes import Theme
from glsnake.errors import MachineError
from glsnake.terminal import pdcurses
from glsnake.terminal.buffer import BLANK, Capabilities, Style
from glsnake.terminal.colours import colour_pair
from glsnake.terminal.keyboard import (
    MARK_PASTES,
    REPORT_FOCUS,
    STOP_MARKING_PASTES,
    STOP_REPORTING_FOCUS,
    Event,
    Keyboard,
)
from glsnake.terminal.layout import Size
from glsnake.terminal.renderer import Update

ESCAPE_DELAY = 0.025
"""How long the rest of an escape sequence may take to arrive, in seconds."""
PASTE_DELAY = 1.0
"""The same for the rest of a paste, which may come in pieces over a slow line."""
MOST_CODES = 64
"""The most input between two looks at the clock."""
MOST_PAIRS = 255
"""An attribute has eight bits for its colour pair."""
FAINT_INKS = frozenset({"dim", "ghost", "path"})


def examine() -> Size:
    """The terminal's size, without touching its screen. Raises MachineError if it will not do."""
    # With these set, curses ignores the real size and every change to it.
    os.environ.pop("LINES", None)
    os.environ.pop("COLUMNS", None)
    if sys.platform == "win32":
        return Size(*os.get_terminal_size(1))
    name = os.environ.get("TERM", "")
    remedy = "set TERM to your terminal's type, such as xterm"
    try:
        curses.setupterm(fd=1)
    except curses.error as error:
        raise MachineError(f"the terminal type TERM={name!r} is unknown: {remedy}") from error
    if not curses.tigetstr("cup"):
        raise MachineError(f"a terminal of type TERM={name!r} cannot move its cursor: {remedy}")
    return Size(curses.tigetnum("cols"), curses.tigetnum("lines"))


@contextmanager
def open_console() -> Iterator["Console"]:
    """Take over the terminal, and give it back however the block ends."""
    window = curses.initscr()
    try:
        console = Console(window)
        with console.job_control():
            yield console
    finally:
        _restore_terminal()


def _restore_terminal() -> None:
    with suppress(curses.error):  # The terminal may be gone.
        if not curses.isendwin():
            _send_sequence(STOP_REPORTING_FOCUS + STOP_MARKING_PASTES)
            curses.endwin()


def ask_to_copy(text: str) -> None:
    """By the sequence called OSC 52, which reaches the player's own clipboard over SSH too."""
    _send_sequence(b"\x1b]52;c;" + b64encode(text.encode()) + b"\a")


def _send_sequence(sequence: bytes) -> None:
    """For what curses has no call for. A terminal that does not know the sequence ignores it."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.write(1, sequence)


class Console:
    """The terminal, for as long as the game has it."""

    def __init__(self, window: curses.window) -> None:
        self._window = window
        self._keyboard = Keyboard(locale.getencoding())
        self._events: list[Event] = []
        self._attributes: dict[Style, int] = {}
        self._pairs: dict[tuple[int, int], int] = {}
        curses.noecho()
        curses.raw()  # Ctrl-C, Ctrl-Q and Ctrl-S arrive as keys.
        window.keypad(sys.platform == "win32")
        window.leaveok(True)
        _send_sequence(REPORT_FOCUS + MARK_PASTES)
        with suppress(curses.error):
            curses.curs_set(0)
        utf8 = sys.platform == "win32" or locale.getencoding().upper() in ("UTF-8", "UTF8")
        self.capabilities = Capabilities(_start_colours(), utf8)

    @property
    def size(self) -> Size:
        rows, columns = self._window.getmaxyx()
        return Size(columns, rows)

    @property
    def connected(self) -> bool:
        """A terminal that has hung up answers every read at once, and is no longer a tty."""
        return os.isatty(0) and os.isatty(1)

    def read(self, seconds: float) -> list[Event]:
        """Wait this long at most for keys, a paste, "repaint", or "stop" for a SIGTSTP."""
        events = self._events
        self._events = []
        if events:
            # Back from a stop: the shell has had the terminal, and may have seen it resized.
            self._refresh()
            with suppress(curses.error):
                curses.reset_prog_mode()
            _send_sequence(REPORT_FOCUS + MARK_PASTES)
            return events
        if sys.platform == "win32":
            return [*pdcurses.read(self._window, seconds)]
        for _ in range(MOST_CODES):
            if self._keyboard.is_pasting:
                seconds = PASTE_DELAY
            self._window.timeout(max(0, ceil(seconds * 1000)))
            code = self._window.getch()
            if code == curses.ERR:
                return events + self._keyboard.flush()
            if code == curses.KEY_RESIZE:
                events.append("repaint")
            elif code < 256:
                events += self._keyboard.feed(code)
            seconds = ESCAPE_DELAY if self._keyboard.waiting else 0
        return events

    def paint(self, update: Update) -> None:
        if update.whole:
            self._attributes.clear()
            self._pairs.clear()
            self._window.bkgdset(" ", self._attribute(BLANK.style, update.theme))
            self._window.clear()
            self._refresh()
        rows: dict[int, list[int]] = defaultdict(list)
        for x, y in update.glyphs:
            rows[y].append(x)
        for y in sorted(rows):
            for x in sorted(rows[y]):
                text, style = update.glyphs[x, y]
                # curses draws the bottom right corner, and then fails to move past it.
                with suppress(curses.error):
                    self._window.addstr(y, x, text, self._attribute(style, update.theme))
            # Given several rows at once, ncurses takes a snake that moves down for text that
            # scrolls. It scrolls the screen, and then has to paint the whole floor again.
            self._refresh()

    def suspend(self, whole_job: bool) -> None:
        """Give the terminal to the shell until `fg`. The Ctrl-Z key stops the whole job."""
        if sys.platform != "win32":
            _restore_terminal()
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(0 if whole_job else os.getpid(), signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, handler)
        self._events.append("repaint")

    @contextmanager
    def job_control(self) -> Iterator[None]:
        """Turn the signals that stop and continue a job into events."""
        events: dict[int, str] = {}
        if sys.platform != "win32":
            events = {signal.SIGTSTP: "stop", signal.SIGCONT: "repaint"}

        def note(number: int, frame: FrameType | None) -> None:
            self._events.append(events[number])

        for number in events:
            signal.signal(number, note)
        try:
            yield
        finally:
            for number in events:
                signal.signal(number, signal.SIG_DFL)

    def _refresh(self) -> None:
        with suppress(curses.error):  # The terminal may be gone.
            self._window.refresh()

    def _attribute(self, style: Style, theme: Theme) -> int:
        if style not in self._attributes:
            colours = self.capabilities.colours
            # PDCurses makes bold by adding 8 to the colour's number, even among 256.
            bold = style.bold and not (sys.platform == "win32" and colours == 256)
            attribute = curses.A_BOLD if bold else curses.A_NORMAL
            if colours < 256 and style.solid:
                attribute = curses.A_NORMAL  # Bold black is grey on many terminals.
            elif colours < 256 and style.ink in FAINT_INKS:
                attribute = curses.A_DIM
            if colours:
                attribute |= self._pair(*colour_pair(theme, style, colours))
            elif style.solid:
                attribute |= curses.A_REVERSE
            self._attributes[style] = attribute
        return self._attributes[style]

    def _pair(self, ink: int, paper: int) -> int:
        """Pairs are few, so they are made on demand; past the last, keep at least the ink."""
        pairs = self._pairs
        if (ink, paper) not in pairs:
            if len(pairs) >= min(MOST_PAIRS, curses.COLOR_PAIRS - 1):
                return next((pair for (used, _), pair in pairs.items() if used == ink), 0)
            number = len(pairs) + 1
            curses.init_pair(number, pdcurses.native_colour(ink), pdcurses.native_colour(paper))
            pairs[ink, paper] = curses.color_pair(number)
        return pairs[ink, paper]


def _start_colours() -> int:
    """Returns how many colours the game may use: 256, 8 or 0."""
    if os.environ.get("NO_COLOR") or not curses.has_colors():
        return 0
    curses.start_color()
    with suppress(curses.error):
        curses.use_default_colors()  # Or every refresh ends by asking for white on black.
    # A "direct" terminal's millions of colours are not numbered like the 256, but its first 8 are.
    if 256 <= curses.COLORS < 2**15:
        return 256
    return 8 if curses.COLORS >= 8 else 0
