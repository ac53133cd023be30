"""The mines twist."""

from collections.abc import Set
from itertools import product

from glsnake.rules.board import SOLID
from glsnake.rules.events import EventKind
from glsnake.rules.geometry import Direction
from glsnake.rules.grid import BLOCKED
from glsnake.rules.twists.apple_twist import AppleTwist
from glsnake.rules.twists.world import World

FUSE, BLAST_REACH = 3, 2
EATEN = BLOCKED
_CORNERS = tuple(product((Direction.LEFT, Direction.RIGHT), (Direction.UP, Direction.DOWN)))


class Mines(AppleTwist):
    """A mine lies corner to corner with the apple. `brought` leads from it to the apple.

    A head beside it lights it, and three ticks later it blasts the 5x5 around it.
    """

    name = "mines"
    about = "Coming near lights the mine. Get clear!"

    def __init__(self, world: World, seed: int) -> None:
        super().__init__(world, seed)
        self.fuses: dict[int, int] = {}
        """For each lit mine, the ticks to its blast: at 1 it is the next."""

    def bring_apple(self) -> bool:
        mine = self.find_room_for_solid(lambda at: bool(self._apple_places(at)))
        if mine is None:
            return False
        places = self._apple_places(mine)
        self.brought[mine] = places[int(self.chance.random() * len(places))]
        self.put(mine, "mine")
        self.world.add_apple(self.brought[mine])
        return True

    def judge(self, heading: Direction, target: int, cause: str | None) -> str | None:
        for mine, ticks in self.fuses.items():
            if ticks == 1 and self._is_in_blast(mine, target):
                return "blast"
        return super().judge(heading, target, cause)

    def moved(self, target: int) -> None:
        for mine, apple in self.brought.items():
            if apple == target:
                self.brought[mine] = EATEN
        for mine in list(self.fuses):
            self.fuses[mine] -= 1
            if not self.fuses[mine]:
                del self.fuses[mine], self.brought[mine]
                self.remove(mine)
                self.world.tell(EventKind.BLASTED, mine, "mine")
        self._light(target)

    def place(self) -> None:
        """A flip may have put the head beside a mine."""
        self._light(self.world.snake.body[0])

    def blast(self, mine: int) -> list[int]:
        return self.world.grid.box(mine, BLAST_REACH)

    def can_be_had(self, square: int, reach: Set[int]) -> bool:
        return self.brought[square] == EATEN or self.brought[square] in reach

    def squares_of(self, square: int) -> tuple[int, ...]:
        return () if self.brought[square] == EATEN else super().squares_of(square)

    def withdraw(self, square: int) -> None:
        self.fuses.pop(square, None)
        self.world.remove_apple(self.brought.pop(square))
        self.remove(square)

    @property
    def state(self) -> object:
        return super().state, sorted(self.fuses.items())

    def _is_in_blast(self, mine: int, square: int) -> bool:
        return square != BLOCKED and max(self.world.grid.offset(mine, square)) <= BLAST_REACH

    def _light(self, head: int) -> None:
        for mine in self.brought:
            if mine not in self.fuses and max(self.world.grid.offset(mine, head)) <= 1:
                self.fuses[mine] = FUSE
                self.world.tell(EventKind.LIT, mine, "mine")

    def _apple_places(self, mine: int) -> list[int]:
        """The free corners from which both ways out of the blast are open, and a step more."""
        world, rows, places = self.world, self.world.grid.neighbours, []
        for in_x, in_y in _CORNERS:
            beside = rows[in_x][mine]
            apple = BLOCKED if beside == BLOCKED else rows[in_y][beside]
            is_corner = world.is_free(apple) and apple in world.grid.box(mine, 1)
            if is_corner and self._is_open(apple, in_x) and self._is_open(apple, in_y):
                places.append(apple)
        return places

    def _is_open(self, square: int, way: Direction) -> bool:
        for _ in range(BLAST_REACH):
            square = self.world.grid.neighbours[way][square]
            if self.world.board.table[square] == SOLID:
                return False
        return len(self.world.exits(square)) > 1
