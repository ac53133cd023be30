"""A card's picture as pixels."""

import re
from functools import lru_cache

from glsnake.art.decor import Decor
from glsnake.art.raster import Raster, draw
from glsnake.field.pictures import COLUMNS, ROWS, picture_tiles, scenery_of


@lru_cache(maxsize=256)
def draw_picture(name: str, decor: Decor, cell: int) -> Raster:
    decor = decor._replace(scenery=scenery_of(name))
    width, height = COLUMNS * cell, ROWS * cell
    squares = [bytes((*decor.ink(ink), 255)) * cell for ink in ("floor", "grid")]
    chequer = (squares[(x + y // cell) % 2] for y in range(height) for x in range(COLUMNS))
    rgba = bytearray(b"".join(chequer))
    for (column, row), tile in picture_tiles(name):
        part = draw(tile, decor, cell)
        left = max(-part.margin, column * cell + (cell - part.width) // 2)
        top = max(-part.margin, row * cell + (cell - part.height) // 2)
        for y in range(max(0, -top), min(part.height, height - top)):
            first, last = max(0, -left), min(part.width, width - left)
            line = part.rgba[4 * (y * part.width + first) : 4 * (y * part.width + last)]
            _blend(rgba, 4 * ((top + y) * width + left + first), line)
    return Raster(width, height, bytes(rgba))


def _blend(rgba: bytearray, offset: int, line: bytes) -> None:
    """Lay a line of pixels over others. A run of opaque ones is copied at once, for speed."""
    alphas = line[3::4]
    for run in re.finditer(rb"\xff+|[^\0]", alphas):
        start, end, alpha = 4 * run.start(), 4 * run.end(), alphas[run.start()]
        if alpha == 255:
            rgba[offset + start : offset + end] = line[start:end]
            continue
        for at in range(start, end - 1):
            rgba[offset + at] += (line[at] - rgba[offset + at]) * alpha // 255
