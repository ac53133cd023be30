"""Shapes at any size. Each says whether it covers a point of a cell that runs from -1 to 1."""

from collections.abc import Callable
from math import hypot

from glsnake.art.tiles import Tile
from glsnake.rules.geometry import Direction

Outline = Callable[[float, float], bool]
GIRTH = 0.7
"""From a snake's spine to its side."""


def disc(x: float, y: float) -> bool:
    return hypot(x, y) < 1


def leaf(x: float, y: float) -> bool:
    return 0 < x < 0.6 and y < -0.6


def ring(x: float, y: float) -> bool:
    return 0.55 < hypot(x, y) < 1


def square(x: float, y: float) -> bool:
    return True


def bevel(x: float, y: float) -> bool:
    return max(x, y) > 0.7


def frame(x: float, y: float) -> bool:
    return max(abs(x), abs(y)) > 0.7


def doorway(x: float, y: float) -> bool:
    return y > 0 or disc(x, y)


def spikes(x: float, y: float) -> bool:
    return hypot(x, y) < 0.68 or abs(abs(x) - abs(y)) < 0.2


def arrow(way: Direction, x: float, y: float) -> bool:
    ahead, aside = _seen_along(way, x, y)
    return ahead > -0.6 and ahead + aside < 0.7


def body(tile: Tile, x: float, y: float) -> bool:
    """A tube from the middle of the cell to each side on which the snake goes on."""
    for way in tile.links:
        ahead, aside = _seen_along(way, x, y)
        if ahead > 0 and aside < GIRTH:
            return True
    return hypot(x, y) < GIRTH


def tail(way: Direction, x: float, y: float) -> bool:
    ahead, aside = _seen_along(way, x, y)
    return aside < min(GIRTH, 0.45 + 0.3 * ahead)


def eyes(way: Direction, x: float, y: float) -> bool:
    ahead, aside = _seen_along(way, x, y)
    return 0 < ahead < 0.55 and 0.2 < aside < 0.68


def pupils(way: Direction, x: float, y: float) -> bool:
    ahead, aside = _seen_along(way, x, y)
    return eyes(way, x, y) and ahead > 0.22 and aside < 0.52


def _seen_along(way: Direction, x: float, y: float) -> tuple[float, float]:
    """How far a point lies ahead, looking that way, and how far to either side."""
    dx, dy = way.delta
    return x * dx + y * dy, abs(x * dy - y * dx)
