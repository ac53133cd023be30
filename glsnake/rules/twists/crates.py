"""The crates twist."""

from collections.abc import Container, Iterator, Set
from itertools import islice

from glsnake.rules.board import RESERVED, SOLID
from glsnake.rules.events import EventKind
from glsnake.rules.geometry import DIRECTIONS, Direction
from glsnake.rules.snake import Cause
from glsnake.rules.twists.apple_twist import Enclosure

PUSHES = range(2, 5)
"""How far a plate lies from its crate."""
NEAREST_PLACES = 41
"""On an open floor, all the squares within four pushes."""
MOST_SEARCHED = 300


class Crates(Enclosure):
    """An apple arrives in a crate, which the head pushes. `brought` leads from it to its plate.

    A crate that can no longer be pushed there, as from a corner, jumps to a new place.
    """

    name = "crates"
    about = "Push the crate onto its plate to open it."

    def bring_apple(self) -> bool:
        world, distance = self.world, self.world.grid.distance
        crate = self.find_room_for_solid()
        if crate is None:
            return False
        places = islice(self._places(crate, range(world.grid.size)), NEAREST_PLACES)
        plates = [
            at
            for at in places
            if world.is_free(at) and distance(crate, at) in PUSHES and len(world.exits(at)) > 2
        ]
        if not plates:
            return False
        plate = self.brought[crate] = plates[int(self.chance.random() * len(plates))]
        self.put(crate, "crate")
        self.put(plate, "plate", solid=False)
        return True

    def judge(self, heading: Direction, target: int, cause: str | None) -> str | None:
        if cause is not Cause.WALL or target not in self.brought:
            return cause
        world, beyond = self.world, self.world.grid.pushed(target, heading)
        on_plate = beyond == self.brought[target] and world.board.table[beyond] == RESERVED
        return None if on_plate or world.is_empty(beyond) else "crate"

    def moved(self, target: int) -> None:
        if target not in self.brought:
            return
        world, plate = self.world, self.brought.pop(target)
        beyond = world.grid.pushed(target, world.snake.heading)
        del self.things[target]
        world.tell(EventKind.PUSHED, beyond, "crate", origin=target)
        if beyond == plate:
            self.remove(plate)
            world.tell(EventKind.OPENED, plate, "crate")
            self.let_out(plate)
        else:
            self.brought[beyond], self.things[beyond] = plate, "crate"
            world.board.put(beyond, SOLID)

    def can_be_had(self, square: int, reach: Set[int]) -> bool:
        return self.brought[square] in islice(self._places(square, reach), MOST_SEARCHED)

    def _places(self, crate: int, reach: Container[int]) -> Iterator[int]:
        """Where a head that can get to these squares can push a crate, nearest first."""
        table, found, seen = self.world.board.table, [crate], {crate}
        for at in found:
            up, right, down, left = [self.world.grid.pushed(at, way) for way in DIRECTIONS]
            for ahead, behind in ((up, down), (right, left), (down, up), (left, right)):
                can_push = behind == crate or (behind in reach and table[behind] != SOLID)
                if can_push and ahead not in seen and table[ahead] != SOLID:
                    seen.add(ahead)
                    found.append(ahead)
                    yield ahead
