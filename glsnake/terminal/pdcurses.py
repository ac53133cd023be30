"""Where PDCurses, the curses of Windows, differs from ncurses."""

import curses
from contextlib import suppress
from string import ascii_lowercase, digits
from time import sleep

from glsnake.terminal.colours import BLACK, WHITE
from glsnake.terminal.keyboard import keys_of
from glsnake.ui.host import clock
from glsnake.ui.keys import on_keypad

NAP = 0.004
_KEYPAD = ("home", "up", "pageup", "left", "down", "right", "end", "down", "pagedown", "/", "enter")

# It sends no escape sequences, only codes. VS Code's terminal has its arrows on the keypad.
KEYS = {
    258: "down",
    259: "up",
    260: "left",
    261: "right",
    262: "home",
    358: "end",
    263: "backspace",
    330: "delete",
    338: "pagedown",
    339: "pageup",
    343: "enter",
    391: "left",
    400: "right",
    547: "up",
    548: "down",  # With Shift.
    443: "left",
    444: "right",
    480: "up",
    481: "down",  # With Ctrl.
    **dict(enumerate(digits + ascii_lowercase, 407)),  # With Alt.
    **dict(enumerate(map(on_keypad, _KEYPAD), 449)),
    **dict(enumerate(map(on_keypad, ("delete", "*", "-", "+")), 462)),
}


def read(window: curses.window, seconds: float) -> list[str]:
    """Wait this long at most for a key, or for "repaint" after a resize."""
    # Its own timeout moves in steps of 50 ms, which would make the ticks uneven.
    window.timeout(0)
    deadline = clock() + seconds
    while True:
        try:
            # Not `getch`, which gives "ą" and the right arrow the same number.
            return _events(window.get_wch())
        except curses.error:  # Nothing has been typed.
            left = deadline - clock()
            if left <= 0:
                return []
            sleep(min(NAP, left))


def _events(typed: str | int) -> list[str]:
    if isinstance(typed, str):
        return keys_of(typed)
    if typed == curses.KEY_RESIZE:
        with suppress(curses.error):  # It refuses a console of one row or one column.
            curses.resize_term(0, 0)
        return ["repaint"]
    return [KEYS[typed]] if typed in KEYS else []


def native_colour(colour: int) -> int:
    """It numbers the eight colours with red and blue swapped."""
    if not BLACK <= colour <= WHITE:
        return colour
    primaries = (curses.COLOR_RED, curses.COLOR_GREEN, curses.COLOR_BLUE)
    return sum(primary for bit, primary in enumerate(primaries) if colour & (1 << bit))
