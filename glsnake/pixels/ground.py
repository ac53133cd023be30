"""What lies under the game and round it: the chequer, the border and the scenery."""

from collections.abc import Collection
from math import ceil

from glsnake.art.colours import brightness, mix
from glsnake.art.decor import SIDE_VIEWS, Decor
from glsnake.art.raster import Raster
from glsnake.art.scenery import decals, surroundings
from glsnake.art.themes import NIGHT
from glsnake.art.tiles import WALL, Tile, joins
from glsnake.pixels.side_view import draw_sea, draw_sky, footings
from glsnake.pixels.sizes import BAR, Placing
from glsnake.rules.geometry import Cell, Edges
from glsnake.ui.arrows import arrows
from glsnake.ui.canvas import Canvas
from glsnake.ui.drawing import Box, Drawing, Fill, Shape

SHADOW = 45
FADE_STEPS, FADE_ALPHA = 4, 56
LARGE_ARROW = 16
MOST_FLAT_SQUARES = 3000
"""A software renderer fills flat rectangles almost for free, until there are very many."""


def flat_ground(canvas: Canvas, decor: Decor, art: int) -> list[Shape]:
    """Only the floor, in art pixels from the field's corner."""
    drawing = Drawing(decor)
    drawing.fill(Box(0, 0, canvas.width * art, canvas.height * art), "floor")
    if canvas.bold_chequer:
        _chequer(drawing, canvas, art)
    if decor.is_side_view and art > 1:  # The border lies just below, and would hide any waves.
        for x in range(canvas.width):
            drawing.put(x * art, canvas.height * art - art // 4, Tile("sky", text="wave"), art)
    return drawing.shapes


def ground(
    canvas: Canvas, decor: Decor, art: int, walls: Collection[Cell], placing: Placing | None = None
) -> list[Shape]:
    """In art pixels from the field's corner. The border joins up with the given walls.

    With a placing, scenery fills the rest of its window.
    """
    if art == 1:
        return flat_ground(canvas, decor, art)
    if decor.is_side_view:
        return _side_view(canvas, decor, art, walls, placing)
    drawing, scenic = Drawing(decor), decor.theme.scenic
    field = Box(0, 0, canvas.width * art, canvas.height * art)
    night = canvas.night and scenic
    outside = decor._replace(theme=NIGHT) if night else decor
    if placing:
        if night:
            drawing.fill(placing.window_in_art(canvas.width).grown(2), "back", decor=outside)
        _scenery(drawing, outside, placing, canvas.width)
    drawing.fill(field, "floor")
    _chequer(drawing, canvas, art)
    marks = decals(decor, canvas.width, canvas.height, art) if canvas.has_decals else {}
    for (x, y), tile in marks.items():
        drawing.put(x * art, y * art, tile, art)
    if scenic and not canvas.edges.wraps_y:
        drawing.fill(field._replace(height=3 if art == 16 else 1), "shade", SHADOW)
    if scenic and not canvas.edges.wraps_x:
        drawing.fill(field._replace(width=2 if art == 16 else 1), "shade", SHADOW)
    solid = border(canvas)
    alike = solid | set(walls)
    for x, y in solid:
        drawing.put(x * art, y * art, WALL._replace(joins=joins((x, y), alike)), art, decor=outside)
    if placing:  # Even round small cells, it has room for the large arrows.
        _fade(drawing, field, canvas.edges, LARGE_ARROW)
        _draw_arrows(drawing, canvas, art, LARGE_ARROW, _below_the_bar(placing, canvas.width))
    else:
        _fade(drawing, field, canvas.edges, art)
        _draw_arrows(drawing, canvas, art, art, field.grown(art))
    return drawing.shapes


def _fade(drawing: Drawing, field: Box, edges: Edges, depth: int) -> None:
    """Beyond an edge that wraps, the floor goes on and fades away."""
    for step in range(1, FADE_STEPS + 1):
        reach = step * depth // FADE_STEPS
        across = reach if edges.wraps_x else 0
        for x in (-across, field.right) if edges.wraps_x else ():
            drawing.fill(Box(x, 0, across, field.height), "floor", FADE_ALPHA)
        for y in (-reach, field.bottom) if edges.wraps_y else ():
            drawing.fill(Box(-across, y, field.width + 2 * across, reach), "floor", FADE_ALPHA)


def _draw_arrows(drawing: Drawing, canvas: Canvas, art: int, size: int, room: Box) -> None:
    """They stand outside the field, but move onto its floor to stay within the room."""
    beyond = (size - art) // 2
    for (column, row), outward in arrows(canvas).items():
        dx, dy = outward.delta
        x, y = column * art + (dx - 1) * beyond, row * art + (dy - 1) * beyond
        x, y = max(room.x, min(x, room.right - size)), max(room.y, min(y, room.bottom - size))
        drawing.put(x, y, Tile("wrap", "border", outward), size)


def _below_the_bar(placing: Placing, columns: int) -> Box:
    window, bar = placing.window_in_art(columns), ceil(BAR * placing.scale / placing.zoom(columns))
    top = max(window.y + bar, -placing.art)  # With room to spare, the bar rests on the border.
    return Box(window.x, top, window.width, window.bottom - top)


def _side_view(
    canvas: Canvas, decor: Decor, art: int, walls: Collection[Cell], placing: Placing | None
) -> list[Shape]:
    drawing, field = Drawing(decor), Box(0, 0, canvas.width * art, canvas.height * art)
    window = placing.window_in_art(canvas.width).grown(2) if placing else field.grown(8 * art)
    if decor.theme.scenic:
        drawing.fill(window, "floor")
    else:
        drawing.fill(field.grown(1), "path")
        drawing.fill(field, "floor")
    _chequer(drawing, canvas, art)
    if placing and decor.theme.scenic and art == 16:
        draw_sky(drawing, field, window)
    draw_sea(drawing, canvas, art, walls, window)
    return drawing.shapes


def _scenery(drawing: Drawing, decor: Decor, placing: Placing, columns: int) -> None:
    """It keeps near the text's scale: finer, it is litter, and coarser it dwarfs small art."""
    zoom = placing.zoom(columns)
    if placing.art <= 5 and zoom > placing.scale + 1:
        return
    large = 2 if placing.scale >= 1.5 * zoom else 1
    window = _shrunk(placing.window_in_art(columns), large)
    clearing = _shrunk(placing.clearing(columns), large)
    for x, y, tile in surroundings(decor, window, clearing):
        drawing.put(x * large, y * large, tile, placing.art, zoom=large, decor=decor)


def border(canvas: Canvas) -> set[Cell]:
    """The cells round a field that kill."""
    if canvas.scenery in SIDE_VIEWS:
        return footings(canvas)
    width, height, edges = canvas.width, canvas.height, canvas.edges
    sides = {(x, y) for x in (-1, width) for y in range(height) if not edges.wraps_x}
    ends = {(x, y) for x in range(-1, width + 1) for y in (-1, height) if not edges.wraps_y}
    return sides | ends


def _shrunk(box: Box, times: int) -> Box:
    x, y = box.x // times, box.y // times
    return Box(x, y, ceil(box.right / times) - x, ceil(box.bottom / times) - y)


def _chequer(drawing: Drawing, canvas: Canvas, art: int) -> None:
    columns, rows, dark = canvas.width, canvas.height, drawing.decor.ink("grid")
    if canvas.bold_chequer:
        toward = "shade" if brightness(dark) > 0.12 else "dim"
        dark = mix(dark, drawing.decor.ink(toward), 0.16)
    if columns * rows <= 2 * MOST_FLAT_SQUARES:
        drawing.shapes += [
            Fill(Box(x * art, y * art, art, art), dark)
            for y in range(rows)
            for x in range(1 - y % 2, columns, 2)
        ]
        return
    pairs = (bytes(4) + bytes((*dark, 255))) * (columns // 2 + 1)
    even, odd = pairs[: 4 * columns], pairs[4 : 4 + 4 * columns]
    rgba = b"".join(odd if y % 2 else even for y in range(rows))
    drawing.paste(0, 0, Raster(columns, rows, rgba), art)
