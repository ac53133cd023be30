"""What a tile looks like in a cell of several rows.

Its colours are those of its two small glyphs, and its outline follows from its role.
A character is two square pixels, one above the other.
"""

from functools import lru_cache, partial
from itertools import product

from glsnake.art.catalogue import THINGS
from glsnake.art.themes import Theme
from glsnake.art.thing import Role
from glsnake.art.tiles import HEADS, SNAKE_SHAPES, Tile
from glsnake.terminal import outlines
from glsnake.terminal.buffer import Buffer, Capabilities, Glyph, Place, Style
from glsnake.terminal.colours import LIT, bare
from glsnake.terminal.glyphs import FAINT_SHAPES, is_slim, whole
from glsnake.terminal.outlines import Outline
from glsnake.ui.canvas import DARKNESS, Canvas

_OUTLINES = {
    Role.PRIZE: outlines.disc,
    Role.BAIT: outlines.disc,
    Role.POISON: outlines.spikes,
    Role.OBSTACLE: outlines.square,
    Role.TARGET: outlines.frame,
    Role.GOAL: outlines.doorway,
}
_ODD_EYES = {"dead": "x", "woozy": "@"}


class _Cell:
    """Bare floor at first, and drawn on from the bottom up."""

    def __init__(self, capabilities: Capabilities, paper: str, zoom: int) -> None:
        self.capabilities, self.paper, self.zoom = capabilities, paper, zoom
        self.buffer = Buffer(capabilities)
        self._pixels = dict.fromkeys(product(range(2 * zoom), repeat=2), paper)
        self.repeat("  ", Style(paper, paper))

    def repeat(self, text: str, style: Style) -> None:
        for y in range(self.zoom):
            self.buffer.write(0, y, text * self.zoom, style)

    def label(self, text: str, style: Style) -> None:
        self.buffer.write(self.zoom - (len(text) + 1) // 2, (self.zoom - 1) // 2, text, style)

    def mark(self, x: float, y: float, letter: str, style: Style) -> None:
        """Write a letter at a point, measured as an outline's are."""
        self.buffer.write(int((x + 1) * self.zoom), int((y + 1) * self.zoom / 2), letter, style)

    def fill(self, outline: Outline, ink: str) -> None:
        pixels = self._pixels
        for x, y in pixels:
            if outline((x + 0.5) / self.zoom - 1, (y + 0.5) / self.zoom - 1):
                pixels[x, y] = ink
                row = y // 2
                text, style = self._character(pixels[x, 2 * row], pixels[x, 2 * row + 1])
                self.buffer.write(x, row, text, style)

    def _character(self, upper: str, lower: str) -> tuple[str, Style]:
        paper = self.paper
        if not self.capabilities.unicode:  # ASCII has no half blocks, so every shape is square.
            return " ", Style(lower if upper == paper else upper, paper, solid=True)
        if upper == lower:
            return " " if upper == paper else "█", Style(upper, paper)
        if lower == paper:  # Any seam round the block then shows only the floor.
            return "▀", Style(upper, lower)
        return "▄", Style(lower, upper)


def zoom_within(canvas: Canvas, columns: int, rows: int) -> int:
    """The most rows that a cell can take in that room, and at least one."""
    return max(1, min(columns // (2 * canvas.width), rows // canvas.height))


def draw_cell(
    buffer: Buffer, place: Place, tile: Tile, paper: str, theme: Theme | None, zoom: int
) -> None:
    """A cell takes `zoom` rows, and twice as many columns."""
    left, top = place
    for (x, y), glyph in _glyphs(tile, paper, buffer.capabilities, theme, zoom).items():
        buffer.glyphs[left + x, top + y] = glyph


@lru_cache(maxsize=1024)
def _glyphs(
    tile: Tile, paper: str, capabilities: Capabilities, theme: Theme | None, zoom: int
) -> dict[Place, Glyph]:
    text, style = whole(tile, paper, capabilities, theme)
    cell = _Cell(capabilities, paper, zoom)
    role = THINGS[tile.shape].role if tile.shape in THINGS else None
    if role is Role.GOAL and not tile.frame:  # While it is shut, it is only a place on the floor.
        role = Role.TARGET
    is_filled = theme is not None and tile.shape in theme.style.filled_shapes
    if zoom == 1 or tile.problem or tile == DARKNESS:
        cell.repeat(text, style)
    elif tile.shape in HEADS:
        _draw_head(cell, tile, style, is_round=capabilities.rich and not is_filled)
    elif is_filled and capabilities.rich:
        cell.repeat(text, style)
    elif tile.shape in SNAKE_SHAPES and is_slim(text):
        _draw_body(cell, tile, style)
    elif role in _OUTLINES:
        _draw_thing(cell, role, _label(tile, text, zoom), style)
    elif tile.shape == "portal":
        _draw_sign(cell, outlines.ring, text, style)
    elif tile.shape == "start":
        _draw_sign(cell, partial(outlines.arrow, tile.facing), text, style)
    elif tile.shape in FAINT_SHAPES:
        cell.label(text, style)
    else:
        cell.repeat(text, style)
    return cell.buffer.glyphs


def _label(tile: Tile, glyphs: str, zoom: int) -> str:
    """A thing's name says more than its glyphs, unless those count something down."""
    thing = THINGS[tile.shape]
    needs_no_name = thing.name == "apple" or thing.role is Role.POISON
    if needs_no_name or len(thing.name) > 2 * zoom or tile.gauge or thing.counts_down:
        return glyphs
    return thing.name.upper() if thing.role is Role.GOAL and tile.frame else thing.name


def _draw_thing(cell: _Cell, role: Role, text: str, style: Style) -> None:
    cell.fill(_OUTLINES[role], style.ink)
    if role is Role.OBSTACLE and cell.capabilities.rich:  # So that two do not run together.
        cell.fill(outlines.bevel, bare(style.ink) + LIT)
    if style.paper == "leaf":
        cell.fill(outlines.leaf, "leaf")
    else:
        cell.label(text, style._replace(solid=role is not Role.TARGET))


def _draw_sign(cell: _Cell, outline: Outline, text: str, style: Style) -> None:
    """Its outline says all, where that can be drawn."""
    cell.fill(outline, style.ink)
    if not cell.capabilities.unicode:
        cell.label(text, style._replace(solid=True))


def _draw_body(cell: _Cell, tile: Tile, style: Style) -> None:
    if tile.shape == "tail" or tile.tail == 0:
        cell.fill(partial(outlines.tail, tile.facing), style.ink)
    else:
        cell.fill(partial(outlines.body, tile), style.ink)


def _draw_head(cell: _Cell, tile: Tile, style: Style, is_round: bool) -> None:
    cell.fill(outlines.disc if is_round else outlines.square, style.ink)
    cell.fill(partial(outlines.body, tile), style.ink)
    if cell.zoom < 3 or not cell.capabilities.rich or tile.shape in _ODD_EYES:
        letter = _ODD_EYES.get(tile.shape, "●" if cell.capabilities.rich else "o")
        dx, dy = tile.facing.delta
        for aside in (-0.45, 0.45):
            x, y = 0.4 * dx + aside * dy, 0.4 * dy + aside * dx
            cell.mark(x, y, letter, style._replace(solid=True))
    elif style.paper == cell.paper:  # The theme has no colour for eyes.
        cell.fill(partial(outlines.eyes, tile.facing), cell.paper)
    else:
        cell.fill(partial(outlines.eyes, tile.facing), "eye")
        cell.fill(partial(outlines.pupils, tile.facing), "pupil")
