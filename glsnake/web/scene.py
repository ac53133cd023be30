"""A view as lists of numbers for the page's canvas. Only the lists that have changed are sent."""

import json
from typing import NamedTuple

from glsnake.art.raster import Raster
from glsnake.pixels.layer import Layer
from glsnake.pixels.renderer import Renderer
from glsnake.ui.drawing import Shape, Sprite
from glsnake.web.bridge import Canvas

MOST_RASTERS = 3000
"""With more, the page forgets them all and is sent those that are still in use."""

Numbers = tuple[int, ...]
"""A shape's box, and then either its red, green, blue and alpha, or its raster and source."""


class Change(NamedTuple):
    """New shapes for some places of a group. Groups are drawn in order, and so are places."""

    group: int
    corner: tuple[int, int]
    places: list[tuple[int, list[Numbers]]]


class Scene(Renderer):
    """The groups are the ground, then each layer's tiles and its figures, then the overlays."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self._canvas = canvas
        self._rasters: dict[Raster, int] = {}
        self._sent: dict[int, list[Shape]] = {}
        self._sent_for: object = None

    def send(self) -> None:
        """Call after an `update` that has changed the picture."""
        if len(self._rasters) > MOST_RASTERS:
            self._canvas.forget_rasters()
            self._rasters, self._sent_for = {}, None
        if self._sent_for != (self.layers, self.frame.placing.window):
            self._start_afresh()
        changes = [self._list(0, self.ground, self.corner)]
        for layer in self.layers:
            changes.append(self._tiles(len(changes), layer))
            changes.append(self._list(len(changes), layer.shapes, self.corner))
        changes.append(self._list(len(changes), self.overlays, (0, 0)))
        self._canvas.update(json.dumps(changes))

    def _start_afresh(self) -> None:
        self._sent, self._sent_for = {}, (self.layers, self.frame.placing.window)
        self._canvas.reset("#" + bytes(self.view.decor.ink("back")).hex())
        for layer in self.layers:
            layer.stale = set(layer.canvas.tiles)

    def _list(self, group: int, shapes: list[Shape], corner: tuple[int, int]) -> Change:
        """A list of shapes stays the same object until it changes."""
        if self._sent.get(group) is shapes:
            return Change(group, corner, [])
        self._sent[group] = shapes
        return Change(group, corner, [(0, [self._numbers(shape) for shape in shapes])])

    def _tiles(self, group: int, layer: Layer) -> Change:
        """Each square is a place."""
        places = []
        for square, sprite in layer.take_stale():
            shapes = [self._numbers(_on_square(sprite, square, layer))] if sprite else []
            places.append((square, shapes))
        return Change(group, self.corner, places)

    def _numbers(self, shape: Shape) -> Numbers:
        if not isinstance(shape, Sprite):
            return *shape.box, *shape.colour, shape.alpha
        box, raster, source = shape
        number = self._rasters.get(raster)
        if number is None:
            number = self._rasters[raster] = len(self._rasters)
            self._canvas.add_raster(raster.width, raster.height, raster.rgba)
        return *box, number, *source


def _on_square(sprite: Sprite, square: int, layer: Layer) -> Sprite:
    cell = layer.cell_box(square)
    if layer.art == 1:  # Such a cell may be less than a pixel, and must still show.
        return sprite._replace(box=cell._replace(width=cell.width or 1, height=cell.height or 1))
    return Sprite(sprite.box.moved(cell.x, cell.y), sprite.raster, sprite.source)
