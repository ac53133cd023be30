"""The occupancy table: what is on each square right now."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from glsnake.rules.copying import shallow_copy
from glsnake.rules.grid import Grid

FREE, SNAKE, FOOD, SOLID, RESERVED = range(5)
"""A head can enter a reserved square, but nothing is placed there."""

BLOCK, REGION = 64, 64 * 64


class Board:
    """Counts its free squares by block and by region, so that picking one scans no field."""

    __slots__ = (  # noqa: RUF023
        "table", "crossings", "touched", "_reservations", "_free_in_block", "_free_in_region",
    )  # fmt: skip

    def __init__(self, grid: Grid) -> None:
        # One entry more than the field has squares, so that table[BLOCKED] is SOLID.
        if len(grid.floor) == grid.size:
            self.table = bytearray(grid.size) + bytes([SOLID])
        else:
            self.table = bytearray([SOLID]) * (grid.size + 1)
            for square in grid.floor:
                self.table[square] = FREE
        self.crossings: dict[int, int] = {}
        """Where a snake lies over itself: how many cells besides the first."""
        self.touched: list[int] = []
        """The squares whose contents the last tick changed."""
        self._reservations: dict[int, int] = {}
        self._free_in_block = self._count_free(BLOCK)
        self._free_in_region = self._count_free(REGION)

    def _count_free(self, size: int) -> list[int]:
        """For each run of so many squares."""
        starts = range(0, len(self.table) - 1, size)
        return [self.table.count(FREE, start, start + size) for start in starts]

    def copy(self) -> "Board":
        twin = shallow_copy(self)
        twin.table, twin.touched = self.table.copy(), []
        twin.crossings, twin._reservations = self.crossings.copy(), self._reservations.copy()
        twin._free_in_block = self._free_in_block.copy()
        twin._free_in_region = self._free_in_region.copy()
        return twin

    @property
    def free(self) -> int:
        return sum(self._free_in_region)

    def put(self, square: int, content: int) -> None:
        if self.table[square] == FREE:
            self._free_in_block[square // BLOCK] -= 1
            self._free_in_region[square // REGION] -= 1
        elif self.table[square] == content == SNAKE:
            self.crossings[square] = self.crossings.get(square, 0) + 1
        self.table[square] = content
        self.touched.append(square)

    def clear(self, square: int) -> None:
        """Take away what was put on a square."""
        if square in self.crossings:
            _count_down(self.crossings, square)
        elif square in self._reservations:
            self.table[square] = RESERVED
        else:
            self.table[square] = FREE
            self._free_in_block[square // BLOCK] += 1
            self._free_in_region[square // REGION] += 1
        self.touched.append(square)

    def replace_snake(self, old: Iterable[int], new: Iterable[int]) -> None:
        """Lift a lone snake off its squares, and lay it on others.

        This is for puzzles, in which no free square is ever picked, so it keeps no count of them.
        """
        table, crossings, reservations = self.table, self.crossings, self._reservations
        crossings.clear()
        for square in old:
            table[square] = RESERVED if square in reservations else FREE
        for square in new:
            if table[square] == SNAKE:
                crossings[square] = crossings.get(square, 0) + 1
            table[square] = SNAKE

    def reserve(self, square: int) -> None:
        """Keep a square from being free, whatever comes and goes on it, until it is released."""
        self._reservations[square] = self._reservations.get(square, 0) + 1
        if self.table[square] == FREE:
            self.put(square, RESERVED)

    def release(self, square: int) -> None:
        _count_down(self._reservations, square)
        if self.table[square] == RESERVED:
            self.clear(square)

    @contextmanager
    def avoiding(self, squares: Iterable[int]) -> Iterator[None]:
        """Place nothing on these squares for a while."""
        avoided = [square for square in squares if self.table[square] == FREE]
        for square in avoided:
            self.reserve(square)
        yield
        for square in avoided:
            self.release(square)

    def pick_free(self, roll: float) -> int | None:
        """The free square that a roll in [0, 1) picks, each with equal chance, if any is free."""
        free = self.free
        return self.nth_free(int(roll * free)) if free else None

    def nth_free(self, skip: int) -> int:
        """The free square with so many free ones before it."""
        block = 0
        for free in self._free_in_region:
            if skip < free:
                break
            skip -= free
            block += REGION // BLOCK
        while skip >= self._free_in_block[block]:
            skip -= self._free_in_block[block]
            block += 1
        # Within the block, cross out the free squares to be skipped, and find the next.
        start = block * BLOCK
        rest = self.table[start : start + BLOCK].replace(bytes([FREE]), bytes([SOLID]), skip)
        return start + rest.index(FREE)


def _count_down(counts: dict[int, int], square: int) -> None:
    counts[square] -= 1
    if not counts[square]:
        del counts[square]
