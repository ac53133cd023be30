"""Looks at rasters as a player would."""

import pytest
from PIL import Image

from glsnake.art.decor import SCENERIES, Decor
from glsnake.art.raster import SIZES, draw
from glsnake.art.themes import THEMES

DAYLIGHT = Decor(THEMES["default"])
DECORS = [
    Decor(theme, scenery)
    for theme in THEMES.values()
    for scenery in (SCENERIES if theme.scenic else SCENERIES[:1])
]
every_decor = pytest.mark.parametrize("decor", DECORS, ids=lambda d: f"{d.theme.name}-{d.scenery}")
every_size = pytest.mark.parametrize("cell", SIZES)


def picture(tile, decor, cell):
    raster = draw(tile, decor, cell)
    return Image.frombytes("RGBA", (raster.width, raster.height), raster.rgba)


def solid(image):
    """Where it is opaque, which leaves out shadows."""
    alphas = enumerate(image.getchannel("A").tobytes())
    return {(at % image.width, at // image.width) for at, alpha in alphas if alpha == 255}


def greys(decor, cell, *tiles, floor="floor"):
    """One cell with these tiles on it, in greyscale."""
    image = Image.new("RGB", (cell, cell), decor.ink(floor))
    for tile in tiles:
        part, margin = picture(tile, decor, cell), draw(tile, decor, cell).margin
        image.paste(part, (-margin, -margin), part)
    return image.convert("L").tobytes()


def unlike(one, other):
    """The share of their pixels that differ plainly: by a sixth of black to white."""
    return sum(abs(a - b) > 255 / 6 for a, b in zip(one, other, strict=True)) / len(one)
