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
        self._ground: tuple[object, Image.Image] | None = None
        self._overlay: tuple[object, Image.Image] | None = None
        self._tiles: dict[Layer, Image.Image] = {}

    def shoot(self, view: View, now: float) -> Image.Image:
        self.update(view, self._size, now)
        canvas, (_, field, art, _) = view.canvas, self.frame.placing
        across = canvas.width * art
        whole = field.width % across == 0
        if whole:  # The art is enlarged evenly, so scenery can fill the window.
            region = self.frame.placing.window_in_art(canvas.width)
        else:
            region = Box(0, 0, across, canvas.height * art)
        if not self._ground or self._ground[0] is not self.ground:
            ground = Image.new("RGB", (region.width, region.height), view.decor.ink("back"))
            self._ground = self.ground, _paint(ground, self.ground, -region.x, -region.y)
        in_art = self._ground[1].copy()
        self._tiles = {layer: self._update_tiles(layer) for layer in self.layers}
        for layer, tiles in self._tiles.items():
            if layer.canvas.tiles:
                in_art.paste(tiles, (-region.x, -region.y), tiles)
            _paint(in_art, layer.shapes, -region.x, -region.y)

        zoom = field.width // across
        size = (in_art.width * zoom, in_art.height * zoom) if whole else (field.width, field.height)
        x, y = (region.x + self.shift[0]) * zoom, (region.y + self.shift[1]) * zoom
        image = Image.new("RGB", self._size, view.decor.ink("back"))
        image.paste(in_art.resize(size, NEAREST), (field.x + x, field.y + y))
        if not self._overlay or self._overlay[0] is not self.frame:
            self._overlay = self.frame, Image.new("RGBA", self._size)
            for drawing, scale in self.frame.overlays:
                _paint(self._overlay[1], drawing.shapes, 0, 0, scale)
        image.paste(self._overlay[1], (0, 0), self._overlay[1])
        return image

    def _update_tiles(self, layer: Layer) -> Image.Image:
        canvas, art = layer.canvas, layer.art
        size = canvas.width * art, canvas.height * art
        image = self._tiles.get(layer) or Image.new("RGBA", size)
        for square, raster in layer.take_stale():
            y, x = (art * part for part in divmod(square, canvas.width))
            if raster:
                image.paste(_image(raster, Box(raster.margin, raster.margin, art, art)), (x, y))
            else:
                image.paste(0, (x, y, x + art, y + art))
        return image


def _paint(image: Image.Image, shapes: list[Shape], x: int, y: int, scale: int = 1) -> Image.Image:
    for shape in shapes:
        left, top, width, height = (part * scale for part in shape.box)
        if isinstance(shape, Fill):
            part = Image.new("RGBA", (width, height), (*shape.colour, shape.alpha))
        else:
            part = _image(shape.raster, shape.source).resize((width, height), NEAREST)
        if image.mode == "RGBA":
            image.alpha_composite(part, (x + left, y + top))
        else:
            image.paste(part, (x + left, y + top), part)
    return image


@lru_cache(maxsize=2048)
def _image(raster: Raster, source: Box) -> Image.Image:
    whole = Image.frombytes("RGBA", (raster.width, raster.height), raster.rgba)
    return whole.crop((source.x, source.y, source.right, source.bottom))
