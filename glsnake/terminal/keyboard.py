"""Turns a terminal's bytes into the names of keys.

curses knows only the sequences in the terminal's description, which lists either the CSI or the
SS3 arrows, and none with Shift held. Terminals send all of them.
"""

import re
from codecs import getincrementaldecoder, lookup
from typing import NamedTuple

from glsnake.ui.keys import key_of, maybe_on_keypad, on_keypad

ESCAPE = "\x1b"
DELETE = 127
"""What most terminals send for Backspace."""

AWAY = "away"
"""Not a key: the terminal has lost the focus."""
REPORT_FOCUS, STOP_REPORTING_FOCUS = b"\x1b[?1004h", b"\x1b[?1004l"
MARK_PASTES, STOP_MARKING_PASTES = b"\x1b[?2004h", b"\x1b[?2004l"
PASTE_BEGINS, PASTE_ENDS = "\x1b[200~", "\x1b[201~"
LONGEST_PASTE = 250_000
"""In characters. It is more than any code may have, and the rest is dropped."""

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


class Paste(NamedTuple):
    """Text that was pasted, and must not be taken for keys."""

    text: str


Event = str | Paste


class Keyboard:
    """Holds on to the start of an escape sequence until the rest has come."""

    def __init__(self, encoding: str = "utf-8") -> None:
        self._held = ""
        self.is_pasting = False
        self._pasted: list[str] = []
        if lookup(encoding).name == "ascii":  # LC_ALL=C says nothing of what a terminal sends.
            encoding = "utf-8"
        self._decoder = getincrementaldecoder(encoding)("ignore")

    @property
    def waiting(self) -> bool:
        """Whether the bytes so far may be the start of a sequence."""
        return bool(self._held)

    def feed(self, code: int) -> list[Event]:
        """The keys that this byte completes, or the paste."""
        events: list[Event] = []
        for char in self._decoder.decode(bytes([code])):
            events += self._paste(char) if self.is_pasting else self._type(char)
        return events

    def _paste(self, char: str) -> list[Event]:
        self._held += char
        if self._held == PASTE_ENDS:
            return self.flush()
        if not PASTE_ENDS.startswith(self._held):
            if len(self._pasted) < LONGEST_PASTE:
                self._pasted += self._held.removesuffix(ESCAPE)
            self._held = ESCAPE if char == ESCAPE else ""
        return []

    def _type(self, char: str) -> list[Event]:
        """The keys that this character completes."""
        text = self._held + char
        if _UNFINISHED.fullmatch(text):
            self._held = text
            return []
        if sequence := _SEQUENCE.fullmatch(text):
            self._held = ""
            self.is_pasting = text == PASTE_BEGINS
            key = _key_of_sequence(text, sequence["number"])
            return [key] if key else []
        if self._held == ESCAPE and char != ESCAPE:
            # Alt puts an Esc before its key. As in the window, Alt changes nothing.
            self._held = ""
        if self._held:
            return self.flush() + self._type(char)
        return [*keys_of(char)]

    def flush(self) -> list[Event]:
        """No more is coming: what was held back was a paste, Esc, or Alt with "O" or "["."""
        held = self._held
        self._held = ""
        if self.is_pasting:
            paste = Paste("".join(self._pasted))
            self.is_pasting, self._pasted = False, []
            return [paste]
        return ["escape"] if held == ESCAPE else [*keys_of(held.removeprefix(ESCAPE))]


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
