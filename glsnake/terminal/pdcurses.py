"""Where PDCurses, the curses of Windows, differs from ncurses."""

import curses
from time import sleep

from glsnake.terminal.colours import BLACK, WHITE
from glsnake.terminal.keyboard import Keyboard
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
    **dict(enumerate(map(on_keypad, _KEYPAD), 449)),
    **dict(enumerate(map(on_keypad, ("delete", "*", "-", "+")), 462)),
}
LAST_KEY = 548
"""A higher code is a character."""


def keys(code: int) -> list[str]:
    """For a code beyond ASCII."""
    if code in KEYS:
        return [KEYS[code]]
    return Keyboard().type(chr(code)) if code > LAST_KEY else []


def next_code(window: curses.window, seconds: float) -> int:
    """Its own timeout moves in steps of 50 ms, which would make the ticks uneven."""
    window.timeout(0)
    deadline = clock() + seconds
    while (code := window.getch()) == curses.ERR and (left := deadline - clock()) > 0:
        sleep(min(NAP, left))
    return code


def native_colour(colour: int) -> int:
    """It numbers the eight colours with red and blue swapped."""
    if not BLACK <= colour <= WHITE:
        return colour
    primaries = (curses.COLOR_RED, curses.COLOR_GREEN, curses.COLOR_BLUE)
    return sum(primary for bit, primary in enumerate(primaries) if colour >> bit & 1)
