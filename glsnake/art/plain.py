"""The plain style's sprites: filled squares, and the simplest of signs for all else."""

from math import ceil

from glsnake.art.sheet import Bitmap, over, recoloured, resized, sheet, turned
from glsnake.art.tiles import GAUGE_STEPS, SNAKE_SHAPES, STEPS, Tile

FILLED_SHAPES = SNAKE_SHAPES | {"wall", "apple"}
_STAND_INS = {"landing": "dot"}


def has_plain_sprite(shape: str, cell: int) -> bool:
    """A food or a thing that has none keeps its usual sprite, in grey."""
    return shape in FILLED_SHAPES or _STAND_INS.get(shape, shape) in sheet(f"plain{min(cell, 8)}")


def plain_sprite(tile: Tile, cell: int) -> Bitmap:
    if tile.head < 0 or tile.tail < 0:
        return _sliding(tile, cell)
    size = min(cell, 8)
    sprites = sheet(f"plain{size}")
    if tile.shape in FILLED_SHAPES:
        bitmap: Bitmap = ("#" * size,) * size
    else:
        bitmap = turned(sprites[_STAND_INS.get(tile.shape, tile.shape)], tile.facing)
    patterned = tile.shape in ("body", "portal") and tile.tail >= STEPS
    if patterned and tile.ink in sprites:
        bitmap = over(bitmap, recoloured(turned(sprites[tile.ink], tile.facing), "-", "="))
    if tile.gauge:
        bar = "]" * ceil(tile.gauge * size / GAUGE_STEPS)
        bitmap = (*bitmap[:-1], bar.ljust(size, "."))
    return resized(bitmap, cell, cell)


def _sliding(tile: Tile, cell: int) -> Bitmap:
    """The part of a cell that a square has reached, or has not yet left."""
    gone = max(0, -tile.tail) * cell // STEPS
    to_come = max(0, -tile.head) * cell // STEPS
    row = ("." * gone).ljust(cell - to_come, "#").ljust(cell, ".")[:cell]
    return turned((row,) * cell, tile.facing)
