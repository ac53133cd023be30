"""Draws a view with Pillow, from the same shapes as the window, and with no display."""

from functools import lru_cache

from PIL import Image

from glsnake.art.raster import Raster
from glsnake.pixels.layer import Layer
from glsnake.pixels.renderer import Renderer
from glsnake.ui.drawing import Box, Fill, Shape
from glsnake.ui.view import View

NEAREST = Image.Resampling.NEAREST


class Camera(Renderer):
    """Keeps the ground, each layer's tiles and the overlays as images from shot to shot."""

    def __init__(self, size: tuple[int, int], rate: int = 1000) -> None:
        super().__init__(rate)
        self._size = size
        self._ground: tuple[object, object, Image.Image] | None = None
        self._overlay: tuple[object, Image.Image] | None = None
        self._tiles: dict[Layer, Image.Image] = {}

    def shoot(self, view: View, now: float) -> Image.Image:
        self.update(view, self._size, now)
        x, y = self.corner
        if not self._ground or self._ground[:2] != (self.ground, self.shift):
            ground = Image.new("RGB", self._size, view.decor.ink("back"))
            self._ground = self.ground, self.shift, _paint(ground, self.ground, x, y)
        image = self._ground[2].copy()
        self._tiles = {layer: self._update_tiles(layer) for layer in self.layers}
        for layer, tiles in self._tiles.items():
            if layer.canvas.tiles:
                image.paste(tiles, (x, y), tiles)
            _paint(image, layer.shapes, x, y)
        if not self._overlay or self._overlay[0] is not self.overlays:
            overlay = Image.new("RGBA", self._size)
            self._overlay = self.overlays, _paint(overlay, self.overlays, 0, 0)
        image.paste(self._overlay[1], (0, 0), self._overlay[1])
        return image

    def _update_tiles(self, layer: Layer) -> Image.Image:
        """What a head has beyond its cell is left out."""
        field = self.frame.field
        image = self._tiles.get(layer) or Image.new("RGBA", (field.width, field.height))
        for square, sprite in layer.take_stale():
            cell = layer.cell_box(square)
            if not sprite:
                image.paste(0, (cell.x, cell.y, cell.right, cell.bottom))
            elif cell.width and cell.height:
                box, raster, source = sprite
                whole = _image(raster, source, max(1, box.width), max(1, box.height))
                x, y = -box.x, -box.y
                image.paste(whole.crop((x, y, x + cell.width, y + cell.height)), (cell.x, cell.y))
        return image


def _paint(image: Image.Image, shapes: list[Shape], x: int, y: int) -> Image.Image:
    for shape in shapes:
        left, top, width, height = shape.box
        if isinstance(shape, Fill):
            part = Image.new("RGBA", (width, height), (*shape.colour, shape.alpha))
        else:
            part = _image(shape.raster, shape.source, width, height)
        if image.mode == "RGBA":
            image.alpha_composite(part, (x + left, y + top))
        else:
            image.paste(part, (x + left, y + top), part)
    return image


@lru_cache(maxsize=2048)
def _image(raster: Raster, source: Box, width: int, height: int) -> Image.Image:
    whole = Image.frombytes("RGBA", (raster.width, raster.height), raster.rgba)
    return whole.crop((source.x, source.y, source.right, source.bottom)).resize(
        (width, height), NEAREST
    )
