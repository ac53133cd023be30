"""Food, the twists' things and the marks on a field: a sprite from a sheet, finished for a cell."""

from glsnake.art.decor import Decor
from glsnake.art.palette import brightness
from glsnake.art.sheet import (
    Bitmap,
    blank,
    centred,
    outlined,
    over,
    recoloured,
    resized,
    shadowed,
    sheet,
    turned,
)
from glsnake.art.tiles import GAUGE_STEPS, Tile

_FLAT = frozenset({"plate", "mark", "blast", "dot", "exit", "problem", "wrap"})
"""These lie on the floor, so they have no outline and no shadow."""
_GOOD = frozenset({"apple", "bonus", "shrink", "slow", "double", "paired", "winged", "key"})
_TURNING = frozenset({"start", "wrap"})
_POP = {-3: 0.35, -2: 0.7, -1: 1.15}
"""The size of a thing that is appearing, by frame."""


def thing(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    bitmap = _sprite(tile, cell)
    if tile.shape in _TURNING:
        bitmap = turned(bitmap, tile.facing)
    if share := _POP.get(tile.frame):
        width, height = (min(cell, round(n * share)) for n in (len(bitmap[0]), len(bitmap)))
        bitmap = resized(bitmap, max(1, width), max(1, height))
    bitmap = centred(bitmap, cell, cell)
    if tile.shape not in _FLAT:
        bitmap = shadowed(_edged(bitmap, tile, decor) if cell > 5 else bitmap, cell // 16, 1)
    return over(bitmap, _gauge(tile.gauge, cell)) if tile.gauge else bitmap


def _edged(bitmap: Bitmap, tile: Tile, decor: Decor) -> Bitmap:
    """A dark outline is lost on a dark floor, so there what is good to take has a bright one."""
    if tile.shape in _GOOD and brightness(decor.ink("floor")) < 0.3:
        return over(recoloured(outlined(bitmap), "%", "*"), bitmap)
    return outlined(bitmap)


def _sprite(tile: Tile, cell: int) -> Bitmap:
    """Frame 1 of `mine` is `mine1`. What the smallest art lacks is shrunk from the next."""
    sprites = sheet(f"things{cell}")
    if tile.shape not in sprites and cell == 5:
        return resized(_sprite(tile, 8), 5, 5)
    return sprites.get(f"{tile.shape}{tile.frame}") or sprites[tile.shape]


def _gauge(left: int, cell: int) -> Bitmap:
    room = cell - 2 if cell == 16 else cell
    bar = ("w" if left > 2 else "r") * -(-left * room // GAUGE_STEPS)
    if cell < 16:
        return (*blank(cell, cell - 1), bar.ljust(room, "k"))
    edge = "." + "k" * room + "."
    return (*blank(cell, cell - 3), edge, "k" + bar.ljust(room, "K") + "k", edge)
