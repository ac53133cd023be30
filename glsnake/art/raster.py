"""The one way from a tile to its pixels."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from glsnake.art import interface, snake, walls
from glsnake.art.catalogue import THINGS, is_danger
from glsnake.art.cliffs import sky_thing
from glsnake.art.colours import mix
from glsnake.art.decor import Decor
from glsnake.art.palette import Palette
from glsnake.art.scenery import ornament
from glsnake.art.sheet import Bitmap, over, padded
from glsnake.art.sprites import sprite
from glsnake.art.thing import Role
from glsnake.art.tiles import HEADS, Tile

SIZES = (16, 8, 5)
"""The sizes of cell that there is art for. A cell of 1 is a flat colour."""

_DRAWN_BY: dict[str, Callable[[Tile, Decor, int], Bitmap]] = {
    **dict.fromkeys(HEADS, snake.head),
    "body": snake.body,
    "link": snake.body,
    "wall": walls.wall,
    "portal": walls.portal,
    "ornament": ornament,
    "sky": sky_thing,
    "icon": interface.icon,
    "effect": interface.effect,
    "frame": interface.frame,
    "heading": interface.heading,
    "number": interface.number,
    "logo": interface.logo,
    "emblem": interface.emblem,
}


class Raster(NamedTuple):
    """Pixels row by row from the top: red, green, blue and an alpha that is not multiplied in."""

    width: int
    height: int
    rgba: bytes
    margin: int = 0
    """How far it reaches beyond its cell on every side. Only a head does."""


@lru_cache(maxsize=8192)
def draw(tile: Tile, decor: Decor, cell: int) -> Raster:
    if cell == 1:
        return Raster(1, 1, _one_colour(tile, decor))
    if tile.shape == "tail":
        tile = tile._replace(shape="body", links=(tile.facing.opposite, tile.facing), tail=0)
    theme, margin = decor.theme, 0
    if tile.shape == "floor":
        bitmap: Bitmap = ("." * cell,) * cell
    elif own := theme.style.own_sprite(tile, cell):
        bitmap = own
    else:
        bitmap = _DRAWN_BY.get(tile.shape, sprite)(tile, decor, cell)
        margin = snake.HEAD_MARGIN[cell] if tile.shape in HEADS else 0
    if tile.problem:
        bitmap = over(bitmap, padded(sprite(Tile("problem"), decor, cell), margin))
    alpha = theme.style.ghost_alpha if tile.ink == "ghost" else 255
    dusk = theme.ornament_dusk if tile.shape in ("ornament", "sky") else 0.0
    palette = Palette(decor, tile.ink, alpha, dusk)
    rgba = b"".join(map(palette.__getitem__, "".join(bitmap)))
    return Raster(len(bitmap[0]), len(bitmap), rgba, margin)


def _one_colour(tile: Tile, decor: Decor) -> bytes:
    """For a cell that is too small for any sprite."""
    ink, role = tile.ink, None
    if thing := THINGS.get(tile.shape):
        ink, role = thing.tiny_ink or thing.ink or tile.ink, thing.role
    colour = decor.ink("danger" if tile.problem else ink)
    # With no shape to tell it by, poison must not have the apple's colour.
    like_an_apple = role is Role.POISON and colour == decor.ink("apple")
    if tile.shape == "link" or role is Role.WARNING or like_an_apple:
        colour = mix(colour, decor.ink("floor"), 0.5)
    if is_danger(tile) and not decor.theme.style.own_sprite(tile, min(SIZES)):
        colour = decor.standing_out(colour)
    return bytes((*colour, 255))
