"""Icons, frames, headings and the logo. They are the same at every size of cell."""

from glsnake.art.decor import Decor
from glsnake.art.font import ADVANCE, strokes
from glsnake.art.sheet import Bitmap, centred, lit, outlined, over, padded, recoloured, sheet
from glsnake.art.tiles import Tile

ICON = 13
CORNER = 5
"""A frame is cut in nine, this far from its edges. The corners stay, and the rest stretches."""


def icon(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    return outlined(centred(sheet("icons")[tile.text], ICON, ICON))


def effect(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    sprites = sheet("interface")
    frames = [name for name in sprites if name.rstrip("0123456789") == tile.text]
    return sprites[frames[tile.frame % len(frames)]]


def frame(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    return sheet("interface")[tile.text]


def heading(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    rows = [["."] * max(1, len(tile.text) * (ADVANCE + 1) - 1) for _ in range(8)]
    for number, char in enumerate(tile.text):
        for x, y, width, height in strokes(char):
            left = number * (ADVANCE + 1) + x
            for row in range(y, y + height):
                rows[row][left : left + width + 1] = ("+" if row < 3 else "#") * (width + 1)
    return outlined(padded(tuple(map("".join, rows))))


def number(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    """Large digits, with the few signs that a score or a time needs."""
    digits = sheet("digits")
    glyphs = [digits.get(char, digits["?"]) for char in tile.text] or [(".",) * 14]
    return _embossed(tuple("..".join(rows) for rows in zip(*glyphs, strict=True)))


def logo(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    return heading(tile._replace(text="glsnake"), decor, cell)


def emblem(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    """The application's icon."""
    return centred(icon(tile._replace(text="apple"), decor, cell), 32, 32)


def _embossed(bitmap: Bitmap) -> Bitmap:
    """Raised letters: lit from above, on a darker base, in an outline."""
    face = padded(lit(bitmap), 2)
    base = recoloured(face, "*+#-", "====")
    return outlined(over(over(face, base, 0, 1), face))[1:]
