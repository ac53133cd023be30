"""The mirror twist."""

from glsnake.errors import RulesError
from glsnake.rules.board import SNAKE, SOLID
from glsnake.rules.geometry import Direction
from glsnake.rules.grid import BLOCKED, Grid
from glsnake.rules.twists.twist import Twist
from glsnake.rules.twists.world import World


class Mirror(Twist):
    """A second snake, turned half round the field's centre. It passes over all and eats nothing."""

    name = "mirror"
    about = "Your twin mirrors you. Never meet it."
    floor_share = 0.5

    def __init__(self, world: World, seed: int) -> None:
        super().__init__(world, seed)
        size = world.grid.size
        self.centre = size // 2 if size % 2 else None
        """The square that is its own image, and so always kills."""
        if self.centre is not None:
            world.board.put(self.centre, SOLID)
        for square in world.snake.body:
            self._reflect(square)

    @classmethod
    def check(cls, grid: Grid, body: list[int]) -> None:
        if any(grid.size - 1 - square in body for square in body):
            raise RulesError(
                "the snake would start on its own mirror image: "
                "leave mirror out, or use another field or length"
            )

    def image(self, square: int) -> int:
        return self.world.grid.size - 1 - square

    def judge(self, heading: Direction, target: int, cause: str | None) -> str | None:
        if target == BLOCKED:
            return cause
        world, image = self.world, self.image(target)
        if image in (target, world.snake.body[0]):
            return "mirror"
        if target not in self.things:
            return cause
        food = world.spawner.food.get(world.grid.cell(target))
        leaves = world.snake.vacates(image, food) and image not in world.board.crossings
        return cause if leaves else "mirror"

    def moved(self, target: int) -> None:
        for square in list(self.world.board.touched):
            self._reflect(square)

    def restored(self) -> None:
        for square in {*map(self.image, self.things), *self.world.snake.body}:
            self._reflect(square)

    def _reflect(self, square: int) -> None:
        board, image = self.world.board, self.image(square)
        if board.table[square] == SNAKE and image not in self.things:
            self.things[image] = "mirror"
            board.reserve(image)
        elif board.table[square] != SNAKE and image in self.things:
            del self.things[image]
            board.release(image)
        board.touched.append(image)
