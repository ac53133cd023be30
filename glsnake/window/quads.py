"""Batches of quads, kept from frame to frame and changed only where the picture changed."""

import ctypes
from collections.abc import Iterable
from itertools import groupby
from struct import Struct

from OpenGL.raw.GL.VERSION import GL_1_1 as GL

from glsnake.art.raster import Raster
from glsnake.ui.drawing import Box, Fill, Shape, Sprite

_SPRITE, _FILL = Struct("20f"), Struct("8f")
"""Four corners, laid out as GL_T2F_V3F and as GL_V2F."""

Changes = Iterable[tuple[int, Raster | None]]


class AtlasFullError(Exception):
    """Every batch must be made again, from a new atlas."""


class Texture:
    """A square of sharp pixels."""

    def __init__(self, side: int, rgba: bytes | None = None) -> None:
        self.side, self._name = side, (ctypes.c_uint * 1)()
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
        (x, y, width, height), side = box, self.side
        right, bottom = x + width, y + height
        u, v, far, low = source.x / side, source.y / side, source.right / side, source.bottom / side
        return _SPRITE.pack(
            *(u, v, x, y, 0, far, v, right, y, 0),
            *(far, low, right, bottom, 0, u, low, x, bottom, 0),
        )

    def draw(self, quads: bytearray) -> None:
        if quads:
            self.bind()
            GL.glEnable(GL.GL_TEXTURE_2D)
            GL.glEnable(GL.GL_BLEND)
            _draw(GL.GL_T2F_V3F, quads, _SPRITE)

    def release(self) -> None:
        GL.glDeleteTextures(1, self._name)


class Atlas(Texture):
    """Every raster in use, on shelves. One is written when first needed."""

    def __init__(self, side: int) -> None:
        super().__init__(side)
        self._places: dict[Raster, tuple[int, int]] = {}
        self._shelves: dict[int, tuple[int, int]] = {}
        """By height: where the next raster goes."""
        self._top = 0

    def sprite(self, sprite: Sprite) -> bytes:
        box, raster, (left, top, width, height) = sprite
        x, y = self._places.get(raster) or self._add(raster)
        return self.quad(box, Box(x + left, y + top, width, height))

    def _add(self, raster: Raster) -> tuple[int, int]:
        height = -(-raster.height // 8) * 8
        x, y = self._shelves.get(height, (self.side, 0))
        if x + raster.width > self.side:
            x, y, self._top = 0, self._top, self._top + height
        if self._top > self.side or raster.width > self.side:
            raise AtlasFullError
        self._shelves[height], self._places[raster] = (x + raster.width, y), (x, y)
        self.write(x, y, raster)
        return x, y


class Batch:
    """A list of shapes."""

    def __init__(self, shapes: list[Shape], atlas: Atlas) -> None:
        self.shapes, self._atlas = shapes, atlas
        self._runs = [
            (rgba, bytearray().join(map(self._pack, run))) for rgba, run in groupby(shapes, _colour)
        ]

    def draw(self) -> None:
        for rgba, quads in self._runs:
            if rgba is None:
                self._atlas.draw(quads)
                continue
            # Without a texture or blending, a software renderer is many times as fast.
            GL.glDisable(GL.GL_TEXTURE_2D)
            (GL.glDisable if rgba[-1] == 255 else GL.glEnable)(GL.GL_BLEND)
            GL.glColor4ub(*rgba)
            _draw(GL.GL_V2F, quads, _FILL)

    def _pack(self, shape: Shape) -> bytes:
        if isinstance(shape, Sprite):
            return self._atlas.sprite(shape)
        x, y, width, height = shape.box
        return _FILL.pack(x, y, x + width, y, x + width, y + height, x, y + height)


class CellQuads:
    """One quad for each cell that holds something."""

    def __init__(self, columns: int, art: int, atlas: Atlas) -> None:
        self._columns, self._art, self._atlas = columns, art, atlas
        self._quads = bytearray()
        self._squares: list[int] = []
        self._slots: dict[int, int] = {}

    def update(self, changes: Changes) -> None:
        for square, raster in changes:
            if raster:
                self._put(square, raster)
            elif square in self._slots:
                self._remove(square)

    def draw(self) -> None:
        self._atlas.draw(self._quads)

    def release(self) -> None:
        """It has no texture of its own."""

    def _put(self, square: int, raster: Raster) -> None:
        if square not in self._slots:
            self._slots[square] = len(self._quads)
            self._squares.append(square)
        (y, x), (width, height, _, margin) = divmod(square, self._columns), raster
        box = Box(x * self._art - margin, y * self._art - margin, width, height)
        slot, sprite = self._slots[square], Sprite(box, raster, Box(0, 0, width, height))
        self._quads[slot : slot + _SPRITE.size] = self._atlas.sprite(sprite)

    def _remove(self, square: int) -> None:
        """The last quad fills the gap, so that the array stays dense."""
        slot, last = self._slots.pop(square), self._squares.pop()
        if last != square:
            self._quads[slot : slot + _SPRITE.size] = self._quads[-_SPRITE.size :]
            self._slots[last], self._squares[slot // _SPRITE.size] = slot, last
        del self._quads[-_SPRITE.size :]


class CellTexels:
    """For cells too small for sprites: the whole field is one quad, with a texel for each cell."""

    _CLEAR = Raster(1, 1, bytes(4))

    def __init__(self, columns: int, rows: int) -> None:
        self._field = Box(0, 0, columns, rows)
        self._texture: Texture | None = None

    def update(self, changes: Changes) -> None:
        columns, rows = self._field[2:]
        if self._texture:
            for square, raster in changes:
                self._texture.write(square % columns, square // columns, raster or self._CLEAR)
        elif changes:
            side = 1 << (max(columns, rows) - 1).bit_length()
            texels = [self._CLEAR.rgba] * side**2
            for square, raster in changes:
                texels[square // columns * side + square % columns] = (raster or self._CLEAR).rgba
            self._texture = Texture(side, b"".join(texels))
            # With fewer pixels than cells, a cell should fade rather than vanish.
            GL.glTexParameteri(GL.GL_TEXTURE_2D, GL.GL_TEXTURE_MIN_FILTER, GL.GL_LINEAR)

    def draw(self) -> None:
        if self._texture:
            self._texture.draw(bytearray(self._texture.quad(self._field, self._field)))

    def release(self) -> None:
        if self._texture:
            self._texture.release()


def prepare() -> None:
    """The state that every batch relies on."""
    GL.glDisable(GL.GL_DITHER)
    GL.glShadeModel(GL.GL_FLAT)
    GL.glBlendFunc(GL.GL_SRC_ALPHA, GL.GL_ONE_MINUS_SRC_ALPHA)
    GL.glTexEnvi(GL.GL_TEXTURE_ENV, GL.GL_TEXTURE_ENV_MODE, GL.GL_REPLACE)


def _colour(shape: Shape) -> tuple[int, ...] | None:
    return (*shape.colour, shape.alpha) if isinstance(shape, Fill) else None


def _draw(layout: int, quads: bytearray, quad: Struct) -> None:
    address = ctypes.addressof(ctypes.c_char.from_buffer(quads))
    GL.glInterleavedArrays(layout, 0, ctypes.c_void_p(address))
    GL.glDrawArrays(GL.GL_QUADS, 0, 4 * len(quads) // quad.size)
