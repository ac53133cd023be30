"""Batches of quads, kept from frame to frame and changed only where the picture changed."""

import ctypes
from collections.abc import Iterable
from struct import Struct

from OpenGL import GL

from glsnake.art.themes import Theme
from glsnake.art.tiles import FLOOR, Tile, pixels
from glsnake.ui.canvas import Canvas
from glsnake.ui.frame import Rect

ATLAS_SIDE = 64
"""In tiles."""
_TEXTURED = Struct("16f")
_COLOURED = Struct("2h4B" * 4)


def _new_texture(side: int, data: bytes) -> int:
    texture = int(GL.glGenTextures(1))
    GL.glBindTexture(GL.GL_TEXTURE_2D, texture)
    GL.glTexParameteri(GL.GL_TEXTURE_2D, GL.GL_TEXTURE_MIN_FILTER, GL.GL_NEAREST)
    GL.glTexParameteri(GL.GL_TEXTURE_2D, GL.GL_TEXTURE_MAG_FILTER, GL.GL_NEAREST)
    GL.glTexImage2D(
        GL.GL_TEXTURE_2D, 0, GL.GL_RGBA, side, side, 0, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE, data
    )
    return texture


def _upload(x: int, y: int, side: int, data: bytes) -> None:
    GL.glTexSubImage2D(GL.GL_TEXTURE_2D, 0, x, y, side, side, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE, data)


def _rgba(tile: Tile, theme: Theme, size: int) -> bytes:
    return b"".join(bytes((*colour, 255)) for colour in pixels(tile, theme, size))


def _quad(
    x: int, y: int, width: int, height: int, u: float, v: float, du: float, dv: float
) -> bytes:
    """Four corners, each a position in cells and a place in the texture."""
    right, bottom = x + width, y + height
    return _TEXTURED.pack(
        x, y, u, v, right, y, u + du, v, right, bottom, u + du, v + dv, x, bottom, u, v + dv
    )


def _address(data: bytearray, offset: int = 0) -> ctypes.c_void_p:
    return ctypes.c_void_p(ctypes.addressof(ctypes.c_char.from_buffer(data)) + offset)


def _draw_textured(texture: int, quads: bytearray) -> None:
    if not quads:
        return
    GL.glBindTexture(GL.GL_TEXTURE_2D, texture)
    GL.glEnable(GL.GL_TEXTURE_2D)
    GL.glEnableClientState(GL.GL_TEXTURE_COORD_ARRAY)
    GL.glVertexPointer(2, GL.GL_FLOAT, 16, _address(quads))
    GL.glTexCoordPointer(2, GL.GL_FLOAT, 16, _address(quads, 8))
    GL.glDrawArrays(GL.GL_QUADS, 0, len(quads) // 16)
    GL.glDisableClientState(GL.GL_TEXTURE_COORD_ARRAY)
    GL.glDisable(GL.GL_TEXTURE_2D)


class Atlas:
    """A theme's tiles at one size, in one texture. A tile is drawn into it when first needed."""

    def __init__(self, theme: Theme, size: int) -> None:
        self.theme, self.size = theme, size
        self.floor = _new_texture(size, _rgba(FLOOR, theme, size))
        self.texture = _new_texture(ATLAS_SIDE * size, bytes(4 * (ATLAS_SIDE * size) ** 2))
        self._corners: dict[Tile, tuple[float, float]] = {}

    def corner(self, tile: Tile) -> tuple[float, float]:
        if tile not in self._corners:
            row, column = divmod(len(self._corners), ATLAS_SIDE)
            GL.glBindTexture(GL.GL_TEXTURE_2D, self.texture)
            size = self.size
            _upload(column * size, row * size, size, _rgba(tile, self.theme, size))
            self._corners[tile] = column / ATLAS_SIDE, row / ATLAS_SIDE
        return self._corners[tile]


class SpriteQuads:
    """One quad for the floor, and one from the atlas for each cell that holds something."""

    def __init__(self, canvas: Canvas, atlas: Atlas) -> None:
        self._canvas, self._atlas = canvas, atlas
        width, height = canvas.width, canvas.height
        self._floor = bytearray(_quad(0, 0, width, height, 0, 0, width, height))
        self._quads = bytearray()
        self._squares: list[int] = []
        self._slots: dict[int, int] = {}
        self.update(canvas.tiles)

    def update(self, squares: Iterable[int]) -> None:
        for square in squares:
            if tile := self._canvas.tiles.get(square):
                self._put(square, tile)
            elif square in self._slots:
                self._remove(square)

    def draw(self) -> None:
        _draw_textured(self._atlas.floor, self._floor)
        _draw_textured(self._atlas.texture, self._quads)

    def _put(self, square: int, tile: Tile) -> None:
        if square not in self._slots:
            self._slots[square] = len(self._quads)
            self._squares.append(square)
        y, x = divmod(square, self._canvas.width)
        slot, step = self._slots[square], 1 / ATLAS_SIDE
        quad = _quad(x, y, 1, 1, *self._atlas.corner(tile), step, step)
        self._quads[slot : slot + _TEXTURED.size] = quad

    def _remove(self, square: int) -> None:
        """The last quad fills the gap, so that the array stays dense."""
        slot, last = self._slots.pop(square), self._squares.pop()
        if last != square:
            self._quads[slot : slot + _TEXTURED.size] = self._quads[-_TEXTURED.size :]
            self._slots[last], self._squares[slot // _TEXTURED.size] = slot, last
        del self._quads[-_TEXTURED.size :]


class FlatQuad:
    """For cells too small for sprites: the whole field is one quad, with a texel for each cell."""

    def __init__(self, canvas: Canvas, theme: Theme) -> None:
        self._canvas, self._theme = canvas, theme
        width, height = canvas.width, canvas.height
        side = 1 << (max(width, height) - 1).bit_length()
        colours = {tile: _rgba(tile, theme, 1) for tile in {FLOOR, *canvas.tiles.values()}}
        texels = [colours[FLOOR]] * side**2
        for square, tile in canvas.tiles.items():
            texels[square // width * side + square % width] = colours[tile]
        self._texture = _new_texture(side, b"".join(texels))
        # With fewer pixels than cells, a cell should fade rather than vanish.
        GL.glTexParameteri(GL.GL_TEXTURE_2D, GL.GL_TEXTURE_MIN_FILTER, GL.GL_LINEAR)
        self._quad = bytearray(_quad(0, 0, width, height, 0, 0, width / side, height / side))

    def update(self, squares: Iterable[int]) -> None:
        GL.glBindTexture(GL.GL_TEXTURE_2D, self._texture)
        for square in squares:
            y, x = divmod(square, self._canvas.width)
            _upload(x, y, 1, _rgba(self._canvas[square], self._theme, 1))

    def draw(self) -> None:
        _draw_textured(self._texture, self._quad)

    def release(self) -> None:
        GL.glDeleteTextures([self._texture])


class ColouredQuads:
    """Text, borders and panels, in pixels."""

    def __init__(self, rects: list[Rect]) -> None:
        self._quads = bytearray()
        for x, y, width, height, (r, g, b) in rects:
            right, bottom = x + width, y + height
            self._quads += _COLOURED.pack(
                *(x, y, r, g, b, 255, right, y, r, g, b, 255),
                *(right, bottom, r, g, b, 255, x, bottom, r, g, b, 255),
            )

    def draw(self) -> None:
        GL.glEnableClientState(GL.GL_COLOR_ARRAY)
        GL.glVertexPointer(2, GL.GL_SHORT, 8, _address(self._quads))
        GL.glColorPointer(4, GL.GL_UNSIGNED_BYTE, 8, _address(self._quads, 4))
        GL.glDrawArrays(GL.GL_QUADS, 0, len(self._quads) // 8)
        GL.glDisableClientState(GL.GL_COLOR_ARRAY)


def prepare() -> None:
    """The state that every batch relies on."""
    GL.glDisable(GL.GL_DITHER)
    GL.glShadeModel(GL.GL_FLAT)
    GL.glTexEnvi(GL.GL_TEXTURE_ENV, GL.GL_TEXTURE_ENV_MODE, GL.GL_REPLACE)
    GL.glEnableClientState(GL.GL_VERTEX_ARRAY)
