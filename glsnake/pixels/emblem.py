"""The game's icon, for a window or a desktop's menu."""

from glsnake.art.decor import Decor
from glsnake.art.raster import draw
from glsnake.art.themes import DEFAULT
from glsnake.art.tiles import Tile


def emblem(scale: int) -> tuple[int, bytes]:
    """Its side, and its RGBA pixels. Enlarged here, because a desktop would blur it."""
    side, _, rgba, _ = draw(Tile("emblem", "snake0"), Decor(DEFAULT), 16)
    pixels = [rgba[at : at + 4] * scale for at in range(0, len(rgba), 4)]
    rows = (b"".join(pixels[y * side : (y + 1) * side]) * scale for y in range(side))
    return side * scale, b"".join(rows)
