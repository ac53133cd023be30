"""Walls and portals, which join up with their neighbours into one shape."""

from functools import cache
from math import hypot

from glsnake.art.decor import Decor
from glsnake.art.sheet import Bitmap, centred, sheet
from glsnake.art.themes import PORTAL_INKS
from glsnake.art.tiles import AROUND, Tile

_DARKER = dict(zip("*+#-=", "#--==", strict=True))
_FRONT = {16: 5, 8: 2, 5: 1}
"""How much of a wall's south face shows, in pixels."""
_ROUNDING = {"garden": 0.3, "sea": 0.36, "stars": 0.2, "temple": 0.1}


def wall(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    top = sheet(decor.scenery)[f"wall{max(cell, 8)}"]
    depths = _depths(tile.joins, cell, _ROUNDING[decor.scenery])
    front = _FRONT[cell]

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
    """A glowing rim round a dark pool, with its pair's own sign in it."""
    pair = PORTAL_INKS.index(tile.ink) if tile.ink in PORTAL_INKS else 0
    sign = centred(sheet(f"things{cell}")[f"sign{pair}"], cell, cell)
    rings = {16: ("%+#=", "%*+-"), 8: ("#", "+"), 5: ("#", "+")}[cell][tile.frame % 2]

    def pixel(depth: float, inner: str) -> str:
        if depth <= 0:
            return "."
        return rings[int(depth)] if depth < len(rings) else "%" if inner == "." else inner

    return tuple(
        "".join(map(pixel, depths, row))
        for depths, row in zip(_depths(tile.joins, cell, 0.5), sign, strict=True)
    )


@cache
def _depths(joins: int, cell: int, rounding: float) -> list[list[float]]:
    """How far each pixel of a cell lies inside the whole shape, whose corners are rounded."""
    joined = {way for bit, way in enumerate(AROUND) if joins >> bit & 1}
    radius = rounding * cell

    def depth(x: float, y: float) -> float:
        dx, dy = (1 if 2 * x > cell else -1), (1 if 2 * y > cell else -1)
        across, down = min(x, cell - x), min(y, cell - y)
        if (dx, 0) in joined and (0, dy) in joined:
            return cell if (dx, dy) in joined else hypot(across, down)
        if (dx, 0) in joined or (0, dy) in joined:
            return down if (dx, 0) in joined else across
        if max(across, down) < radius:
            return radius - hypot(radius - across, radius - down)
        return min(across, down)

    return [[depth(x + 0.5, y + 0.5) for x in range(cell)] for y in range(cell)]
