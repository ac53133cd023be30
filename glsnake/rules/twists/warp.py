"""The warp twist."""

from collections.abc import Set

from glsnake.rules.events import EventKind
from glsnake.rules.twists.apple_twist import AppleTwist

LEAST_APART = 5


class Warp(AppleTwist):
    """A head that enters one apple of a pair is at once on the other's cell. It is one meal.

    `brought` leads from one apple of each pair to the other.
    """

    name = "warp"
    about = "Enter one apple, come out of the other."
    moves_the_head = True

    def bring_apple(self) -> bool:
        world, near = self.world, self.world.near_head()

        def roomy(square: int) -> bool:
            """Whichever way the head comes out, it has somewhere to go."""
            return square not in near and len(world.exits(square)) == 4

        one = self.find(roomy)
        if one is None:
            return False
        other = self.find(lambda at: world.grid.distance(one, at) >= LEAST_APART and roomy(at))
        if other is None:
            return False
        self.brought[one] = other
        world.add_apple(one)
        world.add_apple(other)
        return True

    def aim(self, target: int) -> int:
        """The other apple of a pair; any other square leads to itself."""
        for one, other in self.brought.items():
            if target == one:
                return other
            if target == other:
                return one
        return target

    def moved(self, target: int) -> None:
        entered = self.aim(target)
        if entered != target:
            del self.brought[target if target in self.brought else entered]
            self.world.remove_apple(entered)
            self.world.tell(EventKind.WARPED, target, origin=entered)

    @property
    def has_jumped(self) -> bool:
        return any(event.kind is EventKind.WARPED for event in self.world.log)

    def can_be_had(self, square: int, reach: Set[int]) -> bool:
        return square in reach and self.brought[square] in reach

    def withdraw(self, square: int) -> None:
        self.world.remove_apple(square)
        self.world.remove_apple(self.brought.pop(square))
