"""The dizzy twist."""

from collections.abc import Callable, Set

from glsnake.rules.events import EventKind
from glsnake.rules.geometry import Direction
from glsnake.rules.twists.twist import Twist
from glsnake.rules.twists.world import World

POINTS, TICKS = 3, 12


class Dizzy(Twist):
    """A toadstool comes and goes with each apple. The engine only counts; the input swaps keys."""

    name = "dizzy"
    about = "A toadstool is worth 3, but swaps your keys."

    def __init__(self, world: World, seed: int) -> None:
        super().__init__(world, seed)
        self.ticks = 0
        """For which every direction key still means its opposite."""
        self._toadstools: dict[int, int] = {}
        """By their apples' squares."""

    def meaning(self, direction: Direction) -> Direction:
        return direction.opposite if self.ticks else direction

    @property
    def countdown(self) -> int:
        return self.ticks

    def moved(self, target: int) -> None:
        world = self.world
        self.ticks = max(0, self.ticks - 1)
        if target in self.things:
            self.ticks = TICKS
            self._toadstools = {apple: at for apple, at in self._toadstools.items() if at != target}
            self.remove(target)
            world.tell(
                EventKind.DIZZIED, target, "toadstool", points=world.snake.add_points(POINTS)
            )
        for event in list(world.log):
            if event.kind in (EventKind.ATE, EventKind.VANISHED):
                self._wilt(world.grid.square(event.cell))
            elif event.kind == EventKind.MOVED and event.origin:
                before, after = world.grid.square(event.origin), world.grid.square(event.cell)
                if before in self._toadstools:
                    self._toadstools[after] = self._toadstools.pop(before)

    def after_placing(self, is_safe: Callable[[Direction], bool]) -> None:
        world, spawner = self.world, self.world.spawner
        for event in list(world.log):
            square = world.grid.square(event.cell)
            if spawner.food.get(event.cell) is not spawner.diet.apple:
                self._wilt(square)
            elif event.kind == EventKind.APPEARED and square not in self._toadstools:
                self._grow_toadstool(square)

    def take_back(self, squares: Set[int]) -> None:
        for apple, toadstool in list(self._toadstools.items()):
            if toadstool in squares:
                self._wilt(apple)

    @property
    def state(self) -> object:
        return self.ticks, sorted(self._toadstools.items())

    def _grow_toadstool(self, apple: int) -> None:
        near = self.world.near_head()
        if (square := self.find(lambda at: at not in near)) is not None:
            self._toadstools[apple] = square
            self.put(square, "toadstool", solid=False)

    def _wilt(self, apple: int) -> None:
        if apple in self._toadstools:
            self.remove(self._toadstools.pop(apple))
