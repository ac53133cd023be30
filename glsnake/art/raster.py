"""The one way from a tile to its pixels."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from glsnake.art import interface, pictures, snake, walls
from glsnake.art.decor import Decor
from glsnake.art.palette import Palette
from glsnake.art.plain import PLAIN_SHAPES, plain
from glsnake.art.scenery import ornament
from glsnake.art.sheet import Bitmap, over, padded
from glsnake.art.themes import mix
from glsnake.art.things import thing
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
_FLAT_INKS = {"key": "bonus", "plate": "path", "toadstool": "poison", "mine": "danger"}
_FLAT_INKS |= {"mark": "danger", "blast": "danger", "crate": "double", "lock": "portal0"}
_FLAT_INKS |= {"block": "wall", "stone": "wall"}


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
        return Raster(1, 1, _flat_colour(tile, decor))
    if tile.shape == "picture":
        return _picture(tile.text, pictures.setting(tile.text, decor), cell)
    if tile.shape == "tail":
        tile = tile._replace(shape="body", links=(tile.facing.opposite, tile.facing), tail=0)
    margin = 0
    if tile.shape == "floor":
        bitmap: Bitmap = ("." * cell,) * cell
    elif decor.theme.flat and tile.shape in PLAIN_SHAPES:
        bitmap = plain(tile, cell)
    else:
        bitmap = _ARTISTS.get(tile.shape, thing)(tile, decor, cell)
        margin = snake.HEAD_MARGIN[cell] if tile.shape in HEADS else 0
    if tile.problem:
        bitmap = over(bitmap, padded(thing(Tile("problem"), decor, cell), margin))
    alpha = _GHOST_ALPHA if tile.ink == "ghost" and not decor.theme.flat else 255
    dusk = 0.6 if tile.shape == "ornament" and decor.theme.name == "night" else 0.0
    palette = Palette(decor, tile.ink, alpha, dusk)
    rgba = b"".join(map(palette.__getitem__, "".join(bitmap)))
    return Raster(len(bitmap[0]), len(bitmap), rgba, margin)


def _flat_colour(tile: Tile, decor: Decor) -> bytes:
    colour = decor.ink("danger" if tile.problem else _FLAT_INKS.get(tile.shape, tile.ink))
    # With no shape to tell it by, poison must not have the apple's colour.
    if tile.shape in ("link", "mark") or (tile.shape == "poison" and colour == decor.ink("apple")):
        colour = mix(colour, decor.ink("floor"), 0.5)
    return bytes((*colour, 255))


def _picture(name: str, decor: Decor, cell: int) -> Raster:
    width, height = pictures.COLUMNS * cell, pictures.ROWS * cell
    squares = [bytes((*decor.ink(ink), 255)) * cell for ink in ("floor", "grid")]
    rows = (squares[(x + y // cell) % 2] for y in range(height) for x in range(pictures.COLUMNS))
    rgba = bytearray(b"".join(rows))
    for (column, row), tile in pictures.tiles(name):
        part = draw(tile, decor, cell)
        left = max(-part.margin, column * cell + (cell - part.width) // 2)
        top = max(-part.margin, row * cell + (cell - part.height) // 2)
        for y in range(max(0, -top), min(part.height, height - top)):
            first, last = max(0, -left), min(part.width, width - left)
            line = part.rgba[4 * (y * part.width + first) : 4 * (y * part.width + last)]
            _blend(rgba, 4 * ((top + y) * width + left + first), line)
    return Raster(width, height, bytes(rgba))


def _blend(rgba: bytearray, offset: int, line: bytes) -> None:
    for run in re.finditer(rb"\xff+|[^\0]", line[3::4]):
        start, end, alpha = 4 * run.start(), 4 * run.end(), run[0][0]
        if alpha == 255:
            rgba[offset + start : offset + end] = line[start:end]
            continue
        for at in range(start, end - 1):
            rgba[offset + at] += (line[at] - rgba[offset + at]) * alpha // 255
