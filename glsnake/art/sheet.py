"""Pixel art as text, a letter a pixel, and what can be done to it. `palette` explains the letters.

A sheet keeps its bitmaps side by side, under a line of names.
"""

from functools import cache
from pathlib import Path

from glsnake.art.thing import MissingPartError
from glsnake.rules.geometry import Direction

Bitmap = tuple[str, ...]
CLEAR, SHADOW = ".", "_"


def _table(others: int, letters: dict[str, int]) -> bytes:
    """For `bytes.translate`: each group of letters becomes its value, and any other `others`."""
    table = bytearray([others]) * 256
    for group, value in letters.items():
        for letter in group:
            table[ord(letter)] = value
    return bytes(table)


_SOLID = _table(255, {CLEAR: 0})
_SILHOUETTE = _table(ord(SHADOW), {CLEAR: ord(CLEAR)})
# What an outline goes round: 1 for the ink, and 3 for any other colour.
_STUFF = _table(3, {CLEAR + SHADOW: 0, "*+#-=": 1})
_LINE = bytes.maketrans(b"\0\1\3", b".%k")


def read_sheet(text: str) -> dict[str, Bitmap]:
    bitmaps: dict[str, Bitmap] = {}
    for block in text.strip("\n").split("\n\n"):
        names, *rows = (line.split() for line in block.splitlines())
        bitmaps.update(zip(names, zip(*rows, strict=True), strict=True))
    for name, bitmap in bitmaps.items():
        if any(len(row) != len(bitmap[0]) for row in bitmap):
            raise ValueError(f"the rows of the sprite '{name}' differ in length: make them equal")
    return bitmaps


@cache
def sheet(name: str) -> dict[str, Bitmap]:
    return read_sheet((Path(__file__).parent / "sheets" / f"{name}.txt").read_text("ascii"))


def sprite_in(sheet_name: str, name: str) -> Bitmap:
    if name not in sheet(sheet_name):
        raise MissingPartError(name, "sprite", f"glsnake/art/sheets/{sheet_name}.txt")
    return sheet(sheet_name)[name]


def blank(width: int, height: int) -> Bitmap:
    return (CLEAR * width,) * height


def placed(bitmap: Bitmap, left: int, top: int, width: int, height: int) -> Bitmap:
    """In a clear frame of this size, which cuts off whatever reaches beyond it."""
    before, cut = CLEAR * left, max(0, -left)
    rows = [(before + row[cut:])[:width].ljust(width, CLEAR) for row in bitmap[max(0, -top) :]]
    return (*blank(width, top), *rows, *blank(width, height))[:height]


def over(below: Bitmap, above: Bitmap, left: int = 0, top: int = 0) -> Bitmap:
    """One laid on the other, which shows through where it is clear."""
    width, height = len(below[0]), len(below)
    above = placed(above, left, top, width, height)
    covered = _number(above, _SOLID)
    return _bitmap(_number(below) & ~covered | _number(above) & covered, width, height)


def centred(bitmap: Bitmap, width: int, height: int) -> Bitmap:
    left, top = (width - len(bitmap[0])) // 2, (height - len(bitmap)) // 2
    return placed(bitmap, left, top, width, height)


def padded(bitmap: Bitmap, margin: int = 1) -> Bitmap:
    edge, side = blank(len(bitmap[0]) + 2 * margin, margin), CLEAR * margin
    return (*edge, *(side + row + side for row in bitmap), *edge)


def cropped(bitmap: Bitmap, margin: int) -> Bitmap:
    return tuple(row[margin:-margin] for row in bitmap[margin:-margin])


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
    wide = padded(bitmap)
    stuff, row = _number(wide, _STUFF), 8 * len(wide[0])
    # Shifting the number by a byte moves the picture by a pixel: left, right, up and down.
    beside = stuff << 8 | stuff >> 8 | stuff << row | stuff >> row
    return over(cropped(_bitmap(beside, len(wide[0]), len(wide), _LINE), 1), bitmap)


def shadowed(bitmap: Bitmap, right: int, down: int) -> Bitmap:
    size = len(bitmap[0]), len(bitmap)
    shadow = _bitmap(_number(bitmap, _SILHOUETTE), *size)
    return over(placed(shadow, right, down, *size), bitmap)


def lit(bitmap: Bitmap, depth: int = 1) -> Bitmap:
    """Light the ink from the top left, so that a bitmap can be turned first."""
    wide = padded(bitmap, depth)

    def tone(x: int, y: int) -> str:
        if wide[y][x] != "#":
            return wide[y][x]
        if CLEAR in (wide[y + depth][x], wide[y + 1][x], wide[y][x + 1]):
            return "-"
        return "+" if CLEAR in (wide[y - depth][x], wide[y - 1][x], wide[y][x - 1]) else "#"

    columns = range(depth, depth + len(bitmap[0]))
    return tuple(
        "".join([tone(x, y) for x in columns]) if "#" in row else row
        for y, row in enumerate(bitmap, depth)
    )


def _number(bitmap: Bitmap, table: bytes | None = None) -> int:
    """A byte a pixel, so that one operator works on them all, many times faster than a loop."""
    return int.from_bytes("".join(bitmap).encode().translate(table))


def _bitmap(number: int, width: int, height: int, table: bytes | None = None) -> Bitmap:
    text = number.to_bytes(width * height).translate(table).decode()
    return tuple(text[start : start + width] for start in range(0, width * height, width))
