"""What one cell shows, and its pixels in a theme."""

from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

from glsnake.art.sheet import Bitmap
from glsnake.art.sprites import SPRITES
from glsnake.art.themes import Colour, Theme, mix
from glsnake.rules.geometry import Cell, Direction

GAUGE_STEPS = 8
STEPS = 16
"""Distances along a snake are in sixteenths of a cell, whatever the size of the art."""
FAR = 2 * STEPS
"""An end or a bulge this far from a piece does not change it."""
HEADS = frozenset({"head", "blink", "tongue", "gape", "gulp", "dead", "woozy"})
SNAKE_SHAPES = HEADS | {"body", "tail"}
_FILLED_WHEN_FLAT = SNAKE_SHAPES | {"wall", "apple"}


class Tile(NamedTuple):
    """All that decides a sprite's pixels but the decor and the size, so it can key a cache."""

    shape: str
    """A sprite's name."""
    ink: str = "text"
    """A colour's name in the theme. A snake's or a portal's names its pattern too."""
    facing: Direction = Direction.RIGHT
    links: tuple[Direction, ...] = ()
    """The sides on which a snake goes on: toward its tail, then toward its head."""
    gauge: int = 0
    """How much of its time a food has left, 1 to GAUGE_STEPS; 0 for no gauge."""
    problem: bool = False
    """Whether the editor has flagged the cell."""
    joins: int = 0
    """Which neighbours are of a piece with a wall or a portal: see `joins`."""
    frame: int = 0
    """Which picture, of a sprite that has several."""
    head: int = FAR
    tail: int = FAR
    bulge: int = FAR
    """How far the head is ahead of a piece's centre, the tail behind it, and a meal ahead."""
    gaze: Cell = (0, 0)
    """Where the eyes look, each of x and y from -1 to 1. At (0, 0) they look ahead."""
    text: str = ""


FLOOR = Tile("floor", "floor")
WALL = Tile("wall", "wall")
AROUND = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))


def joins(cell: Cell, alike: Container[Cell]) -> int:
    """A bit for each of the cells around that is alike."""
    x, y = cell
    return sum(1 << bit for bit, (dx, dy) in enumerate(AROUND) if (x + dx, y + dy) in alike)


def piece(
    ink: str, rear: Direction, front: Direction, head: int = FAR, tail: int = FAR, bulge: int = FAR
) -> Tile:
    """A cell of a snake's body. Pieces that look the same are equal, so that they share a cache."""
    return Tile(
        "body",
        ink,
        front,
        (rear, front),
        head=FAR if head >= STEPS else head,
        tail=min(tail, FAR),
        bulge=FAR if abs(bulge) > STEPS else bulge,
    )


def sprite_size(cell: int) -> int:
    """The sprites that suit cells of this many pixels; 1 stands for flat colours."""
    if cell < min(SPRITES):
        return 1
    fitting = [size for size in SPRITES if size <= cell]
    return max([size for size in fitting if cell % size == 0] or fitting)


@lru_cache(maxsize=4096)
def pixels(tile: Tile, theme: Theme, size: int) -> tuple[Colour, ...]:
    """The tile's `size` x `size` pixels, row by row."""
    ink = theme[tile.ink]
    if size == 1:
        # With no shape to tell it by, poison must not have the apple's colour.
        if tile.shape == "poison" and ink == theme["apple"]:
            ink = mix(ink, theme["floor"], 0.5)
        return (theme["danger"] if tile.problem else ink,)
    palette = {
        "#": ink,
        "+": ink if theme.flat else mix(ink, theme["shine"], 0.5),
        "-": mix(ink, theme["shade"], 0.4),
        "%": mix(ink, theme["shade"], 0.55) if sum(ink) > 200 else theme["shine"],
        "o": theme["eye"],
        "@": theme["pupil"],
        "g": theme["leaf"],
        "!": theme["danger"],
        "=": theme["text"],
        ",": theme["grid"],
        ".": theme["floor"],
    }
    return tuple(palette[pixel] for row in _compose(tile, theme.flat, size) for pixel in row)


def _compose(tile: Tile, flat: bool, size: int) -> Bitmap:
    sprites = SPRITES[size]
    picture = ("." * size,) * size
    if flat and tile.shape in _FILLED_WHEN_FLAT:
        picture = ("#" * size,) * size
    elif tile.shape != "floor":
        for side in tile.links if tile.shape != "tail" else ():
            picture = _over(picture, _turned(sprites["link"], side))
        picture = _over(picture, _turned(sprites[tile.shape], tile.facing))
        if tile.shape in SNAKE_SHAPES and size == max(SPRITES):
            picture = _outlined(picture)
    if (
        tile.shape in ("body", "portal")
        and tile.ink in sprites
        and not (flat and tile.ink == "snake0")
    ):
        picture = _over(picture, _recoloured(_turned(sprites[tile.ink], tile.facing), "-", "%"))
    if tile.gauge:
        filled = -(-tile.gauge * size // GAUGE_STEPS)
        picture = (*picture[:-1], "=" * filled + "." * (size - filled))
    if tile.problem:
        picture = _over(picture, _recoloured(sprites["problem"], "#", "!"))
    return _over(_recoloured(sprites["floor"], "#", ","), picture)


def _over(below: Bitmap, above: Bitmap) -> Bitmap:
    return tuple(
        "".join(b if a == "." else a for b, a in zip(low, high, strict=True))
        for low, high in zip(below, above, strict=True)
    )


def _recoloured(bitmap: Bitmap, old: str, new: str) -> Bitmap:
    return tuple(row.replace(old, new) for row in bitmap)


def _turned(bitmap: Bitmap, facing: Direction) -> Bitmap:
    for _ in range((facing - Direction.RIGHT) % 4):
        bitmap = tuple("".join(column) for column in zip(*reversed(bitmap), strict=True))
    return bitmap


def _outlined(bitmap: Bitmap) -> Bitmap:
    """Shade the ink wherever it meets the floor."""

    def on_rim(x: int, y: int) -> bool:
        column = "".join(row[x] for row in bitmap[max(0, y - 1) : y + 2])
        return "." in column + bitmap[y][max(0, x - 1) : x + 2]

    return tuple(
        "".join("-" if pixel == "#" and on_rim(x, y) else pixel for x, pixel in enumerate(row))
        for y, row in enumerate(bitmap)
    )
