"""The flat theme: filled squares, and the simplest of sprites for all else."""

from glsnake.art.sheet import Bitmap, blank, over, recoloured, resized, turned
from glsnake.art.sprites import SPRITES
from glsnake.art.tiles import GAUGE_STEPS, SNAKE_SHAPES, STEPS, Tile

_FILLED = SNAKE_SHAPES | {"wall", "apple"}
_STAND_INS = {"exit": "dot"}
PLAIN_SHAPES = _FILLED | {*_STAND_INS, "bonus", "poison", "shrink", "slow", "double"}
PLAIN_SHAPES |= {"portal", "start", "dot"}


def plain(tile: Tile, cell: int) -> Bitmap:
    size = min(cell, 8)
    sprites = SPRITES[size]
    if tile.shape in _FILLED:
        bitmap: Bitmap = ("#" * size,) * size
    else:
        bitmap = turned(sprites[_STAND_INS.get(tile.shape, tile.shape)], tile.facing)
    if tile.shape in ("body", "portal") and tile.ink in sprites and tile.ink != "snake0":
        bitmap = over(bitmap, recoloured(turned(sprites[tile.ink], tile.facing), "-", "="))
    if tile.gauge:
        bitmap = (*bitmap[:-1], ("]" * -(-tile.gauge * size // GAUGE_STEPS)).ljust(size, "."))
    bitmap = resized(bitmap, cell, cell)
    if tile.shape != "body":
        return bitmap
    # A square slides in or out, so the part of the cell that it has left or not reached is cut off.
    gone, to_come = (max(0, -end) * cell // STEPS for end in (tile.tail, tile.head))
    mask = (("." * gone).ljust(cell - to_come, "#").ljust(cell, ".")[:cell],) * cell
    if not gone and not to_come:
        return bitmap
    return over(blank(cell, cell), turned(mask, tile.facing))
