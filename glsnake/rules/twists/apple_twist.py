"""What the twists that change how an apple arrives have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence, Set

from glsnake.rules.flood import flood
from glsnake.rules.twists.twist import Twist
from glsnake.rules.twists.world import World


class AppleTwist(Twist, ABC):
    """Brings apples in a form of its own: in pairs, in crates, with wings.

    When a game has several such twists they take turns, an apple at a time.
    """

    def __init__(self, world: World, seed: int) -> None:
        super().__init__(world, seed)
        self.brought: dict[int, int] = {}
        """An entry for each of its apples. Each twist says what the key and the value are."""

    @abstractmethod
    def bring_apple(self) -> bool:
        """Bring one apple, or say that there is no room."""

    @abstractmethod
    def can_be_had(self, square: int, reach: Set[int]) -> bool:
        """Whether a head that can get to these squares can get the apple."""

    @abstractmethod
    def withdraw(self, square: int) -> None:
        """Take the apple away, with all that came with it."""

    def squares_of(self, square: int) -> tuple[int, ...]:
        """Where an apple lies that is still to be had, and all that came with it."""
        return square, self.brought[square]

    @property
    def acts_in_trials(self) -> bool:
        return bool(self.brought)

    @property
    def state(self) -> object:
        return sorted(self.brought.items())


class Enclosure(AppleTwist):
    """Shuts its apple in a solid thing. `brought` leads from that to the thing that opens it."""

    def withdraw(self, square: int) -> None:
        self.remove(self.brought.pop(square))
        self.remove(square)

    @property
    def holds_food(self) -> bool:
        return bool(self.brought)

    def let_out(self, square: int) -> None:
        """Put the apple that was shut in here on the nearest free square, usually this one."""
        world = self.world
        free = next(filter(world.is_free, flood([square], world.exits)), None)
        if free is None:
            world.spawner.missing += 1
        else:
            world.add_apple(free)


def withdraw_food(world: World, twists: Sequence[Twist], squares: Set[int]) -> None:
    """Take away the food on these squares, a twist's or plain. The apples come again elsewhere."""
    for twist in twists:
        if isinstance(twist, AppleTwist):
            for square in list(twist.brought):
                if not squares.isdisjoint(twist.squares_of(square)):
                    twist.withdraw(square)
                    world.spawner.missing += 1
    for cell in list(world.spawner.food):
        if world.grid.square(cell) in squares:
            world.spawner.withdraw(cell)
