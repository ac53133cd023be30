"""The art of a field that is seen from the side: rock with grass on top, clouds and waves."""

from glsnake.art.decor import Decor
from glsnake.art.sheet import Bitmap, sheet
from glsnake.art.tiles import AROUND, Tile

_GRASS = {16: "hggG", 8: "hg", 5: "g"}
"""Its rows, from the top."""
_TUFTS = (0, 1, 1, 0, 0, 0, 1, 2, 1, 0, 0, 1, 0, 0, 1, 1)
"""How much further the grass hangs down, column by column."""


def rock(tile: Tile, depths: list[list[float]], cell: int) -> Bitmap:
    """`depths` says how far each pixel lies inside the whole rock."""
    grain, grass = sheet("cliffs")[f"wall{max(cell, 8)}"], _GRASS[cell]
    is_top = not tile.joins & (1 << AROUND.index((0, -1)))

    def pixel(x: int, y: int) -> str:
        depth = depths[y][x]
        if depth <= 0:
            return "."
        grass_ends = len(grass) + _TUFTS[x] * cell // 16
        if is_top and y <= grass_ends:
            return "E" if depth <= 1 else grass[min(y - 1, len(grass) - 1)]
        if depth <= 1:
            return "%"
        if is_top and y == grass_ends + 1:
            return "="
        return "-" if depth <= 2 and cell == 16 else grain[y][x]

    return tuple("".join(pixel(x, y) for x in range(cell)) for y in range(cell))


def sky_thing(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    """A cloud or a bird; or a wave, which has a sprite for each size of cell."""
    sprites = sheet("cliffs")
    return sprites.get(f"{tile.text}{cell}") or sprites[tile.text]
