"""Reading JSON from a stranger: bounded in size, and checked a field at a time."""

import json
import re
from collections.abc import Collection
from typing import Any, TypeVar

from glsnake.errors import printable
from glsnake.records.errors import ReplayError

MAX_DEPTH = 8
MAX_VALUES = 200_000

T = TypeVar("T")

_TYPE_NAMES = {
    bool: "true or false",
    int: "a whole number",
    str: "text",
    list: "a list",
    dict: "an object",
}


def parse_json(text: str) -> object:
    """Parse JSON, having made sure that this needs little memory and little stack."""
    # Without its escaped quotes, every second piece between two quotes is outside any string.
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    check_limit("values", unescaped.count('"') // 2, MAX_VALUES)
    outside_strings = "".join(unescaped.split('"')[::2])
    check_limit("values", sum(outside_strings.count(mark) for mark in ",[]{}"), MAX_VALUES)
    depth = 0
    for bracket in re.findall(r"[\[\]{}]", outside_strings):
        depth += 1 if bracket in "[{" else -1
        check_limit("levels of nesting", depth, MAX_DEPTH)
    try:
        return json.loads(text)
    except ValueError:
        raise ReplayError("it is cut short, or is not a glsnake replay") from None


def check_limit(things: str, count: int, limit: int) -> None:
    if count > limit:
        raise ReplayError(f"it is over the limit of {limit:,} {things}")


def typed(name: str, value: object, kind: type[T]) -> T:
    """The value, if it has exactly this type: true is no whole number."""
    if type(value) is not kind:
        raise ReplayError(f"its '{name}' is not {_TYPE_NAMES[kind]}")
    return value


def with_keys(name: str, value: object, keys: Collection[str]) -> dict[str, Any]:
    """The value, if it is an object with exactly these keys."""
    row: dict[str, Any] = typed(name, value, dict)
    if missing := set(keys) - row.keys():
        raise ReplayError(f"'{min(missing)}' is missing from its {name}")
    if unknown := row.keys() - set(keys):
        raise ReplayError(f"'{printable(min(unknown), 30)}' does not belong in its {name}")
    return row


def one_of(name: str, value: object, choices: Collection[T]) -> T:
    for choice in choices:
        if isinstance(value, str) and value == choice:
            return choice
    raise ReplayError(f"its '{name}' cannot be {printable(repr(value), 30)}")


def item_of(name: str, index: object, items: list[T]) -> T:
    if type(index) is not int or not 0 <= index < len(items):
        raise ReplayError(f"it refers to {name} that it does not hold")
    return items[index]
