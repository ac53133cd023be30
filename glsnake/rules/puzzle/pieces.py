"""A puzzle's pieces: what each does when the head meets it, and when the puzzle is solved."""

from functools import lru_cache

from glsnake.rules.board import SNAKE, SOLID
from glsnake.rules.events import EventKind
from glsnake.rules.geometry import DIRECTIONS, Cell, Direction
from glsnake.rules.grid import Grid
from glsnake.rules.snake import Cause
from glsnake.rules.twists.twist import Twist
from glsnake.rules.twists.world import World

APPLE, THORNS, EXIT = "apple", "thorns", "exit"
KEY, LOCK, CRATE, PLATE = "key", "lock", "crate", "plate"
SOLID_PIECES = (THORNS, LOCK, CRATE)
TO_CLEAR = (APPLE, LOCK, CRATE)
"""The exit stays shut while any of these is left."""

Piece = tuple[int, str]
"""A square, and the name of what lies on it."""
Mishap = tuple[str, Cell]
"""What has killed the snake after its move, and where."""


class Pieces(Twist):
    """Every piece that could ever lie on a square has a number, and so a bit in `present`.

    That makes all the pieces one small int, which a search can keep half a million of.
    """

    name = "puzzle"

    def __init__(self, world: World, seed: int) -> None:
        super().__init__(world, seed)
        first = _first_pieces(world.grid)
        self._possible = _possible_pieces(first, world.grid)
        self._numbers = {piece: number for number, piece in enumerate(self._possible)}
        self._to_clear = sum(self._bit(at, name) for at, name in self._possible if name in TO_CLEAR)
        self.exit = next((square for square, name in first if name == EXIT), None)
        self.present = 0
        for square, name in first:
            self._add(square, name)

    @property
    def is_cleared(self) -> bool:
        """Whether no apple, lock or crate is left, so that the exit is open."""
        return not self.present & self._to_clear

    def is_solved_at(self, head: int) -> bool:
        return (self.exit is None or head == self.exit) and self.is_cleared

    def judge(self, heading: Direction, target: int, cause: str | None) -> str | None:
        if target == self.world.snake.body[1]:  # A portal can lead to the neck.
            return Cause.SELF
        if cause is None:
            return None
        name = super().judge(heading, target, cause)
        return None if name == CRATE and self._can_push(target, heading) else name

    def moved(self, target: int) -> None:
        name = self.things.get(target)
        if name == KEY:
            self._unlock(target)
        elif name == CRATE:
            self._push(target)
        elif self.world.log and self.world.ate:
            self.present ^= self._bit(target, APPLE)
            if self.is_cleared and self.exit is not None:
                self.world.tell(EventKind.EXIT_OPENED, self.exit)

    def settle(self) -> Mishap | None:
        """The move is over, and every twist has had its say."""
        return None

    def restore(self, present: int, body: tuple[int, ...], links: bytes) -> None:
        """Lay the pieces and the snake out as a snapshot has them."""
        snake, board = self.world.snake, self.world.board
        lying = () if snake.crash else body
        if present == self.present:
            board.replace_snake(snake.body, lying)
        else:
            board.replace_snake(snake.body, ())
            self._change_to(present)
            board.replace_snake((), lying)
            snake.score = snake.apples = snake.apples + len(body) - len(snake.body)
        snake.body.clear()  # Filling a deque again is quicker than making one.
        snake.body.extend(body)
        snake.links.clear()
        snake.links.extend(_directions(links))
        snake.heading = snake.links[0]

    def _change_to(self, present: int) -> None:
        for square, name in self._pieces_in(self.present & ~present):
            self._take(square, name)
        for square, name in self._pieces_in(present & ~self.present):
            self._add(square, name)

    def _unlock(self, key: int) -> None:
        self._take(key, KEY)
        for lock in [square for square, name in self.things.items() if name == LOCK]:
            self._take(lock, LOCK)
            self.world.tell(EventKind.UNLOCKED, lock, origin=key)
            self._add(lock, APPLE)

    def _can_push(self, crate: int, heading: Direction) -> bool:
        beyond = self.world.grid.pushed(crate, heading)
        if self.things.get(beyond) == PLATE:
            return self.world.board.table[beyond] != SNAKE
        return self.world.is_empty(beyond)

    def _push(self, crate: int) -> None:
        """The head is on the crate's square already, so the board needs no clearing there."""
        world = self.world
        beyond = world.grid.pushed(crate, world.snake.heading)
        del self.things[crate]
        self.present ^= self._bit(crate, CRATE)
        world.tell(EventKind.PUSHED, beyond, CRATE, origin=crate)
        if self.things.get(beyond) == PLATE:
            self._take(beyond, PLATE)
            world.tell(EventKind.OPENED, beyond, CRATE)
            self._add(beyond, APPLE)
        else:
            self.things[beyond] = CRATE
            self.present ^= self._bit(beyond, CRATE)
            world.board.put(beyond, SOLID)

    def _add(self, square: int, name: str) -> None:
        self.present ^= self._bit(square, name)
        if name == APPLE:
            self.world.add_apple(square)
        else:
            self.put(square, name, solid=name in SOLID_PIECES)

    def _take(self, square: int, name: str) -> None:
        self.present ^= self._bit(square, name)
        if name == APPLE:
            self.world.remove_apple(square)
        else:
            self.remove(square)

    def _bit(self, square: int, name: str) -> int:
        return 1 << self._numbers[square, name]

    def _pieces_in(self, bits: int) -> list[Piece]:
        pieces = []
        while bits:
            highest = bits.bit_length() - 1
            pieces.append(self._possible[highest])
            bits -= 1 << highest
        return pieces


def _first_pieces(grid: Grid) -> list[Piece]:
    assert grid.level.puzzle
    return sorted((grid.square(cell), name) for cell, name in grid.level.puzzle.pieces)


def _possible_pieces(first: list[Piece], grid: Grid) -> tuple[Piece, ...]:
    """A lock or a plate can become an apple, and a crate can be pushed anywhere."""
    later = [(square, APPLE) for square, name in first if name in (LOCK, PLATE)]
    if any(name == CRATE for _, name in first):
        later += [(square, CRATE) for square in range(grid.size) if (square, CRATE) not in first]
    return *first, *later


@lru_cache(maxsize=4096)
def _directions(links: bytes) -> tuple[Direction, ...]:
    """A snapshot holds them as bytes, which the garbage collector need never look into."""
    return tuple([DIRECTIONS[link - 1] for link in links])
