"""Walls and portals, which join up with their neighbours into one shape."""

from functools import cache
from math import hypot

from glsnake.art.cliffs import rock
from glsnake.art.decor import Decor
from glsnake.art.sheet import Bitmap, sheet
from glsnake.art.themes import PORTAL_INKS
from glsnake.art.tiles import AROUND, Tile

_FACE = {"*": "-", "+": "-", "=": "%"}
_FRONT = {16: 5, 8: 2, 5: 1}
"""How much of a wall's south face shows, in pixels."""
_ROUNDING = {"garden": 0.3, "sea": 0.36, "stars": 0.2, "temple": 0.1}
_ROCK_ROUNDING = 0.2
_RAGGED = {"garden": (1, 0, 0, 0, 0, 0, 0, 0), "sea": (0, 0, 0, 0, 0, 0, 0, 1)}
"""Where a large wall's outline cuts in, pixel by pixel along it."""
_PORTAL = {16: ("%+#=", "%k#kkk"), 8: ("-+", "kk#k"), 5: ("-", "kk#k")}
"""The rim's rings from the outside in, and then the pool's."""


def wall(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    if decor.is_side_view and decor.theme.scenic:
        return rock(tile, _depths(tile.joins, cell, _ROCK_ROUNDING), cell)
    # Bricks need no colour to be a wall.
    scenery = decor.scenery if decor.theme.scenic else "temple"
    top = sheet(scenery)[f"wall{max(cell, 8)}"]
    depths = _depths(tile.joins, cell, _ROUNDING[scenery])
    front = _FRONT[cell]
    if cell == 16 and (bites := _RAGGED.get(scenery)):
        depths = [
            [min(depth, max(1, depth - bites[(x + y) % len(bites)])) for x, depth in enumerate(row)]
            for y, row in enumerate(depths)
        ]

    # The south face is what lies just above the shape's lower edge; the light falls on its upper.
    joins_below = tile.joins & (1 << AROUND.index((0, 1)))
    beyond = depths[-1] if joins_below else [0.0] * cell
    lower = depths[front:] + [beyond] * front
    upper = depths[:1] + depths[:-1]

    def pixel(grain: str, depth: float, below: float, above: float, left: float) -> str:
        if depth <= 1:
            return "." if depth <= 0 else "%"
        if below <= 1:
            return _FACE.get(grain, "=")
        return "+" if above <= 1 or left <= 1 else grain

    return tuple(
        "".join(map(pixel, grains, row, below, above, row[:1] + row))
        for grains, row, below, above in zip(top, depths, lower, upper, strict=False)
    )


def portal(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    """A glowing rim round a pool. Pairs are round or square, and their rims smooth or beaded."""
    pair = PORTAL_INKS.index(tile.ink) if tile.ink in PORTAL_INKS else 0
    square, beaded = pair >= 2, pair % 2 == 1
    rim, pool = _PORTAL[cell]
    bead = 2 if cell == 16 else 1
    if cell == 5 and square:
        pool = "#k"  # Four corners alone would not tell it from a round one.

    def pixel(x: int, y: int, depth: float) -> str:
        if depth <= 0:
            return "."
        if depth >= len(rim):
            return pool[(int(depth) - len(rim) + 2 * tile.frame) % len(pool)]
        on_bead = beaded and rim[int(depth)] not in "%=" and (x // bead + y // bead) % 2
        return "w" if on_bead else rim[int(depth)]

    rounding = 0.2 if square else 0.5
    if tile.joins >> 4:  # It has a neighbour at a corner, so it is part of a wide portal.
        rounding *= 2
    depths = _depths(tile.joins, cell, rounding)
    return tuple(
        "".join(pixel(x, y, depth) for x, depth in enumerate(row)) for y, row in enumerate(depths)
    )


def _depths(joins: int, cell: int, rounding: float) -> list[list[float]]:
    """How far each pixel of a cell lies inside the whole shape, up to one cell's width."""
    open_ways = [way for bit, way in enumerate(AROUND) if not joins >> bit & 1]
    limits = [[cell - 0.5] * cell**2]
    limits += [_distances(dx, dy, cell, 0) for dx, dy in open_ways]
    for dx, dy in AROUND[4:]:
        if (dx, 0) in open_ways and (0, dy) in open_ways:
            limits.append(_distances(dx, dy, cell, rounding * cell))
    depths = list(map(min, zip(*limits, strict=True)))
    return [depths[start : start + cell] for start in range(0, cell**2, cell)]


@cache
def _distances(dx: int, dy: int, cell: int, radius: float) -> list[float]:
    """From each pixel to one side or corner of the cell, or to the arc that rounds a corner."""
    across, down = (
        [abs(way) * (cell / 2 - way * (n + 0.5 - cell / 2)) for n in range(cell)]
        for way in (dx, dy)
    )
    if not radius:
        return [hypot(x, y) for y in down for x in across]
    return [
        radius - hypot(radius - x, radius - y) if x < radius and y < radius else cell
        for y in down
        for x in across
    ]
