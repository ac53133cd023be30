"""The dizzy twist."""

from collections.abc import Callable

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
        self._heard = 0
        """How many of the tick's events it has followed."""

    def moved(self, target: int) -> None:
        world = self.world
        self.ticks = max(0, self.ticks - 1)
        if target in self.things:
            self.ticks = TICKS
            self._toadstools = {apple: at for apple, at in self._toadstools.items() if at != target}
            self.remove(target)
            world.tell("dizzied", target, "toadstool", points=world.snake.add_points(POINTS))
        self._follow_apples(0)

    def settle(self, is_safe: Callable[[Direction], bool]) -> None:
        world, spawner = self.world, self.world.spawner
        self._follow_apples(self._heard)
        arrivals = [event.cell for event in world.log if event.kind == "appeared"]
        for cell in arrivals:
            apple = world.grid.square(cell)
            if spawner.food.get(cell) is spawner.diet.apple and apple not in self._toadstools:
                self._grow_toadstool(apple)

    @property
    def state(self) -> object:
        return self.ticks, sorted(self._toadstools.items())

    def _grow_toadstool(self, apple: int) -> None:
        near = self.world.near_head()
        if (square := self.find(lambda at: at not in near)) is not None:
            self._toadstools[apple] = square
            self.put(square, "toadstool", solid=False)

    def _follow_apples(self, first: int) -> None:
        square, log = self.world.grid.square, self.world.log
        for event in log[first:]:
            if event.kind == "moved" and event.origin and square(event.origin) in self._toadstools:
                self._toadstools[square(event.cell)] = self._toadstools.pop(square(event.origin))
            elif event.kind in ("ate", "vanished") and square(event.cell) in self._toadstools:
                self.remove(self._toadstools.pop(square(event.cell)))
        self._heard = len(log)
