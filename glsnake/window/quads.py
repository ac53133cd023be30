"""Batches of quads, kept from frame to frame and changed only where the picture changed.

A quad is a rectangle, given by its four corners. A batch packs the corners of many quads into one
array of bytes, which `draw_quads` hands to OpenGL in one call. That is far faster than a
`glVertex` for each corner.
"""

import ctypes
from collections.abc import Iterable
from itertools import groupby
from math import ceil, log2
from operator import attrgetter
from struct import Struct
from typing import NamedTuple

from OpenGL.raw.GL.VERSION import GL_1_1 as GL

from glsnake.art.raster import Raster
from glsnake.ui.drawing import Box, Shape, Sprite

_SPRITE = Struct("20f")
"""A quad with a picture, as GL_T2F_V3F: each corner's u and v in the texture, then x, y and z."""
_FILL = Struct("8f")
"""A quad of one colour, as GL_V2F: each corner's x and y."""
SHELF_STEP = 8
BLOCK = 64
"""A batch remembers which of its quads lie in each block of so many pixels a side."""
MOST_PARTS = 256

Changes = Iterable[tuple[int, Sprite | None]]
"""Squares of the field, each with its new picture, or with None if it is empty now."""


def set_up_opengl() -> None:
    """Set the state that every batch relies on."""
    GL.glDisable(GL.GL_DITHER)
    GL.glEnable(GL.GL_SCISSOR_TEST)
    GL.glShadeModel(GL.GL_FLAT)
    GL.glBlendFunc(GL.GL_SRC_ALPHA, GL.GL_ONE_MINUS_SRC_ALPHA)
    GL.glTexEnvi(GL.GL_TEXTURE_ENV, GL.GL_TEXTURE_ENV_MODE, GL.GL_REPLACE)


class Run(NamedTuple):
    """Quads that are painted alike: from a texture, or in a red, green, blue and alpha."""

    paint: "Texture | tuple[int, int, int, int]"
    quads: bytes


def draw_quads(runs: list[Run]) -> None:
    """Every quad on the screen is drawn here."""
    for paint, quads in _joined(runs):
        if isinstance(paint, Texture):
            paint.bind()
            GL.glEnable(GL.GL_TEXTURE_2D)
            GL.glEnable(GL.GL_BLEND)
            layout, one_quad = GL.GL_T2F_V3F, _SPRITE
        else:
            # Without a texture or blending, a software renderer is many times as fast.
            GL.glDisable(GL.GL_TEXTURE_2D)
            if paint[-1] == 255:
                GL.glDisable(GL.GL_BLEND)
            else:
                GL.glEnable(GL.GL_BLEND)
            GL.glColor4ub(*paint)
            layout, one_quad = GL.GL_V2F, _FILL
        GL.glInterleavedArrays(layout, 0, ctypes.cast(ctypes.c_char_p(quads), ctypes.c_void_p))
        GL.glDrawArrays(GL.GL_QUADS, 0, 4 * len(quads) // one_quad.size)


def _joined(runs: list[Run]) -> list[Run]:
    return [
        Run(paint, b"".join([run.quads for run in alike]))
        for paint, alike in groupby(runs, attrgetter("paint"))
    ]


class AtlasFullError(Exception):
    """The atlas has no room for another picture."""


class Texture:
    """A square OpenGL texture, whose pixels stay sharp when they are enlarged."""

    def __init__(self, side: int, rgba: bytes | None = None) -> None:
        self.side = side
        self._name = (ctypes.c_uint * 1)()  # A C array of one number, for OpenGL to fill in.
        GL.glGenTextures(1, self._name)
        self.bind()
        GL.glTexParameteri(GL.GL_TEXTURE_2D, GL.GL_TEXTURE_MIN_FILTER, GL.GL_NEAREST)
        GL.glTexParameteri(GL.GL_TEXTURE_2D, GL.GL_TEXTURE_MAG_FILTER, GL.GL_NEAREST)
        GL.glTexImage2D(
            GL.GL_TEXTURE_2D, 0, GL.GL_RGBA, side, side, 0, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE, rgba
        )

    def bind(self) -> None:
        GL.glBindTexture(GL.GL_TEXTURE_2D, self._name[0])

    def write(self, x: int, y: int, raster: Raster) -> None:
        width, height, rgba, _ = raster
        self.bind()
        GL.glTexSubImage2D(
            GL.GL_TEXTURE_2D, 0, x, y, width, height, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE, rgba
        )

    def quad(self, box: Box, source: Box) -> bytes:
        """The quad that shows the `source` part of this texture in a box."""
        left, top, width, height = box
        right, bottom = left + width, top + height
        # A texture's own coordinates, u and v, run from 0 to 1.
        u0, u1 = source.x / self.side, source.right / self.side
        v0, v1 = source.y / self.side, source.bottom / self.side
        return _SPRITE.pack(
            u0, v0, left, top, 0,
            u1, v0, right, top, 0,
            u1, v1, right, bottom, 0,
            u0, v1, left, bottom, 0,
        )  # fmt: skip

    def release(self) -> None:
        GL.glDeleteTextures(1, self._name)


class Atlas(Texture):
    """One texture that holds every picture in use, in rows ("shelves") of much the same height."""

    def __init__(self, side: int) -> None:
        super().__init__(side)
        self._places: dict[Raster, tuple[int, int]] = {}
        self._shelves: dict[int, tuple[int, int]] = {}
        """For each height of shelf, where the next picture goes."""
        self._used_height = 0

    def sprite(self, sprite: Sprite) -> bytes:
        """The sprite's quad. Its picture is added if this is its first use."""
        box, raster, (left, top, width, height) = sprite
        x, y = self._places.get(raster) or self._add(raster)
        return self.quad(box, Box(x + left, y + top, width, height))

    def _add(self, raster: Raster) -> tuple[int, int]:
        height = ceil(raster.height / SHELF_STEP) * SHELF_STEP
        x, y = self._shelves.get(height, (self.side, 0))
        if x + raster.width > self.side:  # Begin a new shelf.
            x, y = 0, self._used_height
            self._used_height += height
        if self._used_height > self.side or raster.width > self.side:
            raise AtlasFullError
        self._shelves[height] = x + raster.width, y
        self._places[raster] = x, y
        self.write(x, y, raster)
        return x, y


class Batch:
    """The quads of a list of shapes."""

    def __init__(self, shapes: list[Shape], atlas: Atlas) -> None:
        self.shapes = shapes
        self._atlas = atlas
        self._quads = [(shape.box, self._pack(shape)) for shape in shapes]
        self._parts: dict[Box, list[Run]] = {}

    def runs(self, area: Box) -> list[Run]:
        """Those that show in an area, and a few near it."""
        area = _whole_blocks(area)
        if area not in self._parts:
            if len(self._parts) >= MOST_PARTS:
                self._parts.clear()
            self._parts[area] = _joined(self._showing(area))
        return self._parts[area]

    def _showing(self, area: Box) -> list[Run]:
        left, top, right, bottom = area.x, area.y, area.right, area.bottom
        showing: list[Run] = []
        for (x, y, width, height), run in self._quads:
            if x < right and y < bottom and x + width > left and y + height > top:
                covers_it = x <= left and y <= top and x + width >= right and y + height >= bottom
                if covers_it and isinstance(run.paint, tuple) and run.paint[-1] == 255:
                    showing.clear()
                showing.append(run)
        return showing

    def _pack(self, shape: Shape) -> Run:
        if isinstance(shape, Sprite):
            return Run(self._atlas, self._atlas.sprite(shape))
        x, y, width, height = shape.box
        quad = _FILL.pack(x, y, x + width, y, x + width, y + height, x, y + height)
        return Run((*shape.colour, shape.alpha), quad)


class CellQuads:
    """One quad for each cell that holds something."""

    def __init__(self, columns: int, rows: int, cell_pixels: int, atlas: Atlas) -> None:
        self._columns, self._rows = columns, rows
        self._cell_pixels = cell_pixels
        self._atlas = atlas
        self._quads: dict[int, bytes] = {}
        self._boxes: dict[int, Box] = {}

    def update(self, changes: Changes) -> list[Box]:
        """Returns the boxes that now look different."""
        changed = []
        for square, sprite in changes:
            if square in self._quads:
                del self._quads[square]
                changed.append(self._boxes.pop(square))
            if sprite:
                y, x = divmod(square, self._columns)
                box = sprite.box.moved(x * self._cell_pixels, y * self._cell_pixels)
                self._quads[square] = self._atlas.sprite(Sprite(box, sprite.raster, sprite.source))
                self._boxes[square] = box
                changed.append(box)
        return changed

    def runs(self, area: Box) -> list[Run]:
        """Of the cells in an area and next to it, since a head reaches beyond its own."""
        side, columns = self._cell_pixels, self._columns
        across = range(max(0, area.x // side - 1), min(columns, area.right // side + 2))
        down = range(max(0, area.y // side - 1), min(self._rows, area.bottom // side + 2))
        if len(across) * len(down) < len(self._quads):
            squares = [y * columns + x for y in down for x in across]
        else:
            squares = [at for at in self._quads if at % columns in across and at // columns in down]
        quads = b"".join([self._quads.get(square, b"") for square in sorted(squares)])
        return [Run(self._atlas, quads)] if quads else []

    def release(self) -> None:
        """It has no texture of its own."""


class CellTexels:
    """For cells too small for sprites: the whole field is one quad, with a pixel for each cell."""

    _CLEAR = Raster(1, 1, bytes(4))

    def __init__(self, columns: int, rows: int, field: Box) -> None:
        self._cells = Box(0, 0, columns, rows)
        self._field = Box(0, 0, field.width, field.height)
        self._texture: Texture | None = None

    def update(self, changes: Changes) -> list[Box]:
        """Returns the boxes that now look different: all of the field, as it is one quad."""
        columns, rows = self._cells.width, self._cells.height
        if self._texture:
            for square, sprite in changes:
                y, x = divmod(square, columns)
                self._texture.write(x, y, sprite.raster if sprite else self._CLEAR)
        elif changes:
            side = 2 ** ceil(log2(max(columns, rows)))  # OpenGL 1.1 wants a power of two.
            texels = [self._CLEAR.rgba] * side**2
            for square, sprite in changes:
                y, x = divmod(square, columns)
                texels[y * side + x] = (sprite.raster if sprite else self._CLEAR).rgba
            self._texture = Texture(side, b"".join(texels))
            # With fewer pixels than cells, a cell should fade rather than vanish.
            GL.glTexParameteri(GL.GL_TEXTURE_2D, GL.GL_TEXTURE_MIN_FILTER, GL.GL_LINEAR)
        return [self._field]

    def runs(self, area: Box) -> list[Run]:
        if not self._texture:
            return []
        return [Run(self._texture, self._texture.quad(self._field, self._cells))]

    def release(self) -> None:
        if self._texture:
            self._texture.release()


def _whole_blocks(box: Box) -> Box:
    left, top = box.x // BLOCK * BLOCK, box.y // BLOCK * BLOCK
    right, bottom = ceil(box.right / BLOCK) * BLOCK, ceil(box.bottom / BLOCK) * BLOCK
    return Box(left, top, right - left, bottom - top)
