"""Resolved rules as plain data. Version 1's names are frozen here; the rest come from `Rules`."""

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
VERSION_1_FIELDS = (
    "mode", "width", "height", "interval", "length", "edges", "level", "food_chance",
    "food_period", "apples", "apple", "specials", "speedup", "speedup_meals", "min_interval",
    "harmless", "goal", "lives", "stage", "players", "bots", "rounds", "tick_limit", "first_start",
)
FOOD_FIELDS = (
    "name", "growth", "points", "chance", "most", "lifetime", "fades", "deadly", "duration",
    "pace", "multiplier",
)
# fmt: on
_DEFAULTS = {field.name: field.default for field in fields(Rules) if field.default is not MISSING}


def newer_fields(rules: Rules) -> list[str]:
    """The fields that version 1 lacks, and that these rules use."""
    return [name for name in _changed(rules) if name not in VERSION_1_FIELDS]


def row_of(rules: Rules, levels: list[Level], version: int = 1) -> dict[str, Any]:
    """The rules as a row, in which the level is an index into `levels`.

    Version 1 spells out all of its own fields, and version 2 only what is not at its default.
    """
    names = (*VERSION_1_FIELDS, *newer_fields(rules)) if version == 1 else _changed(rules)
    parts = {
        "level": None if rules.level is None else levels.index(rules.level),
        "apple": _row(rules.apple, FOOD_FIELDS),
        "specials": [_row(food, FOOD_FIELDS) for food in rules.specials],
    }
    return {name: parts.get(name, value) for name, value in _row(rules, names).items()}


def rules_of(value: object, levels: list[Level], version: int) -> Rules:
    """Read a row. Rules and Food check their own numbers."""
    row: dict[str, Any] = typed("rules", value, dict)
    given = [name for name in RULES if name in row or name not in _DEFAULTS]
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
