"""Readers of the values in config.toml.

Each takes a setting's name and what was written for it, and returns the value to use or raises
an InputError that says how to mend it.
"""

import re
from collections.abc import Callable, Collection
from unicodedata import normalize

from glsnake.errors import InputError, SettingsError, check_range, printable
from glsnake.sizes import Size, parse_size

VERSION = 1
WINDOW_SIDES = 100, 8192

Reader = Callable[[str, object], object]


def read_version(name: str, value: object) -> int:
    if type(value) is int and value > VERSION:
        raise _refusal(name, value, f"this glsnake reads version {VERSION}; upgrade it")
    if type(value) is not int or value != VERSION:
        raise _refusal(name, value, f"use the number {VERSION}, or remove the line")
    return VERSION


def read_choice(name: str, value: object, choices: Collection[str]) -> str:
    for choice in choices:
        if isinstance(value, str) and value.strip().lower() == choice.lower():
            return choice
    raise _refusal(name, value, f"use {', '.join(choices)}")


def read_switch(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise _refusal(name, value, "use true or false, without quotes")
    return value


def read_number(name: str, value: object, limits: tuple[float, float]) -> object:
    check_range(name, value, *limits)
    return value


def read_sides(name: str, value: object, limits: tuple[int, int]) -> Size:
    """As in "30x20", [30, 20] or 30."""
    low, high = limits
    text = "x".join(map(str, value)) if isinstance(value, list) else str(value)
    try:
        return parse_size(text, low, high)
    except InputError:
        remedy = f'use "WIDTHxHEIGHT" or one number, from {low} to {high} a side'
        raise _refusal(name, value, remedy) from None


def read_address(name: str, value: object) -> str:
    """That of a web page, without any "#" and what follows it. It may be empty."""
    address = str(value).strip().partition("#")[0]
    if value == "" or (re.fullmatch(r"https?://\S+", address) and address.isprintable()):
        return address
    raise _refusal(name, value, 'use an address such as "https://example.org/snake/"')


def read_key(name: str, value: object, named: Collection[str]) -> str:
    """One character, or one of the named keys."""
    # Some editors save an accent as a character of its own, after its letter.
    key = normalize("NFC", str(value)) if type(value) in (str, int) else ""
    if key == " ":
        return "space"
    if key.lower() in named or (len(key) == 1 and key.isprintable()):
        return key.lower()
    raise _refusal(name, value, f"use one character, or {', '.join(named)}")


def _refusal(name: str, value: object, remedy: str) -> SettingsError:
    return SettingsError(f"{name} cannot be {printable(repr(value), 30)}: {remedy}")
