"""The one way from a tile to its pixels."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from glsnake.art import interface, snake, walls
from glsnake.art.catalogue import THINGS
from glsnake.art.decor import Decor
from glsnake.art.palette import Palette
from glsnake.art.plain import has_plain_sprite, plain
from glsnake.art.scenery import ornament
from glsnake.art.sheet import Bitmap, over, padded
from glsnake.art.sprites import sprite
from glsnake.art.themes import mix
from glsnake.art.thing import Role
from glsnake.art.tiles import HEADS, Tile

SIZES = (16, 8, 5)
"""The sizes of cell that there is art for. A cell of 1 is a flat colour."""

_ARTISTS: dict[str, Callable[[Tile, Decor, int], Bitmap]] = {
    **dict.fromkeys(HEADS, snake.head),
    "body": snake.body,
    "link": snake.body,
    "wall": walls.wall,
    "portal": walls.portal,
    "ornament": ornament,
    "icon": interface.icon,
    "effect": interface.effect,
    "frame": interface.frame,
    "heading": interface.heading,
    "number": interface.number,
    "logo": interface.logo,
    "emblem": interface.emblem,
}
_GHOST_ALPHA = 150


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
    margin = 0
    if tile.shape == "floor":
        bitmap: Bitmap = ("." * cell,) * cell
    elif decor.theme.flat and has_plain_sprite(tile.shape, cell):
        bitmap = plain(tile, cell)
    else:
        bitmap = _ARTISTS.get(tile.shape, sprite)(tile, decor, cell)
        margin = snake.HEAD_MARGIN[cell] if tile.shape in HEADS else 0
    if tile.problem:
        bitmap = over(bitmap, padded(sprite(Tile("problem"), decor, cell), margin))
    alpha = _GHOST_ALPHA if tile.ink == "ghost" and not decor.theme.flat else 255
    dusk = 0.6 if tile.shape == "ornament" and decor.theme.name == "night" else 0.0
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
    return bytes((*colour, 255))
