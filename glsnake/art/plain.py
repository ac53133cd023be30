"""The flat theme: filled squares, and the simplest of sprites for all else."""

from glsnake.art.sheet import Bitmap, over, recoloured, resized, sheet, turned
from glsnake.art.tiles import GAUGE_STEPS, SNAKE_SHAPES, STEPS, Tile

_FILLED = SNAKE_SHAPES | {"wall", "apple"}
_STAND_INS = {"exit": "dot"}


def has_plain_sprite(shape: str, cell: int) -> bool:
    """A food or a thing that has none keeps its usual sprite, in grey."""
    return shape in _FILLED or _STAND_INS.get(shape, shape) in sheet(f"plain{min(cell, 8)}")


def plain(tile: Tile, cell: int) -> Bitmap:
    size = min(cell, 8)
    sprites = sheet(f"plain{size}")
    if tile.shape in _FILLED:
        bitmap: Bitmap = ("#" * size,) * size
    else:
        bitmap = turned(sprites[_STAND_INS.get(tile.shape, tile.shape)], tile.facing)
    patterned = tile.shape in ("body", "portal") and tile.tail >= STEPS
    if patterned and tile.ink in sprites:
        bitmap = over(bitmap, recoloured(turned(sprites[tile.ink], tile.facing), "-", "="))
    if tile.gauge:
        bitmap = (*bitmap[:-1], ("]" * -(-tile.gauge * size // GAUGE_STEPS)).ljust(size, "."))
    return resized(bitmap, cell, cell) if min(tile.head, tile.tail) >= 0 else _sliding(tile, cell)


def _sliding(tile: Tile, cell: int) -> Bitmap:
    """The part of a cell that a square has reached, or has not yet left."""
    gone, to_come = (max(0, -end) * cell // STEPS for end in (tile.tail, tile.head))
    row = ("." * gone).ljust(cell - to_come, "#").ljust(cell, ".")[:cell]
    return turned((row,) * cell, tile.facing)
