"""Pixel art as text, a letter a pixel, and what can be done to it. `palette` explains the letters.

A sheet keeps its bitmaps side by side, under a line of names.
"""

from functools import cache
from pathlib import Path

from glsnake.rules.geometry import Direction

Bitmap = tuple[str, ...]
CLEAR, SHADOW = ".", "_"
_INKED = "*+#-="


def read_sheet(text: str) -> dict[str, Bitmap]:
    bitmaps: dict[str, Bitmap] = {}
    for block in text.strip("\n").split("\n\n"):
        names, *rows = (line.split() for line in block.splitlines())
        bitmaps.update(zip(names, zip(*rows, strict=True), strict=True))
    return bitmaps


@cache
def sheet(name: str) -> dict[str, Bitmap]:
    return read_sheet((Path(__file__).parent / "sheets" / f"{name}.txt").read_text("ascii"))


def blank(width: int, height: int) -> Bitmap:
    return (CLEAR * width,) * height


def over(below: Bitmap, above: Bitmap, left: int = 0, top: int = 0) -> Bitmap:
    """Whatever reaches beyond the lower bitmap is cut off."""
    rows = list(below)
    for y, row in enumerate(above, top):
        if 0 <= y < len(rows):
            pixels = list(rows[y])
            for x, pixel in enumerate(row, left):
                if pixel != CLEAR and 0 <= x < len(pixels):
                    pixels[x] = pixel
            rows[y] = "".join(pixels)
    return tuple(rows)


def centred(bitmap: Bitmap, width: int, height: int) -> Bitmap:
    left, top = (width - len(bitmap[0])) // 2, (height - len(bitmap)) // 2
    return over(blank(width, height), bitmap, left, top)


def padded(bitmap: Bitmap, margin: int = 1) -> Bitmap:
    edge, side = blank(len(bitmap[0]) + 2 * margin, margin), CLEAR * margin
    return (*edge, *(side + row + side for row in bitmap), *edge)


def recoloured(bitmap: Bitmap, old: str, new: str) -> Bitmap:
    table = str.maketrans(old, new)
    return tuple(row.translate(table) for row in bitmap)


def turned(bitmap: Bitmap, facing: Direction) -> Bitmap:
    """Sheets face right."""
    for _ in range((facing - Direction.RIGHT) % 4):
        bitmap = tuple("".join(column) for column in zip(*reversed(bitmap), strict=True))
    return bitmap


def resized(bitmap: Bitmap, width: int, height: int) -> Bitmap:
    columns = [(2 * x + 1) * len(bitmap[0]) // (2 * width) for x in range(width)]
    rows = (bitmap[(2 * y + 1) * len(bitmap) // (2 * height)] for y in range(height))
    return tuple("".join(row[x] for x in columns) for row in rows)


def outlined(bitmap: Bitmap) -> Bitmap:
    """Draw a line round it, where there is room. Beside the ink, it is a shade of the ink."""

    def line(beside: str) -> str:
        return CLEAR if not beside.strip("._") else "k" if beside.strip("._" + _INKED) else "%"

    wide = padded(bitmap)
    return tuple(
        "".join(
            pixel if pixel != CLEAR else line(up[x] + down[x] + row[x - 1] + row[x + 1])
            for x, pixel in enumerate(row[1:-1], 1)
        )
        for up, row, down in zip(wide, wide[1:], wide[2:], strict=False)
    )


def shadowed(bitmap: Bitmap, right: int, down: int) -> Bitmap:
    shadow = tuple("".join(p if p == CLEAR else SHADOW for p in row) for row in bitmap)
    return over(over(blank(len(bitmap[0]), len(bitmap)), shadow, right, down), bitmap)


def lit(bitmap: Bitmap, depth: int = 1) -> Bitmap:
    """Light the ink from the top left, so that a bitmap can be turned first."""
    wide = padded(bitmap, depth)

    def tone(x: int, y: int) -> str:
        if CLEAR in (wide[y + depth][x], wide[y + 1][x], wide[y][x + 1]):
            return "-"
        return "+" if CLEAR in (wide[y - depth][x], wide[y - 1][x], wide[y][x - 1]) else "#"

    return tuple(
        "".join(tone(x, y) if pixel == "#" else pixel for x, pixel in enumerate(row, depth))
        for y, row in enumerate(bitmap, depth)
    )
