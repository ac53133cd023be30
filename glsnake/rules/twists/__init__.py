"""The twists. Each changes one rule, through the hooks in twist.py, and any can be combined.

Most of the ideas come from Google's Snake.
"""

from collections.abc import Collection

from glsnake.rules.twists.crates import Crates
from glsnake.rules.twists.dark import Dark
from glsnake.rules.twists.dizzy import Dizzy
from glsnake.rules.twists.flip import Flip
from glsnake.rules.twists.gaps import Gaps
from glsnake.rules.twists.keys import Keys
from glsnake.rules.twists.mines import Mines
from glsnake.rules.twists.mirror import Mirror
from glsnake.rules.twists.referee import Referee
from glsnake.rules.twists.statues import Statues
from glsnake.rules.twists.twist import Twist
from glsnake.rules.twists.walls import Walls
from glsnake.rules.twists.warp import Warp
from glsnake.rules.twists.wings import Wings
from glsnake.rules.twists.world import World

TWISTS: dict[str, type[Twist]] = {
    twist.name: twist
    for twist in (Mirror, Warp, Keys, Crates, Wings, Mines, Dizzy, Gaps, Flip, Statues, Walls, Dark)
}
"""In the order in which their hooks are called, which released games depend on."""


def start_twists(names: Collection[str], world: World, seed: int) -> tuple[Twist, ...]:
    """The named twists, and after them the referee if they need one."""
    twists = tuple(twist(world, seed) for name, twist in TWISTS.items() if name in names)
    if all(twist.only_shown for twist in twists):
        return twists
    return *twists, Referee(world, seed, twists)
