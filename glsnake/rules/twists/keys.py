"""The keys twist."""

from collections.abc import Set

from glsnake.rules.events import EventKind
from glsnake.rules.twists.apple_twist import Enclosure

LEAST_APART = 4


class Keys(Enclosure):
    """An apple arrives in a solid lock. `brought` leads from each lock to the key that opens it."""

    name = "keys"
    about = "Fetch the key to unlock the apple."

    def bring_apple(self) -> bool:
        world, lock = self.world, self.find_room_for_solid()
        if lock is None:
            return False
        key = self.find(
            lambda at: world.grid.distance(lock, at) >= LEAST_APART and len(world.exits(at)) > 1
        )
        if key is None:
            return False
        self.brought[lock] = key
        self.put(lock, "lock")
        self.put(key, "key", solid=False)
        return True

    def moved(self, target: int) -> None:
        for lock, key in list(self.brought.items()):
            if key == target:
                self.withdraw(lock)
                self.world.tell(EventKind.UNLOCKED, lock, origin=target)
                self.let_out(lock)

    def can_be_had(self, square: int, reach: Set[int]) -> bool:
        return self.brought[square] in reach and not reach.isdisjoint(self.world.exits(square))
