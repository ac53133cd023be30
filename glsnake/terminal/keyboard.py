"""Turns a terminal's bytes into abstract keys.

curses knows only the sequences in the terminal's description, which lists either the CSI or the
SS3 arrows, and none with Shift held. Terminals send all of them.
"""

import re
from codecs import getincrementaldecoder, lookup

from glsnake.ui.keys import key_of, maybe_on_keypad, on_keypad

ESCAPE = "\x1b"
DELETE = 127
"""What most terminals send for Backspace."""

AWAY = "away"
"""Not a key: the terminal has lost the focus."""
REPORT_FOCUS, STOP_REPORTING_FOCUS = b"\x1b[?1004h", b"\x1b[?1004l"

_BY_LETTER = {"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end"}
_BY_LETTER |= {"E": on_keypad("down"), "O": AWAY}
_BY_NUMBER = {
    "1": "home",
    "3": "delete",
    "4": "end",
    "5": "pageup",
    "6": "pagedown",
    "7": "home",
    "8": "end",
}
# A terminal sends letters, not places. These are the usual Cyrillic and Greek layouts.
_PLACES = {
    "йцукенгшщзфывапролдячсмить": "qwertyuiopasdfghjklzxcvbnm",
    "іў": "so",
    "ςερτυθιοπασδφγηξκλζχψωβνμ": "wertyuiopasdfghjklzxcvbnm",
}
_BY_PLACE = {
    ord(case(letter)): case(place)
    for letters, places in _PLACES.items()
    for letter, place in zip(letters, places, strict=True)
    for case in (str.lower, str.upper)
}
# "[[" starts the Linux console's function keys.
_UNFINISHED = re.compile(r"\x1b(O|\[\[|\[[0-?]{0,32})?")
_SEQUENCE = re.compile(r"\x1b(O[A-FHP-S]|\[\[[A-E]|\[(?P<number>\d*)[0-?]*[$@-~])")


class Keyboard:
    """Holds on to the start of an escape sequence until the rest has come."""

    def __init__(self, encoding: str = "utf-8") -> None:
        self._held = ""
        if lookup(encoding).name == "ascii":  # LC_ALL=C says nothing of what a terminal sends.
            encoding = "utf-8"
        self._decoder = getincrementaldecoder(encoding)("ignore")

    @property
    def waiting(self) -> bool:
        """Whether the bytes so far may be the start of a sequence."""
        return bool(self._held)

    def feed(self, code: int) -> list[str]:
        """The keys that this byte completes."""
        return [key for char in self._decoder.decode(bytes([code])) for key in self._type(char)]

    def _type(self, char: str) -> list[str]:
        """The keys that this character completes."""
        text = self._held + char
        if _UNFINISHED.fullmatch(text):
            self._held = text
            return []
        if sequence := _SEQUENCE.fullmatch(text):
            self._held = ""
            key = _BY_NUMBER.get(sequence["number"]) if text[-1] == "~" else None
            key = key or (None if "[[" in text else _BY_LETTER.get(text[-1]))
            return [key] if key else []
        if self._held == ESCAPE and char != ESCAPE:
            # Alt puts an Esc before its key. As in the window, Alt changes nothing.
            self._held = ""
        return self.flush() + self._type(char) if self._held else keys_of(char)

    def flush(self) -> list[str]:
        """No more is coming: what was held back was Esc by itself, or Alt with "O" or "["."""
        held, self._held = self._held, ""
        return ["escape"] if held == ESCAPE else keys_of(held.removeprefix(ESCAPE))


def keys_of(text: str) -> list[str]:
    """The keys that type these characters."""
    keys = ("backspace" if code == DELETE else key_of(code) for code in map(ord, text))
    return [maybe_on_keypad(key) for key in keys if key]


def by_place(key: str) -> str:
    """For a Cyrillic or Greek letter, the Latin one on the same key. Any other key is itself."""
    return key.translate(_BY_PLACE)
