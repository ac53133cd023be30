"""The modes: a row each, of the rules that differ from the defaults."""

from dataclasses import replace
from typing import Any

from glsnake.rules.food import APPLE, SPECIALS, Food
from glsnake.rules.geometry import Edges


def _foods(names: str) -> tuple[Food, ...]:
    return tuple(SPECIALS[name] for name in names.split())


# fmt: off
MODES: dict[str, dict[str, Any]] = {
    "classic":  {"width": 50, "height": 50, "interval": 200, "length": 1, "food_chance": 0.05},
    "zen":      {"width": 50, "height": 50, "interval": 200, "length": 1, "food_chance": 0.05,
                 "edges": Edges.WRAP, "harmless": True},
    "retro":    {"width": 30, "height": 20, "interval": 100},
    "burrow":   {"width": 80, "height": 60, "interval": 100, "edges": Edges.SIDES,
                 "food_period": 3000, "apple": replace(APPLE, growth=2, points=2)},
    "arcade":   {"width": 40, "height": 22, "interval": 140, "speedup": 3,
                 "specials": _foods("bonus poison shrink slow double")},
    "campaign": {"width": 40, "height": 22, "interval": 150, "goal": 10, "lives": 3},
    "arena":    {"width": 60, "height": 40, "interval": 120, "apples": 8, "bots": 3,
                 "rounds": 3, "tick_limit": 1500},
    "meadow":   {"width": 17, "height": 15, "interval": 135, "length": 4},
    "brawl":    {"width": 25, "height": 17, "interval": 130, "length": 5, "apples": 4, "bots": 3,
                 "rounds": 3, "apple": replace(APPLE, growth=2), "brawl": True},
}
# fmt: on
