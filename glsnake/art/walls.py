"""Walls and portals, which join up with their neighbours into one shape."""

from functools import cache
from math import hypot

from glsnake.art.decor import Decor
from glsnake.art.sheet import Bitmap, sheet
from glsnake.art.themes import PORTAL_INKS
from glsnake.art.tiles import AROUND, Tile

_DARKER = dict(zip("*+#-=", "#--==", strict=True))
_FRONT = {16: 5, 8: 2, 5: 1}
"""How much of a wall's south face shows, in pixels."""
_ROUNDING = {"garden": 0.3, "sea": 0.36, "stars": 0.2, "temple": 0.1}
_RAGGED = {"garden": (0, 0, 0, 0, 0, 1, 1, 0), "sea": (1, 0, 0, 0, 0, 0, 0, 1)}
"""How far the edge of a large wall is nibbled away, pixel by pixel along it."""
_PORTAL = {16: ("%+#-", "kk%=%k"), 8: ("=+", "k%=%"), 5: ("#", "k%=%")}
"""The rim's rings from the outside in, and then the pool's."""


def wall(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    top = sheet(decor.scenery)[f"wall{max(cell, 8)}"]
    depths = _depths(tile.joins, cell, _ROUNDING[decor.scenery])
    front = _FRONT[cell]
    if cell == 16 and (bites := _RAGGED.get(decor.scenery)):
        depths = [
            [depth - bites[(x + y) % len(bites)] for x, depth in enumerate(row)]
            for y, row in enumerate(depths)
        ]

    def depth(x: int, y: int) -> float:
        if y >= cell:
            return depths[-1][x] if tile.joins & 4 else 0
        return depths[max(0, y)][max(0, x)]

    def pixel(x: int, y: int) -> str:
        grain = top[y][x]
        if depths[y][x] <= 1:
            return "." if depths[y][x] <= 0 else "%"
        if depth(x, y + front) <= 1:
            return _DARKER.get(_DARKER.get(grain, "-"), "=")
        if depth(x, y - 1) <= 1 or depth(x - 1, y) <= 1:
            return "+"
        return grain

    return tuple("".join(pixel(x, y) for x in range(cell)) for y in range(cell))


def portal(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    """A glowing rim round a pool. Pairs are round or square, and their rims smooth or beaded."""
    square, beaded = divmod(PORTAL_INKS.index(tile.ink) if tile.ink in PORTAL_INKS else 0, 2)
    rim, pool = _PORTAL[cell]
    bead = 2 if cell == 16 else 1

    def pixel(x: int, y: int, depth: float) -> str:
        if depth <= 0:
            return "."
        if depth >= len(rim):
            return pool[(int(depth) - len(rim) + 2 * tile.frame) % len(pool)]
        on_bead = beaded and rim[int(depth)] in "+#" and (x // bead + y // bead) % 2
        return "w" if on_bead else rim[int(depth)]

    depths = _depths(tile.joins, cell, 0.15 if square else 0.5)
    return tuple(
        "".join(pixel(x, y, depth) for x, depth in enumerate(row)) for y, row in enumerate(depths)
    )


@cache
def _depths(joins: int, cell: int, rounding: float) -> list[list[float]]:
    """How far each pixel of a cell lies inside the whole shape, up to one cell's width.

    The shape is shrunk and then grown again by the same amount, which rounds its corners.
    """
    open_ways = [way for bit, way in enumerate(AROUND) if not joins >> bit & 1]
    corners = [(dx, dy) for dx, dy in AROUND[4:] if {(dx, 0), (0, dy)} <= {*open_ways}]
    radius = rounding * cell

    def depth(x: float, y: float) -> float:
        across, down = (0, cell - x, x), (0, cell - y, y)  # By the way to look: 0, 1 or -1.
        for dx, dy in corners:
            if across[dx] < radius > down[dy]:
                return radius - hypot(radius - across[dx], radius - down[dy])
        return min([cell - 0.5, *(hypot(across[dx], down[dy]) for dx, dy in open_ways)])

    return [[depth(x + 0.5, y + 0.5) for x in range(cell)] for y in range(cell)]
