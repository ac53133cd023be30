"""The rules that only puzzles have. `Game.step` plays them, as it does a twist's.

Everything is placed, and nothing is left to chance. Start reading at pieces.py.
"""

from glsnake.rules.puzzle.gravity import GRAVITY, Gravity
from glsnake.rules.puzzle.pieces import Pieces
from glsnake.rules.twists.flip import Flip
from glsnake.rules.twists.gaps import Gaps
from glsnake.rules.twists.mirror import Mirror
from glsnake.rules.twists.twist import Twist
from glsnake.rules.twists.world import World

PUZZLE_TWISTS: dict[str, type[Twist]] = {
    Flip.name: Flip,
    Gaps.name: Gaps,
    Mirror.name: Mirror,
    GRAVITY: Gravity,
}


def start_puzzle(names: tuple[str, ...], world: World) -> tuple[Twist, ...]:
    """The pieces, and the named twists round them, in the order in which their hooks are called."""
    if GRAVITY in names:
        return (Gravity(world, 0),)
    order = (Mirror, Pieces, Gaps, Flip)
    return tuple(twist(world, 0) for twist in order if twist is Pieces or twist.name in names)
