"""One-way streets on an open field. The idea is Twan van Laarhoven's.

The field is cut into 2x2 *blocks*, each a roundabout. From a square there are two ways on: *round*
its block, or *out* into the next one. Going out keeps a square at the same *corner*, the point
where four blocks meet; going round takes it to the next. The whole border counts as one corner. ::

    > v > v        The arrows go round. From the top right square of the left block,
    ^ < ^ <        out is one step to the right.

Any spanning tree of the blocks gives a cycle through them all: go out where the tree has a link,
and round elsewhere. An odd side leaves a *spare* row or column, which that cycle takes in by
detours of two squares. Two odd sides leave one square more, the *twin* of its diagonal neighbour.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

from glsnake.rules.geometry import Cell
from glsnake.rules.grid import BLOCKED, Grid

BORDER = 0
"""The corner that the whole border counts as."""


@dataclass(slots=True)
class Place:
    """One square's part in the streets."""

    round: int
    out: int
    """BLOCKED where there is only one way on."""
    block: int
    corner: int
    round_sweep: int = 0
    """Summed over the steps round from a corner back to it: the blocks that they cut off."""
    out_sweep: int = 0
    """Summed over the steps out from a block back to it: the corners that they cut off."""


class Streets(dict[int, Place]):
    """The place of each square, worked out on first use so that a huge field starts at once.

    The blocks begin at (`left`, `top`): 1 puts an odd side's spare squares before them.
    """

    def __init__(self, grid: Grid, clockwise: bool = True, left: int = 0, top: int = 0) -> None:
        super().__init__()
        self.grid, self._clockwise, self._left, self._top = grid, clockwise, left, top
        self._across, self._down = grid.width // 2, grid.height // 2
        self.blocks = self._across * self._down
        self.twins: tuple[int, ...] = ()
        """A square of the streets, then one that can be taken in its stead; or nothing."""
        self.way_to: dict[int, int] = {}
        """The square to make for, where food is best not approached as the crow flies."""
        self._detours: dict[int, int] = {}
        self._lay_detours()

    def __missing__(self, square: int) -> Place:
        across, down, width = self._across, self._down, self.grid.width
        x, y = square % width - self._left, square // width - self._top
        if not self._is_in_block(x, y):
            # Spare squares count as one more block, which nothing asks about.
            place = Place(self._detours.get(square, BLOCKED), BLOCKED, self.blocks, BORDER)
            return self.setdefault(square, place)

        (dx, dy), (out_x, out_y) = self._arrows(x, y)
        is_inner = 0 < x < 2 * across - 1 and 0 < y < 2 * down - 1
        corner = (y + 1) // 2 * across + (x + 1) // 2 if is_inner else BORDER
        round_ = self._detours.get(square, square + dx + dy * width)
        place = self[square] = Place(round_, BLOCKED, y // 2 * across + x // 2, corner)
        if self._is_in_block(x + out_x, y + out_y):
            place.out = square + out_x + out_y * width
            # The sweeps measure areas. Let every block send one unit along its row, then up the
            # first column, to the top left block; and every corner one unit along its row to the
            # left border. What flows out of a region is then its size, and a step crosses one such
            # pipe at most.
            if dx:
                place.round_sweep = out_y * across * (down - max(y, y + out_y) // 2) if x < 2 else 0
                place.out_sweep = dx * (across - 1 - x // 2)
            else:
                place.round_sweep = out_x * (across - max(x, x + out_x) // 2)
        return place

    def _is_in_block(self, x: int, y: int) -> bool:
        return 0 <= x < 2 * self._across and 0 <= y < 2 * self._down

    def _arrows(self, x: int, y: int) -> tuple[Cell, Cell]:
        """The step round and the step out."""
        dx = 1 if y % 2 == 0 else -1
        dy = 1 if x % 2 == 1 else -1
        if not self._clockwise:
            dx, dy = -dx, -dy
        across_stays_in_block = (x + dx) // 2 == x // 2
        return ((dx, 0), (0, dy)) if across_stays_in_block else ((0, dy), (dx, 0))

    def _lay_detours(self) -> None:
        width, height = self.grid.width, self.grid.height
        spare_x, to_x = (0, -1) if self._left else (width - 1, 1)
        spare_y, to_y = (0, -width) if self._top else (height - 1, width)
        row = [spare_y * width + x for x in range(width)]
        if not self._left:
            row.reverse()  # It begins at the spare column.
        if width % 2:
            self._take_in(range(spare_x, self.grid.size, width), to_x, self._top)
        if height % 2 and not (width % 2 and self.grid.edges.wraps_x):
            self._take_in(sorted(row), to_y, self._left)
        if not width % 2 or not height % 2:
            return
        last, beside, inner = row[0], row[0] - to_y, row[0] - to_y - to_x
        if self.grid.edges.wraps_x:
            # The spare row is a ring, so one long detour takes it in whole, and needs no twin.
            ring = [beside, last, *row[:0:-1], inner]
            if self._detours.get(beside) != inner:
                ring.reverse()
            self._detours.update(pairwise(ring))
            self.way_to = dict.fromkeys(row, ring[1])
        else:
            self.twins, self.way_to = (inner, last), {last: inner}

    def _take_in(self, spare: Sequence[int], outwards: int, first: int) -> None:
        """Bend each block's step along a line of spare squares, to pass through two of them."""
        for one, other in zip(spare[first::2], spare[first + 1 :: 2], strict=False):
            y, x = divmod(one - outwards, self.grid.width)
            (dx, dy), _ = self._arrows(x - self._left, y - self._top)
            detour = [one - outwards, one, other, other - outwards]
            is_forwards = dx + dy * self.grid.width == other - one
            self._detours.update(pairwise(detour if is_forwards else detour[::-1]))


def layouts(grid: Grid) -> Iterator[Streets]:
    """Every way to lay the streets."""
    lefts, tops = range(grid.width % 2 + 1), range(grid.height % 2 + 1)
    for left, top, clockwise in product(lefts, tops, (True, False)):
        yield Streets(grid, clockwise, left, top)
