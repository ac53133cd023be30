"""Turns a terminal's bytes into the names of keys.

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
_LETTERS = "йцукенгшщзфывапролдячсмить" + "іў" + "ςερτυθιοπασδφγηξκλζχψωβνμ"
_LATIN_LETTERS = "qwertyuiopasdfghjklzxcvbnm" + "so" + "wertyuiopasdfghjklzxcvbnm"
_BY_PLACE = str.maketrans(_LETTERS + _LETTERS.upper(), _LATIN_LETTERS + _LATIN_LETTERS.upper())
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
        keys = []
        for char in self._decoder.decode(bytes([code])):
            keys += self._type(char)
        return keys

    def _type(self, char: str) -> list[str]:
        """The keys that this character completes."""
        text = self._held + char
        if _UNFINISHED.fullmatch(text):
            self._held = text
            return []
        if sequence := _SEQUENCE.fullmatch(text):
            self._held = ""
            key = _key_of_sequence(text, sequence["number"])
            return [key] if key else []
        if self._held == ESCAPE and char != ESCAPE:
            # Alt puts an Esc before its key. As in the window, Alt changes nothing.
            self._held = ""
        if self._held:
            return self.flush() + self._type(char)
        return keys_of(char)

    def flush(self) -> list[str]:
        """No more is coming: what was held back was Esc by itself, or Alt with "O" or "["."""
        held = self._held
        self._held = ""
        return ["escape"] if held == ESCAPE else keys_of(held.removeprefix(ESCAPE))


def _key_of_sequence(text: str, number: str) -> str | None:
    if text.endswith("~"):
        return _BY_NUMBER.get(number)
    if "[[" in text:
        return None
    return _BY_LETTER.get(text[-1])


def keys_of(text: str) -> list[str]:
    """The keys that type these characters."""
    keys = []
    for char in text:
        key = "backspace" if ord(char) == DELETE else key_of(ord(char))
        if key:
            keys.append(maybe_on_keypad(key))
    return keys


def by_place(key: str) -> str:
    """For a Cyrillic or Greek letter, the Latin one on the same key. Any other key is itself."""
    return key.translate(_BY_PLACE)
