"""What stands round a field, and the few marks on its floor. None of it is part of the game."""

from collections.abc import Iterator
from random import Random

from glsnake.art.decor import Decor
from glsnake.art.sheet import Bitmap, centred, sheet
from glsnake.art.tiles import Tile
from glsnake.rules.geometry import Cell

_PLOT = 34
"""Each ornament has a square of this many pixels to itself."""
_MOST_DECALS = 40


def ornament(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    sprites = sheet(decor.scenery)
    if tile.text.startswith("decal"):
        return centred(sprites[f"{tile.text}-{cell}"], cell, cell)
    return sprites[tile.text]


def decals(decor: Decor, columns: int, rows: int, cell: int) -> dict[Cell, Tile]:
    """Faint marks for a few of the floor's cells, the same every time."""
    if not decor.scenic or cell < 8:
        return {}
    chance = Random(columns * rows).randrange
    return {
        (chance(columns), chance(rows)): Tile("ornament", "grid", text=f"decal{chance(3)}")
        for _ in range(min(columns * rows // 14, _MOST_DECALS))
    }


def surroundings(
    decor: Decor, window: tuple[int, int, int, int], field: tuple[int, int, int, int]
) -> Iterator[tuple[int, int, Tile]]:
    """Ornaments that fill a window and keep off the field: left, top and tile, in drawing order.

    Both boxes are left, top, width and height, in art pixels. An ornament keeps its place beside
    the field as the window changes.
    """
    if not decor.scenic:
        return
    sprites = sheet(decor.scenery)
    names = [name for name in sprites if not name.startswith(("wall", "decal"))]
    left, top, width, height = field
    xs, ys = (
        range((start - origin) // _PLOT, (start + size - origin) // _PLOT + 1)
        for start, size, origin in zip(window[:2], window[2:], field[:2], strict=True)
    )
    for row in ys:
        for column in xs:
            luck = hash((column, row, 7)) >> 8
            name = names[luck % len(names)]
            across, down = len(sprites[name][0]), len(sprites[name])
            x = left + column * _PLOT + (luck >> 12) % (_PLOT - across + 1)
            y = top + row * _PLOT + (luck >> 24) % (_PLOT - down + 1)
            if not (left - across < x < left + width and top - down < y < top + height):
                yield x, y, Tile("ornament", "back", text=name)
