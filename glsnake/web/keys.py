"""The game's names for the keys of a browser's KeyboardEvent."""

from glsnake.ui.keys import key_of, on_keypad

NAMED = {
    "ArrowUp": "up",
    "ArrowDown": "down",
    "ArrowLeft": "left",
    "ArrowRight": "right",
    "Enter": "enter",
    "Escape": "escape",
    "Backspace": "backspace",
    "Tab": "tab",
    "Delete": "delete",
    "Home": "home",
    "End": "end",
    "PageUp": "pageup",
    "PageDown": "pagedown",
}
WITH_CONTROL = ("z", "y", "s")
"""Undo, redo and save. Every other shortcut is left to the browser."""
LAST_LATIN_LETTER = "\u024f"


def name_key(typed: str, place: str, control: bool, takes_text: bool) -> str | None:
    """`typed` is the event's key, and `place` its code. None if it is not the game's."""
    key = NAMED.get(typed)
    if len(typed) == 1:
        key = key_of(ord(typed))
        if typed > LAST_LATIN_LETTER and place.startswith("Key") and (control or not takes_text):
            key = place.removeprefix("Key").lower()
    if control:
        return f"ctrl-{key}" if key in WITH_CONTROL else None
    return on_keypad(key) if key and place.startswith("Numpad") else key
