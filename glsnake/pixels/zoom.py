"""Turns shapes in art pixels into shapes in screen pixels."""

from typing import NamedTuple

from glsnake.pixels.resample import resample
from glsnake.ui.drawing import Box, Fill, Shape, Sprite


class Zoom(NamedTuple):
    """Every `art` pixels become `screen` pixels. Cells have whole sides, so they meet exactly."""

    screen: int
    art: int = 1
    is_even: bool = True
    """Whether art pixels are kept equally wide, by blending the screen pixels between them."""

    def length(self, pixels: int) -> int:
        """To the nearest screen pixel. A half goes up, so that every cell is rounded alike."""
        return (2 * pixels * self.screen + self.art) // (2 * self.art)

    def box(self, box: Box) -> Box:
        x, y, width, height = box
        left, top = self.length(x), self.length(y)
        return Box(left, top, self.length(x + width) - left, self.length(y + height) - top)

    def shapes(self, shapes: list[Shape]) -> list[Shape]:
        if self.screen == self.art:
            return shapes
        return [
            Fill(self.box(shape.box), shape.colour, shape.alpha)
            if isinstance(shape, Fill)
            else self.sprite(shape)
            for shape in shapes
        ]

    def sprite(self, sprite: Sprite) -> Sprite:
        """Its pixels are the same wherever it stands, so it does not shimmer as it moves."""
        box, raster, source = sprite
        stretch = box.width // source.width
        is_whole = stretch * self.screen % self.art == 0
        is_distorted = (box.width, box.height) != (stretch * source.width, stretch * source.height)
        if is_whole or is_distorted or not self.is_even:
            return Sprite(self.box(box), raster, source)
        large = resample(raster, stretch * self.screen, self.art)
        x = self.length(box.x + (raster.margin - source.x) * stretch) - large.margin
        y = self.length(box.y + (raster.margin - source.y) * stretch) - large.margin
        shown = Box(x, y, large.width, large.height)
        if (source.width, source.height) != (raster.width, raster.height):
            shown = shown.within(self.box(box))
        return Sprite(shown, large, shown._replace(x=shown.x - x, y=shown.y - y))
