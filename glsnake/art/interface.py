"""Icons, frames, headings and the logo. They are the same at every size of cell."""

from glsnake.art.decor import Decor
from glsnake.art.font import glyph
from glsnake.art.sheet import (
    Bitmap,
    blank,
    centred,
    outlined,
    over,
    padded,
    recoloured,
    shadowed,
    sheet,
    sprite_in,
)
from glsnake.art.snake import head
from glsnake.art.tiles import Tile
from glsnake.rules.geometry import Direction

ICON = 13
CORNER = 5
"""A frame is cut in nine, this far from its edges. The corners stay, and the rest stretches."""


def icon(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    if decor.theme.monochrome and tile.text.endswith("-empty"):
        return outlined(centred(("SSS",), ICON, ICON))  # Without colour, only its size can tell.
    return outlined(centred(sprite_in("icons", tile.text), ICON, ICON))


def effect(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    """An effect's frames have its name and a number."""
    sprites = sheet("interface")
    frames = [name for name in sprites if name.rstrip("0123456789") == tile.text]
    return sprites[frames[tile.frame % len(frames)]]


def frame(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    return sheet("interface")[tile.text]


def heading(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    glyphs = [_bold(char) for char in tile.text or " "]
    return _raised(glyphs, gap=".", light_rows=0 if decor.theme.monochrome else 3)


def number(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    """Large digits, with the few signs that a score or a time needs."""
    digits = sheet("digits")
    glyphs = [digits.get(char, blank(4, len(digits["0"]))) for char in tile.text or " "]
    return _raised(glyphs, gap="..", light_rows=0 if decor.theme.monochrome else 6)


def logo(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    """The S is a snake."""
    face = head(Tile("tongue", tile.ink, links=(Direction.LEFT,)), decor, 16)
    return shadowed(over(sheet("interface")["lettering"], recoloured(face, "_", "."), 37, -6), 1, 2)


def emblem(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    """The application's icon."""
    return sheet("interface")["emblem"]


def _bold(char: str) -> Bitmap:
    """Each stroke is widened. A letter with three stems is stretched, so that they stay apart."""
    rows = glyph("O" if char == "0" else char)  # A bold zero has no room for its dot.
    if char in ":.,!'":
        rows = tuple(row[1:3] if char == "," else row[2] for row in rows)
    if rows[:2] == (".#.#.", "....."):  # Widened, the dots of an ö would run together.
        rows = ("#...#", *rows[1:])
    if "#.#.#" in rows:
        return tuple(a + a + b + c + c + d + e + e for a, b, c, d, e in map(list, rows))
    return over(tuple(row + "." for row in rows), rows, 1)


def _raised(glyphs: list[Bitmap], gap: str, light_rows: int) -> Bitmap:
    """Glyphs in a row, lighter at the top, on a base that sets them off from any ground."""
    rows = [gap.join(parts) for parts in zip(*glyphs, strict=True)]
    face = padded((*recoloured(tuple(rows[:light_rows]), "#", "+"), *rows[light_rows:]), 2)
    base = recoloured(outlined(face), "+#%", "^^^")
    deep_base = over(base, base, top=1)
    return tuple(row[1:-1] for row in over(deep_base, face)[1:])
