"""The dark twist."""

from glsnake.rules.twists.twist import Twist
from glsnake.rules.twists.world import SAFE_STEPS, World

WIDEST, TICKS_A_CELL = 6, 6


class Dark(Twist):
    """Only the cells near the head are lit, and the light shrinks between meals."""

    name = "dark"
    about = "Your light fades. Eat to brighten it."
    only_shown = True

    def __init__(self, world: World, seed: int) -> None:
        super().__init__(world, seed)
        self._hunger = 0

    def moved(self, target: int) -> None:
        self._hunger = 0 if self.world.ate else self._hunger + 1

    @property
    def radius(self) -> float:
        """Of the light, in cells."""
        return max(SAFE_STEPS, WIDEST - self._hunger / TICKS_A_CELL)

    def lit(self) -> set[int]:
        """The squares in the light: a disc, and all within three steps, through portals too."""
        grid, head, radius = self.world.grid, self.world.snake.body[0], self.radius
        offsets = ((at, *grid.offset(head, at)) for at in grid.box(head, int(radius)))
        disc = (at for at, dx, dy in offsets if dx * dx + dy * dy <= radius * (radius + 1))
        return grid.within(head, SAFE_STEPS).union(disc)

    @property
    def state(self) -> object:
        return self._hunger
