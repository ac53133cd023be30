"""The statues twist."""

from glsnake.rules.board import SNAKE
from glsnake.rules.events import EventKind
from glsnake.rules.twists.twist import Twist
from glsnake.rules.twists.world import World

CRUMBLING = 0.5


class Statues(Twist):
    """Each meal leaves a stone copy of the body, and crumbles about half of the older stones."""

    name = "statues"
    about = "Each meal leaves your shape in stone."
    makes_dead_ends = True

    def __init__(self, world: World, seed: int) -> None:
        super().__init__(world, seed)
        self.setting: set[int] = set()
        """The squares that turn to stone when the snake has left them."""

    def moved(self, target: int) -> None:
        world = self.world
        if world.ate:
            if not world.is_trial:
                self._crumble()
            self.setting.update(world.snake.body)
        for square in list(world.board.touched):
            if square in self.setting and world.board.table[square] != SNAKE:
                self.setting.remove(square)
                if world.is_empty(square):
                    self.put(square, "stone")
                if not self.setting:
                    world.tell(EventKind.HARDENED, square, "stone")

    def spared(self) -> list[int]:
        """A flip puts the head among them, with no chance to steer clear."""
        flipped = any(event.kind == EventKind.FLIPPED for event in self.world.log)
        return list(self.things) if flipped else []

    @property
    def state(self) -> object:
        return sorted(self.setting)

    def _crumble(self) -> None:
        for stone in list(self.things):
            if self.chance.random() < CRUMBLING:
                self.remove(stone)
