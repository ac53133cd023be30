"""Food, the twists' things and the marks on a field: a sprite from a sheet, finished for a cell."""

from math import ceil

from glsnake.art.catalogue import thing_named
from glsnake.art.decor import Decor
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
    sprite_in,
    turned,
)
from glsnake.art.thing import Role
from glsnake.art.tiles import GAUGE_STEPS, Tile

_SIGNS = frozenset({"start", "dot", "landing", "problem", "wrap"})
"""The sprites in the things' sheets that are no things. All but the start lie flat."""
_TURNING = frozenset({"start", "wrap"})
_POP = {-3: 0.35, -2: 0.7, -1: 1.15}
"""The size of a thing that is appearing, by frame."""


def sprite(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    if tile.shape in _SIGNS:
        role, lies_flat = None, tile.shape != "start"
    else:
        thing = thing_named(tile.shape)
        role, lies_flat = thing.role, thing.lies_flat
    bitmap = _from_sheet(tile, cell)
    if tile.shape in _TURNING:
        bitmap = turned(bitmap, tile.facing)
    if share := _POP.get(tile.frame):
        width, height = (min(cell, round(n * share)) for n in (len(bitmap[0]), len(bitmap)))
        bitmap = resized(bitmap, max(1, width), max(1, height))
    bitmap = centred(bitmap, cell, cell)
    if not lies_flat:
        if cell > 5:
            bitmap = _with_outline(bitmap, role, decor)
        bitmap = shadowed(bitmap, cell // 16, 1)
    return over(bitmap, _gauge(tile.gauge, cell)) if tile.gauge else bitmap


def _with_outline(bitmap: Bitmap, role: Role | None, decor: Decor) -> Bitmap:
    """A dark outline is lost on a dark floor, so there prizes and dangers have pale ones."""
    if decor.has_dark_floor and role is Role.PRIZE:
        return over(recoloured(outlined(bitmap), "%", "*"), bitmap)
    if decor.has_dark_floor and role in (Role.OBSTACLE, Role.POISON):
        return over(recoloured(outlined(bitmap), "%k", "ss"), bitmap)
    return outlined(bitmap)


def _from_sheet(tile: Tile, cell: int) -> Bitmap:
    """Frame 1 of `mine` is `mine1`. What the smallest art lacks is shrunk from the next."""
    name = f"things{cell}"
    if cell == 5 and tile.shape not in sheet(name):
        return resized(_from_sheet(tile, 8), 5, 5)
    return sheet(name).get(f"{tile.shape}{tile.frame}") or sprite_in(name, tile.shape)


def _gauge(left: int, cell: int) -> Bitmap:
    """A bar along the bottom of a cell, which turns red as a food's time runs out."""
    room = cell - 2 if cell == 16 else cell
    colour = "w" if left > 2 else "r"
    bar = colour * ceil(left * room / GAUGE_STEPS)
    if cell < 16:
        return (*blank(cell, cell - 1), bar.ljust(room, "k"))
    edge = "." + "k" * room + "."
    return (*blank(cell, cell - 3), edge, "k" + bar.ljust(room, "K") + "k", edge)
