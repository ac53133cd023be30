"""One-way streets on a field with even sides. The idea is Twan van Laarhoven's.

The field is cut into 2x2 *blocks*, each a roundabout. From a square there are two ways on: *round*
its block, or *out* into the next one. Going out keeps a square at the same *corner*, the point
where four blocks meet; going round takes it to the next. The whole border counts as one corner. ::

    > v > v        The arrows go round. From the top right square of the left block,
    ^ < ^ <        out is one step to the right.

Any spanning tree of the blocks gives a cycle through every square: go out where the tree has a
link, and round elsewhere.
"""

from dataclasses import dataclass

from glsnake.rules.grid import BLOCKED

BORDER = 0
"""The corner that the whole border counts as."""


@dataclass(slots=True)
class Place:
    round: int
    out: int
    """BLOCKED where it would leave the field."""
    block: int
    corner: int
    round_sweep: int
    """Summed over the steps round from a corner back to it: the blocks that they cut off."""
    out_sweep: int
    """Summed over the steps out from a block back to it: the corners that they cut off."""
    x: int
    y: int
    centrality: float
    """From 0 at the border to 1 in the middle."""


class Streets(dict[int, Place]):
    """The place of each square, worked out on first use so that a huge field starts at once."""

    def __init__(self, width: int, height: int, clockwise: bool) -> None:
        super().__init__()
        self.width, self.height, self.clockwise = width, height, clockwise
        self.blocks = width * height // 4

    def __missing__(self, square: int) -> Place:
        width, height = self.width, self.height
        y, x = divmod(square, width)
        dx = 1 if (y % 2 == 0) == self.clockwise else -1
        dy = 1 if (x % 2 == 1) == self.clockwise else -1
        along_row = square + dx if 0 <= x + dx < width else BLOCKED
        along_column = square + dy * width if 0 <= y + dy < height else BLOCKED

        # The sweeps measure areas. Let every block send one unit along its row, then up the first
        # column, to the top left block; and every corner one unit along its row to the left border.
        # What flows out of a region is then its size, and a step crosses one such pipe at most.
        across, down = width // 2, height // 2
        if (x + dx) // 2 == x // 2:
            round_, out = along_row, along_column
            round_sweep = dy * across * (down - max(y, y + dy) // 2) if x < 2 else 0
            out_sweep = dx * (across - 1 - x // 2)
        else:
            round_, out = along_column, along_row
            round_sweep, out_sweep = dx * (across - max(x, x + dx) // 2), 0

        margin_x, margin_y = min(x, width - 1 - x), min(y, height - 1 - y)
        corner = (y + 1) // 2 * across + (x + 1) // 2 if margin_x and margin_y else BORDER
        place = self[square] = Place(
            round_,
            out,
            y // 2 * across + x // 2,
            corner,
            0 if out == BLOCKED else round_sweep,
            out_sweep,
            x,
            y,
            2 * min(margin_x / (width - 1), margin_y / (height - 1)),
        )
        return place
