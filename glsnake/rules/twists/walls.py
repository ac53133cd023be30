"""The walls twist."""

from collections.abc import Set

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
        if not self.world.ate:
            return
        self._meals += 1
        if self._meals % 2 and (square := self.find_room_for_solid()) is not None:
            self.put(square, "block")

    def take_back(self, squares: Set[int]) -> None:
        super().take_back(squares)
        if self.world.ate:
            self._meals -= 1

    @property
    def state(self) -> object:
        return self._meals
