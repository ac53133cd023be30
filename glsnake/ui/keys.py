"""The names that every front end gives to keys. `Keymap` says what each does.

A front end names a key by the printable character that it types, such as "w", "W" or "ö", or as
one of: up, down, left, right, enter, escape, space, backspace, tab, delete, home, end, pageup,
pagedown, f11, ctrl-a to ctrl-z. A pad's shoulder button is "hurry".

After a space may come where the key was pressed, as in "8 keypad" or "up pad2". That matters only
for whose snake it steers: all else sees the `plain` key.
"""

from string import ascii_lowercase

from glsnake.rules.geometry import Direction

STEERING = {
    "up": Direction.UP,
    "left": Direction.LEFT,
    "down": Direction.DOWN,
    "right": Direction.RIGHT,
}
QUIT_KEYS = frozenset({"ctrl-q", "ctrl-c"})
_CONTROLS = {8: "backspace", 9: "tab", 10: "enter", 13: "enter", 27: "escape", 32: "space"}


def key_of(code: int) -> str | None:
    """The key that types the character with this Unicode number, if there is one."""
    if code in _CONTROLS:
        return _CONTROLS[code]
    if 1 <= code <= 26:
        return "ctrl-" + ascii_lowercase[code - 1]
    return chr(code) if chr(code).isprintable() else None


def on_keypad(key: str) -> str:
    return f"{key} keypad"


def maybe_on_keypad(key: str) -> str:
    """For a front end that cannot tell the keypad's digits from the others."""
    return on_keypad(key) if key.isascii() and key.isdigit() else key


def on_pad(key: str, seat: int) -> str:
    return f"{key} pad{seat + 1}"


def plain(key: str) -> str:
    """The key without where it was pressed."""
    return key.partition(" ")[0]
