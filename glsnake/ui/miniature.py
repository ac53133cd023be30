"""A whole field, drawn small: a level's thumbnail, or a game's preview."""

from glsnake.art.raster import SIZES, Raster, draw
from glsnake.art.tiles import FLOOR
from glsnake.ui.canvas import Canvas
from glsnake.ui.drawing import Box, Drawing


def miniature(drawing: Drawing, canvas: Canvas, box: Box) -> Box:
    """Draw a canvas in the middle of a box, as large as fits. Returns where its cells lie."""
    decor = drawing.decor._replace(scenery=canvas.scenery)
    drawing.fill(box, "back", decor=decor)
    skip = max(-(-canvas.width // max(1, box.width)), -(-canvas.height // max(1, box.height)))
    columns, rows = -(-canvas.width // skip), -(-canvas.height // skip)
    cell = max(1, min(box.width // columns, box.height // rows, max(SIZES)))
    pixels = [draw(FLOOR, decor, 1).rgba] * (columns * rows)
    for square, tile in canvas.tiles.items():
        y, x = divmod(square, canvas.width)
        pixels[y // skip * columns + x // skip] = draw(tile, decor, 1).rgba
    x, y = box.x + (box.width - columns * cell) // 2, box.y + (box.height - rows * cell) // 2
    return drawing.paste(x, y, Raster(columns, rows, b"".join(pixels)), cell)
