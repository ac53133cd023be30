"""Rules as plain data, a *row*: how a replay and the store hold them."""

import re
from collections.abc import Collection, Iterable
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
PUZZLES_SINCE = 3
VERSION_1_FIELDS = tuple(name for name, rule in RULES.items() if rule.since == 1)
_DEFAULTS = {field.name: field.default for field in fields(Rules) if field.default is not MISSING}


def version_needed(rules: Rules) -> int:
    """The earliest version of the replay format that can hold these rules."""
    if rules.puzzle:
        return PUZZLES_SINCE
    return max(RULES[name].since for name in _not_at_default(rules))


def row_of(rules: Rules, levels: list[Level], version: int = 1) -> dict[str, Any]:
    """The rules as a row, in which the level is an index into `levels`.

    Version 1 spells out all of its own fields, and later ones only what is not at its default.
    """
    names = _not_at_default(rules)
    if version == 1:
        names = [name for name in RULES if name in VERSION_1_FIELDS or name in names]
    row = _row(rules, names)
    if "level" in row and rules.level:
        row["level"] = levels.index(rules.level)
    if "apple" in row:
        row["apple"] = _row(rules.apple, FOOD_FIELDS)
    if "specials" in row:
        row["specials"] = [_row(food, FOOD_FIELDS) for food in rules.specials]
    return row


def rules_of(value: object, levels: list[Level], version: int) -> Rules:
    """Read a row. Rules and Food check their own numbers."""
    row: dict[str, Any] = dict(typed("rules", value, dict))
    with_keys("rules", row, _expected_names(row, version))
    if not re.fullmatch(r"[\w -]{1,30}", typed("mode", row["mode"], str), re.ASCII):
        raise ReplayError("its 'mode' is not a short name")
    for name in row:
        if RULES[name].kind is bool:
            typed(name, row[name], bool)
    if "edges" in row:
        row["edges"] = one_of("edges", row["edges"], tuple(Edges))
    if row.get("level") is not None:
        row["level"] = item_of("a level", row["level"], levels)
    if "apple" in row:
        row["apple"] = _food(row["apple"], [APPLE.name])
    if "specials" in row:
        row["specials"] = _specials(row["specials"])
    return Rules(**row)


def _expected_names(row: dict[str, Any], version: int) -> Collection[str]:
    """From version 2 on, a row may leave out any rule that has a default."""
    if version == 1:
        return VERSION_1_FIELDS
    known = [name for name, rule in RULES.items() if rule.since <= version]
    return [name for name in known if name in row or name not in _DEFAULTS]


def _not_at_default(rules: Rules) -> list[str]:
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
    row = {}
    for name in names:
        value = getattr(thing, name)
        # Many JSON tools rewrite 1.0 as 1, which would change the checksum.
        if type(value) is float and value.is_integer():
            value = int(value)
        row[name] = value
    return row
