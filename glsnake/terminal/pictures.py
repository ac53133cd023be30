"""A panel's icons, pictures and thumbnails, in characters."""

from itertools import count, product
from math import ceil

from glsnake.art.font import ADVANCE, glyph
from glsnake.art.themes import Theme
from glsnake.art.tiles import FLOOR, HEADS, Tile
from glsnake.field import pictures
from glsnake.rules.geometry import Edges
from glsnake.terminal.buffer import Buffer, Capabilities, Style
from glsnake.terminal.glyphs import half_blocks, halves, whole
from glsnake.terminal.large import draw_cell, zoom_within
from glsnake.terminal.patterns import draw_pattern
from glsnake.ui.canvas import Canvas
from glsnake.ui.drawing import Box
from glsnake.ui.panel import Item

# On a rich terminal, on any other, and the ink. An icon that only adorns a word is left out.
_ICONS = {
    "star": ("★", "*", "bonus"),
    "star-empty": ("☆", ".", "dim"),
    "heart": ("♥", "<3", "apple"),
    "heart-empty": ("♡", "..", "dim"),
    "apple": ("●", "o", "apple"),
    "trophy": ("♛", "^", "bonus"),
    "crown": ("♛", "^", "bonus"),
    "bronze": ("B", "B", "double"),
    "silver": ("S", "S", "text"),
    "gold": ("G", "G", "bonus"),
    "medal-empty": ("·", ".", "dim"),
    "tick": ("✓", "x", "accent"),
    "padlock": ("×", "#", "dim"),
    "skull": ("×", "x", "dim"),
}
NAME = "glSnake"
LARGE_SCENE = 64
"""Its height in a window. At 80x24 its cells take one row, as do those of a smaller one."""
NARROWEST_FOR_DOTS = 10
"""In columns. So few dots look like noise, where a few blocks of colour still make a picture."""
_FIRST_BRAILLE = 0x2800
_BRAILLE_DOTS = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))


def icon_glyphs(
    tile: Tile, paper: str, capabilities: Capabilities, theme: Theme | None = None
) -> tuple[str, Style]:
    if tile.shape != "icon":
        return whole(tile, paper, capabilities, theme if tile.shape == "body" else None)
    rich, plain, ink = _ICONS.get(tile.text, ("", "", ""))
    return rich if capabilities.rich else plain, Style(ink or tile.ink, paper, bold=True)


def picture_size(growth: float, art: Tile | None, height: int) -> tuple[int, int]:
    """The columns and rows for a picture that would be so many pixels high in a window.

    `growth` is how many times larger than 80x24 the screen is.
    """
    taller = 2 * growth - 1  # Half of a small menu's rows are text, which does not grow.
    if not art:
        return int(growth * min(height // 2, 50)), int(taller * min(height / 10, 10))
    if height <= 26:
        return 2 * pictures.COLUMNS, 0
    zoom = max(1, int(taller * height / LARGE_SCENE))
    return max(2 * zoom * pictures.COLUMNS, 22 if height > 40 else 0), zoom * pictures.ROWS


def draw_picture(buffer: Buffer, item: Item, box: Box) -> None:
    shown = item.picture
    if isinstance(shown, Canvas):
        _draw_canvas(buffer, shown, box, item.pattern or buffer.pattern)
    elif shown:
        canvas = Canvas(pictures.COLUMNS, pictures.ROWS, Edges.SOLID)
        for (x, y), tile in pictures.picture_tiles(shown.text):
            canvas[y * canvas.width + x] = tile
        for y in range(box.y, box.bottom):
            buffer.write(box.x, y, " " * box.width, Style("floor", "floor"))
        _draw_canvas(buffer, canvas, box, buffer.pattern)


def draw_logo(buffer: Buffer, room: Box) -> None:
    """In the window's font, two of its pixels to a character, if there is room for that."""
    width, height = len(NAME) * ADVANCE + 1, 4
    if room.width < width or room.height < height:
        return
    left, top = room.x + (room.width - width) // 2 + 1, room.y + (room.height - height) // 2
    for x, letter in zip(count(left, ADVANCE), NAME):
        pixels, style = glyph(letter), Style("snake0" if letter == "S" else "wall", "floor")
        if not buffer.capabilities.unicode:
            buffer.write(x + 2, top + 1, letter, style._replace(bold=True))
            continue
        for y, blocks in enumerate(half_blocks(pixels), top):
            buffer.write(x, y, blocks, style)


def _draw_canvas(buffer: Buffer, canvas: Canvas, box: Box, pattern: str) -> None:
    """In the largest cells that fit, or two cells a character, or else in dots."""
    across, down, capabilities = canvas.width, canvas.height, buffer.capabilities
    if 2 * across <= box.width and down <= box.height:
        _draw_cells(buffer, canvas, box, pattern)
        return
    if box.width < NARROWEST_FOR_DOTS:
        canvas = _shrunk(canvas, min(across, box.width), min(down, 2 * box.height))
        across, down = canvas.width, canvas.height
    if across <= box.width and down <= 2 * box.height:
        lines = [
            [halves(_at(canvas, x, y), _at(canvas, x, y + 1), capabilities) for x in range(across)]
            for y in range(0, down, 2)
        ]
    else:
        lines = _dots(canvas, box, capabilities)
    for y, line in enumerate(lines, box.y + (box.height - len(lines)) // 2):
        x = box.x + (box.width - sum(len(glyphs) for glyphs, _ in line)) // 2
        for glyphs, style in line:
            buffer.write(x, y, glyphs, style)
            x += len(glyphs)


def _shrunk(canvas: Canvas, across: int, down: int) -> Canvas:
    """Where several cells become one, anything on them wins over wall and floor."""
    small = Canvas(across, down, canvas.edges)
    for x, y in product(range(across), range(down)):
        middle = (
            (2 * x + 1) * canvas.width // (2 * across),
            (2 * y + 1) * canvas.height // (2 * down),
        )
        small[y * across + x] = _at(canvas, *middle)
    for square, tile in canvas.tiles.items():
        y, x = divmod(square, canvas.width)
        if tile.shape != "wall":
            small[y * down // canvas.height * across + x * across // canvas.width] = tile
    return small


def _at(canvas: Canvas, x: int, y: int) -> Tile:
    tile = canvas.topmost(y * canvas.width + x)
    if tile.shape in HEADS - {"dead"}:
        return tile._replace(shape="head")
    return FLOOR if tile.shape == "icon" else tile


def _draw_cells(buffer: Buffer, canvas: Canvas, box: Box, pattern: str) -> None:
    zoom = zoom_within(canvas, box.width, box.height)
    left = box.x + (box.width - 2 * zoom * canvas.width) // 2
    top = box.y + (box.height - zoom * canvas.height) // 2
    for x, y in product(range(canvas.width), range(canvas.height)):
        place = left + 2 * zoom * x, top + zoom * y
        tile = _at(canvas, x, y)
        draw_cell(buffer, place, tile, "floor", buffer.theme, zoom)
        draw_pattern(buffer, Box(*place, 2 * zoom, zoom), (x, y), tile, pattern)


def _dots(canvas: Canvas, box: Box, capabilities: Capabilities) -> list[list[tuple[str, Style]]]:
    """A Braille character has eight dots, so it can show eight cells."""
    share = min(1.0, 2 * box.width / canvas.width, 4 * box.height / canvas.height)
    inks = {}
    for square, tile in canvas.tiles.items():
        y, x = divmod(square, canvas.width)
        inks[int(x * share), int(y * share)] = tile.ink
    columns, rows = (round(side * share) for side in (canvas.width, canvas.height))
    lines: list[list[tuple[str, Style]]] = [[] for _ in range(0, rows, 4)]
    for y, x in product(range(0, rows, 4), range(0, columns, 2)):
        dots = [inks.get((x + dx, y + dy), "") for dx, dy in _BRAILLE_DOTS]
        bits = sum(1 << bit for bit, ink in enumerate(dots) if ink)
        if capabilities.rich and bits:
            sign = chr(_FIRST_BRAILLE + bits)
        else:
            sign = " .:#"[ceil(bits.bit_count() / 3)]
        ink = min(filter(None, dots), default="wall")
        paper = "card" if capabilities.rich else "panel"  # Dots are too fine to show on a floor.
        lines[y // 4].append((sign, Style("text" if ink == "wall" else ink, paper)))
    return lines
