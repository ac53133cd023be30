"""The player's pattern in characters: a sign on every second cell of the snake's body."""

from glsnake.art.tiles import Tile
from glsnake.rules.geometry import Cell
from glsnake.terminal.buffer import Buffer, Style
from glsnake.terminal.colours import STRONG
from glsnake.ui.drawing import Box

# On a rich terminal, and on any other.
SIGNS = {
    "stripes": "║|",
    "spots": "●o",
    "diamonds": "◆+",
    "racer": "═=",
    "chevrons": "»>",
    "zigzag": "ww",
    "coral": "░#",
    "chequers": "▚%",
    "hearts": "♥v",
    "rainbow": "≡*",
}
_RAINBOW = ("apple", "double", "leaf", "slow", "poison")


def draw_pattern(buffer: Buffer, box: Box, cell: Cell, tile: Tile, pattern: str) -> None:
    """Over a tile that has been drawn in this box."""
    if (tile.shape, tile.ink) != ("body", "snake0") or sum(cell) % 2 or pattern not in SIGNS:
        return
    ink = _RAINBOW[sum(cell) // 2 % len(_RAINBOW)] if pattern == "rainbow" else tile.ink
    sign = SIGNS[pattern][0 if buffer.capabilities.rich else 1]
    style = Style(ink + STRONG, "floor", solid=True, bold=True)
    # In the middle, but a small cell's second character may be half floor.
    width = 1 if box.height == 1 else 2
    buffer.write(box.x + (box.width - 2) // 2, box.y + (box.height - 1) // 2, sign * width, style)
