"""What the board filler pays for a step, by how full the field is.

The numbers come from an evolution strategy that minimised the steps to fill 30x30. They make the
snake keep to its own body and to the border, which leaves the free space in one open piece.
"""

from typing import NamedTuple


class Prices(NamedTuple):
    round: int
    out: int
    out_by_body: int
    """Going out where going round would have cut off a pocket."""
    forced_round: int
    """Going round because the body is in the way out."""
    forced_out: int
    border: int
    middle: int
    """On top of the others: all of it in the middle of the field, and none at the border.
    A negative price only ever offsets this one."""
    block_pocket: int
    """For having to fill a pocket of blocks before going round."""
    block_pocket_step: int
    corner_pocket: int
    """For having to tour a pocket of corners before going out."""
    corner_pocket_step: int


# fmt: off
BY_FILL = (
    Prices(33, 31, 38,   2,   5, 12, 13, 173, 109, 3274, 201),
    Prices(41, 33, 44, -10,  -7,  6, 31,  99, 190, 8699, 381),
    Prices(40, 31, 46, -17, -12, 14, 29,  64, 211, 6841, 319),
    Prices(40, 36, 47, -12,  -6, 16,  7, 175, 227, 2277, 195),
    Prices(37, 40, 48,  -6,   5, 12,  3, 316, 210,  380, 179),
    Prices(30, 38, 45,  -2,   6, 15,  6, 143,  90,  141,  95),
)
# fmt: on


def prices_at(length: int, squares: int) -> Prices:
    return BY_FILL[length * len(BY_FILL) // (squares + 1)]
