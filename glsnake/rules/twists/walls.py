"""The walls twist."""

from glsnake.rules.twists.twist import Twist
from glsnake.rules.twists.world import World


class Walls(Twist):
    """The first meal, and every second one after it, drops a block for good."""

    name = "walls"
    about = "Every second meal drops a block."

    def __init__(self, world: World, seed: int) -> None:
        super().__init__(world, seed)
        self._meals = 0

    def place(self) -> None:
        world = self.world
        if not world.ate:
            return
        self._meals += 1
        if self._meals % 2:
            near = world.near_head()
            square = self.find(lambda at: at not in near and world.can_obstruct(at))
            if square is not None:
                self.put(square, "block")

    @property
    def state(self) -> object:
        return self._meals
