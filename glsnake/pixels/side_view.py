"""What lies behind a field that is seen from the side: sky, far islands, and the sea below."""

from collections.abc import Collection
from math import sin

from glsnake.art.colours import mix
from glsnake.art.tiles import WALL, Tile, joins
from glsnake.rules.geometry import Cell
from glsnake.ui.canvas import Canvas
from glsnake.ui.drawing import Box, Drawing, Fill

SHORE = 4
"""Sixteenths of a cell, from the bottom row down to the water."""
_SKY = ("cloud-large", "cloud-small", "bird", "cloud-small", "cloud-large")
_PLOT = 44, 30
"""Each plot of this many art pixels holds one cloud or bird at most."""


def footings(canvas: Canvas) -> set[Cell]:
    """The cells below the field, which the rocks in its bottom row join up with."""
    return {(x, canvas.height) for x in range(canvas.width)}


def draw_sky(drawing: Drawing, field: Box, window: Box) -> None:
    """Clouds and islands keep off the field, where they could be taken for ledges."""
    sea_level = field.bottom + SHORE
    haze = mix(drawing.decor.ink("floor"), drawing.decor.ink("border"), 0.25)
    for x in range(window.x - window.x % 2, window.right, 2):
        from_the_field = max(field.x - x, x - field.right)
        height = round(min(8 * sin(x / 19 + 2) + 4 * sin(x / 7) + 13, from_the_field * 0.6))
        if height > 0:
            drawing.shapes.append(Fill(Box(x, sea_level - height, 2, height), haze))
    across, down = _PLOT
    for row in range(window.y // down, (field.bottom - down) // down):
        for column in range(window.x // across, window.right // across + 1):
            luck = (7 * column + 11 * row + column * row) % 13
            tile = Tile("sky", text=_SKY[luck % len(_SKY)])
            box = Box(column * across + luck // 2, row * down + luck, *drawing.size(tile))
            if luck < 6 and not box.overlaps(field.grown(3)):
                drawing.put(box.x, box.y, tile)


def draw_sea(
    drawing: Drawing, canvas: Canvas, art: int, walls: Collection[Cell], window: Box
) -> None:
    """The rocks of the bottom row go on down into it."""
    bottom = canvas.height * art
    level = bottom + SHORE * art // 16
    feet = {(x, y + 1) for x, y in walls if y == canvas.height - 1}
    alike = {(x, y + rows) for x, y in feet for rows in (-1, 0, 1)}
    above_water = Box(0, bottom, canvas.width * art, level - bottom + 1)
    for x, y in feet:
        tile = WALL._replace(joins=joins((x, y), alike))
        drawing.put(x * art, y * art, tile, art, clip=above_water)
    drawing.fill(Box(window.x, level + 1, window.width, window.bottom - level), "border")
    for x in range(window.x - window.x % art, window.right, art):
        drawing.put(x, level - art // 8, Tile("sky", "border", text="wave"), art)
