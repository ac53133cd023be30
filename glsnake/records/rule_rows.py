"""Resolved rules as plain data. The names are listed here because files depend on them."""

import re
from typing import Any

from glsnake.records.errors import ReplayError
from glsnake.records.fields import item_of, one_of, typed, with_keys
from glsnake.rules.food import APPLE, SPECIALS, Food
from glsnake.rules.geometry import Edges
from glsnake.rules.level import Level
from glsnake.rules.rules import Rules

# fmt: off
RULE_FIELDS = (
    "mode", "width", "height", "interval", "length", "edges", "level", "food_chance",
    "food_period", "apples", "apple", "specials", "speedup", "speedup_meals", "min_interval",
    "harmless", "goal", "lives", "stage", "players", "bots", "rounds", "tick_limit", "first_start",
)
FOOD_FIELDS = (
    "name", "growth", "points", "chance", "most", "lifetime", "fades", "deadly", "duration",
    "pace", "multiplier",
)
# fmt: on


def row_of(rules: Rules, levels: list[Level]) -> dict[str, Any]:
    """The rules as a row, in which the level is an index into `levels`."""
    return _row(rules, RULE_FIELDS) | {
        "level": None if rules.level is None else levels.index(rules.level),
        "apple": _row(rules.apple, FOOD_FIELDS),
        "specials": [_row(food, FOOD_FIELDS) for food in rules.specials],
    }


def rules_of(value: object, levels: list[Level]) -> Rules:
    """Read a row. Rules and Food check their own numbers."""
    row = with_keys("rules", value, RULE_FIELDS)
    if not re.fullmatch(r"[\w -]{1,30}", typed("mode", row["mode"], str), re.ASCII):
        raise ReplayError("its 'mode' is not a short name")
    typed("harmless", row["harmless"], bool)
    specials = tuple(
        _food(food, list(SPECIALS)) for food in typed("specials", row["specials"], list)
    )
    if len({food.name for food in specials}) < len(specials):
        raise ReplayError("it lists a kind of food twice")
    parts: dict[str, Any] = {
        "edges": one_of("edges", row["edges"], tuple(Edges)),
        "level": None if row["level"] is None else item_of("a level", row["level"], levels),
        "apple": _food(row["apple"], [APPLE.name]),
        "specials": specials,
    }
    return Rules(**row | parts)


def _food(value: object, names: list[str]) -> Food:
    row = with_keys("food", value, FOOD_FIELDS)
    one_of("food name", row["name"], names)
    for switch in ("fades", "deadly"):
        typed(switch, row[switch], bool)
    return Food(**row)


def _row(thing: object, names: tuple[str, ...]) -> dict[str, Any]:
    row = {name: getattr(thing, name) for name in names}
    # Many JSON tools rewrite 1.0 as 1, which would change the checksum.
    return row | {name: int(n) for name, n in row.items() if type(n) is float and n.is_integer()}
