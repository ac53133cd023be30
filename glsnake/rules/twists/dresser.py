"""What the twists that dress an apple have in common."""

from abc import ABC, abstractmethod
from collections.abc import Set

from glsnake.rules.board import FREE
from glsnake.rules.twists.twist import Twist
from glsnake.rules.twists.world import World


class Dresser(Twist, ABC):
    """Brings an apple in a form of its own. The referee gives each dresser its turn."""

    def __init__(self, world: World, seed: int) -> None:
        super().__init__(world, seed)
        self.dressed: dict[int, int] = {}
        """An entry for each of its apples, under a square."""

    @abstractmethod
    def dress(self) -> bool:
        """Bring one apple, or say that there is no room."""

    @abstractmethod
    def can_be_had(self, square: int, reach: Set[int]) -> bool:
        """Whether a head that can get to these squares can get the apple."""

    @abstractmethod
    def withdraw(self, square: int) -> None:
        """Take the apple away, with all that came with it."""

    @property
    def state(self) -> object:
        return sorted(self.dressed.items())

    def let_out(self, square: int) -> None:
        """Put the apple that was shut in here on the nearest free square, usually this one."""
        world = self.world
        free = next((at for at in world.flood(square) if world.board.table[at] == FREE), None)
        if free is None:
            world.spawner.missing += 1
        else:
            world.add_apple(free)
