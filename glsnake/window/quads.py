"""Batches of quads, kept from frame to frame and changed only where the picture changed.

A quad is a rectangle, given by its four corners. A batch packs the corners of many quads into one
array of bytes, which `draw_quads` hands to OpenGL in one call. That is far faster than a
`glVertex` for each corner.
"""

import ctypes
from collections.abc import Iterable
from itertools import groupby
from math import ceil, log2
from struct import Struct

from OpenGL.raw.GL.VERSION import GL_1_1 as GL

from glsnake.art.raster import Raster
from glsnake.ui.drawing import Box, Fill, Shape, Sprite

_SPRITE = Struct("20f")
"""A quad with a picture, as GL_T2F_V3F: each corner's u and v in the texture, then x, y and z."""
_FILL = Struct("8f")
"""A quad of one colour, as GL_V2F: each corner's x and y."""
SHELF_STEP = 8

Changes = Iterable[tuple[int, Raster | None]]
"""Squares of the field, each with its new picture, or with None if it is empty now."""


def set_up_opengl() -> None:
    """Set the state that every batch relies on."""
    GL.glDisable(GL.GL_DITHER)
    GL.glShadeModel(GL.GL_FLAT)
    GL.glBlendFunc(GL.GL_SRC_ALPHA, GL.GL_ONE_MINUS_SRC_ALPHA)
    GL.glTexEnvi(GL.GL_TEXTURE_ENV, GL.GL_TEXTURE_ENV_MODE, GL.GL_REPLACE)


def draw_quads(quads: bytearray, layout: int, one_quad: Struct) -> None:
    """Every quad on the screen is drawn here."""
    address = ctypes.addressof(ctypes.c_char.from_buffer(quads))
    GL.glInterleavedArrays(layout, 0, ctypes.c_void_p(address))
    corners = 4 * len(quads) // one_quad.size
    GL.glDrawArrays(GL.GL_QUADS, 0, corners)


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

    def draw(self, quads: bytearray) -> None:
        if quads:
            self.bind()
            GL.glEnable(GL.GL_TEXTURE_2D)
            GL.glEnable(GL.GL_BLEND)
            draw_quads(quads, GL.GL_T2F_V3F, _SPRITE)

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
    """The quads of a list of shapes. Sprites in a row, or fills of one colour, take one call."""

    def __init__(self, shapes: list[Shape], atlas: Atlas) -> None:
        self.shapes = shapes
        self._atlas = atlas
        self._runs: list[tuple[tuple[int, ...] | None, bytearray]] = []
        for rgba, run in groupby(shapes, _colour):
            self._runs.append((rgba, bytearray().join(map(self._pack, run))))

    def draw(self) -> None:
        for rgba, quads in self._runs:
            if rgba is None:
                self._atlas.draw(quads)
                continue
            # Without a texture or blending, a software renderer is many times as fast.
            GL.glDisable(GL.GL_TEXTURE_2D)
            if rgba[-1] == 255:
                GL.glDisable(GL.GL_BLEND)
            else:
                GL.glEnable(GL.GL_BLEND)
            GL.glColor4ub(*rgba)
            draw_quads(quads, GL.GL_V2F, _FILL)

    def _pack(self, shape: Shape) -> bytes:
        if isinstance(shape, Sprite):
            return self._atlas.sprite(shape)
        x, y, width, height = shape.box
        return _FILL.pack(x, y, x + width, y, x + width, y + height, x, y + height)


class CellQuads:
    """One quad for each cell that holds something."""

    def __init__(self, columns: int, cell_pixels: int, atlas: Atlas) -> None:
        self._columns = columns
        self._cell_pixels = cell_pixels
        self._atlas = atlas
        self._quads = bytearray()
        self._squares: list[int] = []
        """The square of each quad, in their order."""
        self._offsets: dict[int, int] = {}
        """Where each square's quad begins in `_quads`."""

    def update(self, changes: Changes) -> None:
        for square, raster in changes:
            if raster:
                self._put(square, raster)
            elif square in self._offsets:
                self._remove(square)

    def draw(self) -> None:
        self._atlas.draw(self._quads)

    def release(self) -> None:
        """It has no texture of its own."""

    def _put(self, square: int, raster: Raster) -> None:
        if square not in self._offsets:
            self._offsets[square] = len(self._quads)
            self._squares.append(square)
        y, x = divmod(square, self._columns)
        width, height, _, margin = raster
        box = Box(x * self._cell_pixels - margin, y * self._cell_pixels - margin, width, height)
        sprite = Sprite(box, raster, Box(0, 0, width, height))
        offset = self._offsets[square]
        self._quads[offset : offset + _SPRITE.size] = self._atlas.sprite(sprite)

    def _remove(self, square: int) -> None:
        """The last quad fills the gap, so that the array stays dense."""
        offset = self._offsets.pop(square)
        last = self._squares.pop()
        if last != square:
            self._quads[offset : offset + _SPRITE.size] = self._quads[-_SPRITE.size :]
            self._offsets[last] = offset
            self._squares[offset // _SPRITE.size] = last
        del self._quads[-_SPRITE.size :]


class CellTexels:
    """For cells too small for sprites: the whole field is one quad, with a pixel for each cell."""

    _CLEAR = Raster(1, 1, bytes(4))

    def __init__(self, columns: int, rows: int) -> None:
        self._field = Box(0, 0, columns, rows)
        self._texture: Texture | None = None

    def update(self, changes: Changes) -> None:
        columns, rows = self._field.width, self._field.height
        if self._texture:
            for square, raster in changes:
                self._texture.write(square % columns, square // columns, raster or self._CLEAR)
        elif changes:
            side = 2 ** ceil(log2(max(columns, rows)))  # OpenGL 1.1 wants a power of two.
            texels = [self._CLEAR.rgba] * side**2
            for square, raster in changes:
                y, x = divmod(square, columns)
                texels[y * side + x] = (raster or self._CLEAR).rgba
            self._texture = Texture(side, b"".join(texels))
            # With fewer pixels than cells, a cell should fade rather than vanish.
            GL.glTexParameteri(GL.GL_TEXTURE_2D, GL.GL_TEXTURE_MIN_FILTER, GL.GL_LINEAR)

    def draw(self) -> None:
        if self._texture:
            self._texture.draw(bytearray(self._texture.quad(self._field, self._field)))

    def release(self) -> None:
        if self._texture:
            self._texture.release()


def _colour(shape: Shape) -> tuple[int, ...] | None:
    """Red, green, blue and alpha; None for a sprite."""
    return (*shape.colour, shape.alpha) if isinstance(shape, Fill) else None
