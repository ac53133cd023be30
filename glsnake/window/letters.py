"""The names of keys that type a character, and the accents that dead keys put on them."""

import unicodedata

from glsnake.ui.keys import key_of

COMBINING = {
    "`": "\N{COMBINING GRAVE ACCENT}",
    "\N{ACUTE ACCENT}": "\N{COMBINING ACUTE ACCENT}",
    "^": "\N{COMBINING CIRCUMFLEX ACCENT}",
    "~": "\N{COMBINING TILDE}",
    "\N{MACRON}": "\N{COMBINING MACRON}",
    "\N{BREVE}": "\N{COMBINING BREVE}",
    "\N{DOT ABOVE}": "\N{COMBINING DOT ABOVE}",
    "\N{DIAERESIS}": "\N{COMBINING DIAERESIS}",
    "\N{DEGREE SIGN}": "\N{COMBINING RING ABOVE}",
    "\N{DOUBLE ACUTE ACCENT}": "\N{COMBINING DOUBLE ACUTE ACCENT}",
    "\N{CARON}": "\N{COMBINING CARON}",
    "\N{CEDILLA}": "\N{COMBINING CEDILLA}",
    "\N{OGONEK}": "\N{COMBINING OGONEK}",
    # Windows' US-International layout.
    "'": "\N{COMBINING ACUTE ACCENT}",
    '"': "\N{COMBINING DIAERESIS}",
}
"""For the sign on each dead key, the mark that Unicode joins to a letter."""


def key_typing(char: str) -> str | None:
    """The name of the key that types this character, if it has one."""
    return key_of(ord(char)) if len(char) == 1 else None


def with_accent(accent: str, key: str) -> str:
    """What a key types after a dead key: "^" and "e" make "ê", and "^" and a space make "^"."""
    if key == "space":
        return accent
    joined = unicodedata.normalize("NFC", key + COMBINING.get(accent, ""))
    return joined if len(joined) == 1 else key
