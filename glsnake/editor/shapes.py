"""The cells that a shape covers between two corners, and their mirror images."""

from itertools import product
from typing import NamedTuple

from glsnake.rules.geometry import Cell
from glsnake.rules.level import Level, Start


def line(start: Cell, end: Cell) -> set[Cell]:
    """One cell for each step along the longer axis. A snake cannot slip through a diagonal."""
    x, y = start
    dx, dy = end[0] - x, end[1] - y
    steps = max(abs(dx), abs(dy), 1)
    return {(x + round(dx * n / steps), y + round(dy * n / steps)) for n in range(steps + 1)}


def box(corner: Cell, opposite: Cell) -> set[Cell]:
    columns, rows = _columns_and_rows(corner, opposite)
    top_and_bottom = set(product(columns, (rows[0], rows[-1])))
    sides = set(product((columns[0], columns[-1]), rows))
    return top_and_bottom | sides


def block(corner: Cell, opposite: Cell) -> set[Cell]:
    columns, rows = _columns_and_rows(corner, opposite)
    return set(product(columns, rows))


def _columns_and_rows(corner: Cell, opposite: Cell) -> tuple[range, range]:
    left, right = sorted((corner[0], opposite[0]))
    top, bottom = sorted((corner[1], opposite[1]))
    return range(left, right + 1), range(top, bottom + 1)


class Reflection(NamedTuple):
    """Whether x and y are flipped about the middle of the level."""

    x: bool
    y: bool

    def cell(self, cell: Cell, level: Level) -> Cell:
        x, y = cell
        if self.x:
            x = level.width - 1 - x
        if self.y:
            y = level.height - 1 - y
        return x, y

    def start(self, start: Start, level: Level) -> Start:
        heads_sideways = start.heading.delta[0] != 0
        turned = self.x if heads_sideways else self.y
        heading = start.heading.opposite if turned else start.heading
        return Start(self.cell(start.cell, level), heading)


class Mirror(NamedTuple):
    """The reflections that are added to whatever is drawn."""

    name: str
    reflections: tuple[Reflection, ...]


_FLIP_X = Reflection(x=True, y=False)
_FLIP_Y = Reflection(x=False, y=True)
_FLIP_BOTH = Reflection(x=True, y=True)
NO_MIRROR = Mirror("off", ())
MIRRORS = (
    NO_MIRROR,
    Mirror("left-right", (_FLIP_X,)),
    Mirror("top-bottom", (_FLIP_Y,)),
    Mirror("four-way", (_FLIP_X, _FLIP_Y, _FLIP_BOTH)),
    Mirror("half-turn", (_FLIP_BOTH,)),
)


def mirrored(cells: set[Cell], mirror: Mirror, level: Level) -> set[Cell]:
    """The cells together with their reflections."""
    result = set(cells)
    for reflection in mirror.reflections:
        result.update(reflection.cell(cell, level) for cell in cells)
    return result
