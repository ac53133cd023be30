"""A whole field, drawn small: a level's thumbnail, or a game's preview."""

from functools import lru_cache
from math import ceil

from glsnake.art.decor import Decor
from glsnake.art.raster import SIZES, Raster, draw
from glsnake.art.tiles import FLOOR
from glsnake.pixels.layer import Layer
from glsnake.pixels.layouts import layout_of
from glsnake.pixels.zoom import Zoom
from glsnake.ui.canvas import Canvas
from glsnake.ui.drawing import Box, Drawing, Shape

PREVIEW_RATE = 30
"""Frames a second. For each, the whole panel is laid out again."""


def miniature(drawing: Drawing, canvas: Canvas, box: Box) -> Box:
    """Draw a canvas in the middle of a box, as large as fits. Returns where its cells lie."""
    decor = drawing.decor._replace(scenery=canvas.scenery)
    drawing.fill(box, "floor" if decor.is_side_view else "back", decor=decor)
    cell = min(box.width // canvas.width, box.height // canvas.height)
    art = next((size for size in SIZES if size <= cell), None)
    if art is None:
        raster, cell = _in_dots(canvas, decor, box), max(1, cell)
        field = _centred(raster.width * cell, raster.height * cell, box)
        return drawing.paste(field.x, field.y, raster, cell)

    field = _centred(canvas.width * art, canvas.height * art, box)
    layers = [Layer(layer, decor, art, Zoom(1)) for layer in canvas.stack]
    walls = layers[canvas.stack.index(canvas)].walls
    ground = layout_of(decor.theme).ground(canvas, decor, art, walls)
    drawing.insert(ground, field.x, field.y, box)
    for layer in layers:
        stage = layer.draw_figures(drawing.now, calm=True, rate=PREVIEW_RATE)
        for square, sprite in layer.take_stale():
            x, y = stage.corner(square)
            if sprite:
                drawing.paste(field.x + x, field.y + y, sprite.raster, clip=box)
        drawing.insert(stage.shapes, field.x, field.y, box)
        drawing.wake(max(min(stage.beat, stage.due), drawing.now + 0.5 / PREVIEW_RATE))
    return field


def fitted_miniature(drawing: Drawing, canvas: Canvas, box: Box) -> None:
    """The same, but it fills its box: a cell may be any whole number of screen pixels."""
    on_screen = Zoom(drawing.scale).box(box)
    cell = min(on_screen.width // (canvas.width + 1), on_screen.height // (canvas.height + 1))
    cell = min(cell, max(SIZES) * drawing.scale)
    art = next((size for size in SIZES if size <= cell), None)
    if art is None:
        miniature(drawing, canvas, box)
        return
    small = Drawing(drawing.decor, drawing.now, drawing.calm)
    miniature(
        small, canvas, Box(0, 0, on_screen.width * art // cell, on_screen.height * art // cell)
    )
    drawing.wake(small.due)
    for shape in Zoom(cell, art).shapes(small.shapes):
        drawing.fine_shapes.append(shape._replace(box=shape.box.moved(on_screen.x, on_screen.y)))


@lru_cache(maxsize=64)
def still_miniature(canvas: Canvas, decor: Decor, box: Box) -> list[Shape]:
    """For a canvas that never changes."""
    drawing = Drawing(decor)
    miniature(drawing, canvas, box)
    return drawing.shapes


def _centred(width: int, height: int, box: Box) -> Box:
    return Box(box.x + (box.width - width) // 2, box.y + (box.height - height) // 2, width, height)


def _in_dots(canvas: Canvas, decor: Decor, box: Box) -> Raster:
    """A pixel for each cell, or for each few where the box is smaller than that."""
    skip = ceil(max(canvas.width / max(1, box.width), canvas.height / max(1, box.height)))
    columns, rows = ceil(canvas.width / skip), ceil(canvas.height / skip)
    colours = {tile: draw(tile, decor, 1).rgba for tile in {FLOOR, *canvas.tiles.values()}}
    pixels = [colours[FLOOR]] * (columns * rows)
    for square, tile in canvas.tiles.items():
        y, x = divmod(square, canvas.width)
        pixels[y // skip * columns + x // skip] = colours[tile]
    return Raster(columns, rows, b"".join(pixels))
