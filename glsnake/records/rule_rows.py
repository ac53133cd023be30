"""Resolved rules as plain data, for a replay."""

import re
from collections.abc import Callable, Iterable
from dataclasses import MISSING, fields
from typing import Any

from glsnake.records.errors import ReplayError
from glsnake.records.fields import item_of, one_of, typed, with_keys
from glsnake.rules.food import APPLE, SPECIALS, Food
from glsnake.rules.geometry import Edges
from glsnake.rules.level import Level
from glsnake.rules.rules import RULES, Rules

# fmt: off
FOOD_FIELDS = (
    "name", "growth", "points", "chance", "most", "lifetime", "fades", "deadly", "duration",
    "pace", "multiplier",
)
# fmt: on
VERSION_1_FIELDS = tuple(name for name, rule in RULES.items() if rule.since == 1)
_DEFAULTS = {field.name: field.default for field in fields(Rules) if field.default is not MISSING}


def version_needed(rules: Rules) -> int:
    """The earliest version of the replay format that can hold these rules."""
    return max(RULES[name].since for name in _changed(rules))


def row_of(rules: Rules, levels: list[Level], version: int = 1) -> dict[str, Any]:
    """The rules as a row, in which the level is an index into `levels`.

    Version 1 spells out all of its own fields, and later ones only what is not at its default.
    """
    names = _changed(rules)
    if version == 1:
        names = [name for name in RULES if name in VERSION_1_FIELDS or name in names]
    parts = {
        "level": None if rules.level is None else levels.index(rules.level),
        "apple": _row(rules.apple, FOOD_FIELDS),
        "specials": [_row(food, FOOD_FIELDS) for food in rules.specials],
    }
    return {name: parts.get(name, value) for name, value in _row(rules, names).items()}


def rules_of(value: object, levels: list[Level], version: int) -> Rules:
    """Read a row. Rules and Food check their own numbers."""
    row: dict[str, Any] = typed("rules", value, dict)
    known = [name for name, rule in RULES.items() if rule.since <= version]
    given = [name for name in known if name in row or name not in _DEFAULTS]
    with_keys("rules", row, VERSION_1_FIELDS if version == 1 else given)
    if not re.fullmatch(r"[\w -]{1,30}", typed("mode", row["mode"], str), re.ASCII):
        raise ReplayError("its 'mode' is not a short name")
    readers: dict[str, Callable[[Any], Any]] = {
        "edges": lambda edges: one_of("edges", edges, tuple(Edges)),
        "level": lambda index: None if index is None else item_of("a level", index, levels),
        "apple": lambda apple: _food(apple, [APPLE.name]),
        "specials": _specials,
    }
    for name in row:
        if RULES[name].kind is bool:
            typed(name, row[name], bool)
    return Rules(**row | {name: read(row[name]) for name, read in readers.items() if name in row})


def _changed(rules: Rules) -> list[str]:
    return [name for name in RULES if getattr(rules, name) != _DEFAULTS.get(name, MISSING)]


def _specials(value: object) -> tuple[Food, ...]:
    specials = tuple(_food(food, list(SPECIALS)) for food in typed("specials", value, list))
    if len({food.name for food in specials}) < len(specials):
        raise ReplayError("it lists a kind of food twice")
    return specials


def _food(value: object, names: list[str]) -> Food:
    row = with_keys("food", value, FOOD_FIELDS)
    one_of("food name", row["name"], names)
    for switch in ("fades", "deadly"):
        typed(switch, row[switch], bool)
    return Food(**row)


def _row(thing: object, names: Iterable[str]) -> dict[str, Any]:
    row = {name: getattr(thing, name) for name in names}
    # Many JSON tools rewrite 1.0 as 1, which would change the checksum.
    return row | {name: int(n) for name, n in row.items() if type(n) is float and n.is_integer()}
