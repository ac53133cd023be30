"""The plain theme keeps the pixels of release 1.0.0."""

from zlib import crc32

import pytest
from PIL import Image

from glsnake import Direction
from glsnake.art.decor import Decor
from glsnake.art.themes import PORTAL_INKS, SNAKE_INKS, THEMES
from glsnake.art.tiles import WALL, Tile
from tests.art.eye import picture

FOODS = ("apple", "bonus", "poison", "shrink", "slow", "double")
TILES = [
    WALL,
    Tile("dot", "path"),
    *(Tile(name, name, gauge=gauge) for name in FOODS for gauge in (0, 3)),
    *(Tile("portal", ink) for ink in PORTAL_INKS),
    *(Tile("start", "snake1", way) for way in Direction),
    *(
        Tile(shape, ink, way, (way.opposite, way))
        for shape in ("head", "body", "tail")
        for ink in (*SNAKE_INKS, "ghost")
        for way in Direction
    ),
]


@pytest.mark.parametrize(("cell", "released"), [(8, 1343007501), (5, 3901664703), (1, 357664104)])
def test_its_tiles_are_as_released_whatever_the_player_chose(cell, released):
    decor = Decor(THEMES["plain"], "sea", "pink", "hearts")
    black = Image.new("RGBA", (cell, cell), "black")
    images = (Image.alpha_composite(black, picture(tile, decor, cell)) for tile in TILES)
    assert crc32(b"".join(image.convert("RGB").tobytes() for image in images)) == released
