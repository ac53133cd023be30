"""What every picture is made of: a list of sprites and flat rectangles, in art pixels.

The window and the GIF export both draw such lists, and know nothing else of the art.
"""

from collections.abc import Hashable
from functools import cache
from itertools import product
from math import inf
from typing import NamedTuple

from glsnake.art.colours import Colour
from glsnake.art.decor import Decor
from glsnake.art.font import ADVANCE, glyph
from glsnake.art.interface import CORNER
from glsnake.art.raster import Raster, draw
from glsnake.art.tiles import Tile


class Box(NamedTuple):
    """A rectangle, in pixels or in characters."""

    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlaps(self, other: "Box") -> bool:
        return (
            self.x < other.right
            and other.x < self.right
            and self.y < other.bottom
            and other.y < self.bottom
        )

    def grown(self, margin: int) -> "Box":
        return Box(
            self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin
        )

    def moved(self, across: int, down: int) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)

    def within(self, other: "Box") -> "Box":
        """The part that lies in the other. It may be empty."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(x, y, max(0, right - x), max(0, bottom - y))


class Fill(NamedTuple):
    """A flat rectangle."""

    box: Box
    colour: Colour
    alpha: int = 255


class Sprite(NamedTuple):
    """A part of a raster, stretched over a box."""

    box: Box
    raster: Raster
    source: Box


Shape = Fill | Sprite


class Hit(NamedTuple):
    """A place that answers the pointer."""

    box: Box
    what: Hashable


class Drawing:
    """Shapes from bottom to top, as they stand at one moment."""

    def __init__(self, decor: Decor, now: float = inf, calm: bool = False) -> None:
        """At the default moment, all that moves has come to rest. `calm` forbids particles."""
        self.decor = decor
        self.now = now
        self.calm = calm
        self.shapes: list[Shape] = []
        self.scale = 1
        self.fine_shapes: list[Shape] = []
        """Over the others, and in screen pixels, of which `scale` make one of its own."""
        self.thumb = 0
        """On a touch screen, the least side of a button."""
        self.hits: list[Hit] = []
        self.due = inf
        """When it will look different."""

    def fill(self, box: Box, ink: str, alpha: int = 255, decor: Decor | None = None) -> None:
        if box.width > 0 and box.height > 0:
            self.shapes.append(Fill(box, (decor or self.decor).ink(ink), alpha))

    def outline(self, box: Box, ink: str, thickness: int) -> None:
        for x in (box.x, box.right - thickness):
            self.fill(box._replace(x=x, width=thickness), ink)
        for y in (box.y, box.bottom - thickness):
            self.fill(box._replace(y=y, height=thickness), ink)

    def size(self, tile: Tile, cell: int = 16) -> tuple[int, int]:
        raster = draw(tile, self.decor, cell)
        return raster.width, raster.height

    def put(
        self,
        x: int,
        y: int,
        tile: Tile,
        cell: int = 16,
        *,
        zoom: int = 1,
        clip: Box | None = None,
        decor: Decor | None = None,
    ) -> Box:
        """Draw a tile from its top left corner, not counting a margin. Returns its whole box."""
        return self.paste(x, y, draw(tile, decor or self.decor, cell), zoom, clip)

    def centre(self, x: int, y: int, tile: Tile, cell: int = 16, zoom: int = 1) -> Box:
        width, height = self.size(tile, cell)
        return self.put(x - width * zoom // 2, y - height * zoom // 2, tile, cell, zoom=zoom)

    def paste(self, x: int, y: int, raster: Raster, zoom: int = 1, clip: Box | None = None) -> Box:
        """Only the part inside `clip` is drawn. Its edges must fall between enlarged pixels."""
        width, height, _, margin = raster
        whole = Box(x - margin * zoom, y - margin * zoom, width * zoom, height * zoom)
        box = whole.within(clip) if clip else whole
        if box.width and box.height:
            left, top = (box.x - whole.x) // zoom, (box.y - whole.y) // zoom
            source = Box(left, top, box.width // zoom, box.height // zoom)
            self.shapes.append(Sprite(box, raster, source))
        return whole

    def insert(self, shapes: list[Shape], x: int, y: int, clip: Box) -> None:
        """Another drawing's shapes, with its corner at a point. None of them may be stretched."""
        for shape in shapes:
            whole = shape.box._replace(x=shape.box.x + x, y=shape.box.y + y)
            if not whole.overlaps(clip):
                continue
            box = whole.within(clip)
            if isinstance(shape, Sprite):
                left, top = shape.source.x + box.x - whole.x, shape.source.y + box.y - whole.y
                self.shapes.append(Sprite(box, shape.raster, box._replace(x=left, y=top)))
            else:
                self.shapes.append(shape._replace(box=box))

    def frame(self, box: Box, name: str) -> None:
        """One of the art's frames, at any size: its corners stay, and the rest stretches."""
        raster = draw(Tile("frame", "card", text=name), self.decor, 16)
        across = _thirds(box.x, box.width, raster.width)
        down = _thirds(box.y, box.height, raster.height)
        parts = [
            Sprite(Box(x, y, width, height), raster, Box(left, top, wide, high))
            for (x, width, left, wide), (y, height, top, high) in product(across, down)
        ]
        # The middle is of one colour, and a flat rectangle is far cheaper to draw.
        middle = parts.pop(4)
        first_byte = 4 * (CORNER * raster.width + CORNER)
        red, green, blue = raster.rgba[first_byte : first_byte + 3]
        shapes: list[Shape] = [Fill(middle.box, (red, green, blue)), *parts]
        self.shapes += [shape for shape in shapes if shape.box.width > 0 and shape.box.height > 0]

    def text(self, x: int, y: int, text: str, ink: str = "text", zoom: int = 1) -> int:
        """A line in the small font, by its top left corner. Returns the x after it."""
        colour = self.lettering(ink)
        for char in text:
            if not char.isspace():
                self.paste(x, y, _letter(char, colour), zoom)
            x += ADVANCE * zoom
        return x

    def lettering(self, ink: str) -> Colour:
        return self.decor.lettering(ink)

    def hit(self, box: Box, what: Hashable) -> None:
        """Make a box answer the pointer. Where such boxes overlap, the last one wins."""
        self.hits.append(Hit(box, what))

    def wake(self, at: float) -> None:
        """Ask to be drawn again."""
        self.due = min(self.due, at)


def text_width(text: str) -> int:
    return max(0, len(text) * ADVANCE - 1)


def _thirds(start: int, length: int, source: int) -> list[tuple[int, int, int, int]]:
    """Cut one side of a frame into a corner, a middle and a corner.

    Each is its start and length on the screen, and then its start and length in the source.
    """
    corner = min(CORNER, length // 2)
    return [
        (start, corner, 0, corner),
        (start + corner, length - 2 * corner, corner, source - 2 * corner),
        (start + length - corner, corner, source - corner, corner),
    ]


@cache
def _letter(char: str, colour: Colour) -> Raster:
    rows = glyph(char)
    pixels = {"#": bytes((*colour, 255)), ".": bytes(4)}
    return Raster(len(rows[0]), len(rows), b"".join(pixels[pixel] for pixel in "".join(rows)))
