"""What stands round a field, and the few marks on its floor. None of it is part of the game."""

from collections.abc import Iterator
from itertools import product
from zlib import crc32

from glsnake.art.decor import Decor
from glsnake.art.sheet import Bitmap, centred, sheet
from glsnake.art.tiles import Tile
from glsnake.rules.geometry import Cell

Bounds = tuple[int, int, int, int]
"""Left, top, width and height, in art pixels."""

_PLOT = 34
"""A square of this many pixels holds one large ornament, or up to four small ones."""
_CROWDING = {"garden": 50, "sea": 36, "stars": 42, "temple": 42}
"""How many plots in a hundred hold a large ornament."""
_MOST_DECALS = 40


def ornament(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    sprites = sheet(decor.scenery)
    if tile.text.startswith("decal"):
        return centred(sprites[f"{tile.text}-{cell}"], cell, cell)
    return sprites[tile.text]


def decals(decor: Decor, columns: int, rows: int, cell: int) -> dict[Cell, Tile]:
    """Faint marks for a few of the floor's cells, the same every time."""
    if not decor.theme.scenic or decor.is_side_view or cell < 8:
        return {}
    lucks = (_luck(columns, rows, n) for n in range(min(columns * rows // 14, _MOST_DECALS)))
    return {
        (luck % columns, (luck >> 12) % rows): Tile("ornament", "grid", text=f"decal{number % 3}")
        for number, luck in enumerate(lucks)
    }


def surroundings(decor: Decor, window: Bounds, field: Bounds) -> Iterator[tuple[int, int, Tile]]:
    """Ornaments that fill a window and keep off the field: left, top and tile, in drawing order.

    An ornament keeps its place beside the field as the window changes.
    """
    if not decor.theme.scenic:
        return
    sprites = sheet(decor.scenery)
    common = [name for name in sprites if name.startswith("big")]
    large = 3 * common + [name for name in sprites if name.startswith("rare")]
    small = [name for name in sprites if not name.startswith(("big", "rare", "wall", "decal"))]
    left, top, width, height = field

    def planted(name: str, x: int, y: int, room: int, luck: int) -> list[tuple[int, int, Tile]]:
        """The ornament, somewhere in a square room; or nothing, if it would touch the field."""
        across, down = len(sprites[name][0]), len(sprites[name])
        x += (luck >> 8) % (room - across + 1)
        y += (luck >> 16) % (room - down + 1)
        on_field = _overlap((x, y, across, down), field)
        return [] if on_field else [(x, y, Tile("ornament", "back", text=name))]

    window_left, window_top, window_width, window_height = window
    columns, rows = (
        _plots(window_left - left, window_width),
        _plots(window_top - top, window_height),
    )
    half = _PLOT // 2
    for row, column in product(rows, columns):
        # Like bricks on end, so that a wood does not look planted.
        x, y = left + column * _PLOT, top + row * _PLOT - column % 2 * half
        luck = _luck(column, row)
        within = left <= x <= left + width - _PLOT and top <= y <= top + height - _PLOT
        if within or not _overlap((x, y, _PLOT, _PLOT), window):
            continue
        name = large[luck % len(large)]
        chosen = (luck >> 24) % 100 < _CROWDING[decor.scenery]
        if chosen and (one := planted(name, x, y, _PLOT, luck)):
            yield from one
            continue
        for corner in product((x, x + half), (y, y + half)):
            luck = _luck(corner[0] - left, corner[1] - top)
            if (luck >> 24) % 5 < 2:
                yield from planted(small[luck % len(small)], *corner, half, luck)


def _plots(start: int, length: int) -> range:
    """The numbers of the plots along a stretch of pixels, counted from the field's corner."""
    return range(start // _PLOT, (start + length) // _PLOT + 2)


def _overlap(one: Bounds, other: Bounds) -> bool:
    x, y, width, height = one
    left, top, other_width, other_height = other
    return left - width < x < left + other_width and top - height < y < top + other_height


def _luck(*numbers: int) -> int:
    """Thirty-two bits that look random, and are the same on every machine."""
    checksum = crc32(str(numbers).encode())
    return (checksum**2 >> 16) & 0xFFFF_FFFF  # The middle of its square has no pattern left.
