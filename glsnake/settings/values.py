"""What each setting in config.toml may be."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import Any
from unicodedata import normalize

from glsnake.errors import InputError, SettingsError, check_range, printable
from glsnake.pilot.skills import OPPONENTS
from glsnake.rules.geometry import MAX_SIDE, MIN_SIDE, Edges
from glsnake.rules.rules import LIMITS
from glsnake.sizes import parse_size

VERSION = 1
WINDOW_SIDES = 100, 8192
ARROWS = ("up", "left", "down", "right")
SEAT_ACTIONS = tuple(tuple(way + seat for way in ARROWS) for seat in ("", "2", "3", "4"))
"""Each player's four, as config.toml names them: up, left, ... up2, left2, ..."""
COMMANDS = ("pause", "rewind", "mute", "restart", "hurry")

Choices = Mapping[str, Collection[str]]
"""The values of each setting that names something of the screen's, such as a theme."""


def readers(choices: Choices) -> dict[str, Any]:
    """Laid out like the file. Each takes a name and a value, and returns the value to use."""
    return {
        "version": _version,
        **{name: partial(_choice, values) for name, values in choices.items()},
        "effects": _switch,
        "music": _switch,
        "mute": _switch,
        "window": partial(_size, *WINDOW_SIDES),
        "fullscreen": _switch,
        "opponents": partial(_choice, OPPONENTS),
        "game": {
            "resolution": partial(_size, MIN_SIDE, MAX_SIDE),
            "interval": partial(_number, *LIMITS["interval"]),
            "edges": partial(_choice, tuple(Edges)),
            "food_chance": partial(_number, *LIMITS["food_chance"]),
            "apples": partial(_number, *LIMITS["apples"]),
            "length": partial(_number, *LIMITS["length"]),
        },
        "keys": {
            action: partial(_key, named_keys(action))
            for actions in (SEAT_ACTIONS[0], COMMANDS, *SEAT_ACTIONS[1:])
            for action in actions
        },
    }


def named_keys(action: str) -> tuple[str, ...]:
    """What an action may be bound to, besides a character. An arrow can only steer."""
    return ("space", "backspace", "tab", *(() if action in COMMANDS else ARROWS))


def _refusal(name: str, value: object, remedy: str) -> SettingsError:
    return SettingsError(f"{name} cannot be {printable(repr(value), 30)}: {remedy}")


def _version(name: str, value: object) -> int:
    if type(value) is int and value > VERSION:
        raise _refusal(name, value, f"this glsnake reads version {VERSION}; upgrade it")
    if type(value) is not int or value != VERSION:
        raise _refusal(name, value, f"use the number {VERSION}, or remove the line")
    return VERSION


def _choice(choices: Collection[str], name: str, value: object) -> str:
    for choice in choices:
        if isinstance(value, str) and value.strip().lower() == choice.lower():
            return choice
    raise _refusal(name, value, f"use {', '.join(choices)}")


def _switch(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise _refusal(name, value, "use true or false, without quotes")
    return value


def _number(low: float, high: float, name: str, value: object) -> object:
    check_range(name, value, low, high)
    return value


def _size(low: int, high: int, name: str, value: object) -> tuple[int, int]:
    text = "x".join(map(str, value)) if isinstance(value, list) else str(value)
    try:
        return parse_size(text, low, high)
    except InputError:
        remedy = f'use "WIDTHxHEIGHT" or one number, from {low} to {high} a side'
        raise _refusal(name, value, remedy) from None


def _key(named: Collection[str], name: str, value: object) -> str:
    # Some editors save an accent as a character of its own, after its letter.
    key = normalize("NFC", str(value)) if type(value) in (str, int) else ""
    if key == " ":
        return "space"
    if key.lower() in named or (len(key) == 1 and key.isprintable()):
        return key.lower()
    raise _refusal(name, value, f"use one character, or {', '.join(named)}")
