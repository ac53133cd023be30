"""The cells that a shape covers between two corners, and their mirror images."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from glsnake.rules.geometry import Cell
from glsnake.rules.level import Level, Start


def line(start: Cell, end: Cell) -> set[Cell]:
    """One cell for each step along the longer axis. A snake cannot slip through a diagonal."""
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    steps = max(abs(dx), abs(dy), 1)
    return {(x + round(dx * n / steps), y + round(dy * n / steps)) for n in range(steps + 1)}


def box(corner: Cell, opposite: Cell) -> set[Cell]:
    columns, rows = _spans(corner, opposite)
    return {*product(columns, (rows[0], rows[-1])), *product((columns[0], columns[-1]), rows)}


def block(corner: Cell, opposite: Cell) -> set[Cell]:
    columns, rows = _spans(corner, opposite)
    return set(product(columns, rows))


def _spans(corner: Cell, opposite: Cell) -> list[range]:
    return [range(min(ends), max(ends) + 1) for ends in zip(corner, opposite, strict=True)]


class Reflection(NamedTuple):
    """Whether x and y are flipped about the middle of the level."""

    x: bool
    y: bool

    def cell(self, cell: Cell, level: Level) -> Cell:
        x, y = cell
        return level.width - 1 - x if self.x else x, level.height - 1 - y if self.y else y

    def start(self, start: Start, level: Level) -> Start:
        turned = self.x if start.heading.delta[0] else self.y
        heading = start.heading.opposite if turned else start.heading
        return Start(self.cell(start.cell, level), heading)


MIRRORS: dict[str, tuple[Reflection, ...]] = {
    "off": (),
    "left-right": (Reflection(True, False),),
    "top-bottom": (Reflection(False, True),),
    "four-way": (Reflection(True, False), Reflection(False, True), Reflection(True, True)),
    "half-turn": (Reflection(True, True),),
}
"""The images that each mirror adds to what is drawn."""


def mirrored(cells: Iterable[Cell], mirror: str, level: Level) -> set[Cell]:
    drawn = set(cells)
    return drawn | {flip.cell(cell, level) for flip in MIRRORS[mirror] for cell in drawn}
