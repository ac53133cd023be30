"""The twists. Each changes one rule, through the hooks in twist.py, and any can be combined."""

from collections.abc import Collection

from glsnake.rules.twists.flip import Flip
from glsnake.rules.twists.twist import Twist
from glsnake.rules.twists.walls import Walls
from glsnake.rules.twists.world import World

TWISTS: dict[str, type[Twist]] = {twist.name: twist for twist in (Flip, Walls)}
"""In the order in which their hooks are called."""


def start_twists(names: Collection[str], world: World, seed: int) -> tuple[Twist, ...]:
    return tuple(twist(world, seed) for name, twist in TWISTS.items() if name in names)
