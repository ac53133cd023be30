"""The quads that show a view, rebuilt only as far as it differs from the last one."""

from glsnake.pixels.damage import Damage, differences
from glsnake.pixels.layer import Layer
from glsnake.pixels.renderer import Renderer
from glsnake.ui.drawing import Box, Shape
from glsnake.window.quads import Atlas, AtlasFullError, Batch, CellQuads, CellTexels

ATLAS_SIDE = 1024
MOST_CHANGES = 200
"""With more in one list, it is quicker to draw the whole window than to sort them out."""


class Scene(Renderer):
    """`update` turns a view into sprites and rectangles, and `build` turns those into quads."""

    def __init__(self) -> None:
        super().__init__()
        self.field: list[Batch | CellQuads | CellTexels] = []
        """From the bottom up, in screen pixels from the field's corner."""
        self.interface: Batch
        """The bars and menus."""
        self.damage: Damage | None = None
        """What has changed since the window was last drawn. None stands for all of it."""
        self._built_for: object = None
        self._atlas: Atlas | None = None
        self._batches: dict[Layer | str, Batch] = {}
        self._cells: dict[Layer, CellQuads | CellTexels] = {}

    def build(self, side: int = ATLAS_SIDE) -> None:
        """Bring the quads up to date. An atlas that has filled up is begun again."""
        atlas_is_new = self._atlas is None
        self._atlas = self._atlas or Atlas(side)
        try:
            self._build(self._atlas)
        except AtlasFullError:
            self._atlas.release()
            self._atlas = None
            self._batches = {}
            for cells in self._cells.values():
                cells.release()
            self._cells = {}
            # If one frame fills a new atlas, only a larger one will do.
            self.build(2 * side if atlas_is_new else side)

    def _build(self, atlas: Atlas) -> None:
        if self._built_for != (self.ground, self.layers, self.shift, atlas):
            self.damage = None
            for layer in self._cells.keys() - self.layers:
                self._cells.pop(layer).release()
                self._batches.pop(layer, None)
        self._built_for = self.ground, self.layers, self.shift, atlas
        corner = self.corner
        self.field = [self._batch("ground", self.ground, corner, atlas)]
        for layer in self.layers:
            if layer not in self._cells:
                self._cells[layer] = self._new_cells(layer, atlas)
                layer.stale = set(layer.canvas.tiles)
            if layer.stale:
                self._note(self._cells[layer].update(layer.take_stale()), corner)
            if layer.canvas.tiles:
                self.field.append(self._cells[layer])
            figures = self._batch(layer, layer.shapes, corner, atlas)
            if layer.shapes:
                self.field.append(figures)
        self.interface = self._batch("interface", self.overlays, (0, 0), atlas)

    def _batch(
        self, owner: Layer | str, shapes: list[Shape], corner: tuple[int, int], atlas: Atlas
    ) -> Batch:
        """A list of shapes stays the same object until it changes."""
        old = self._batches.get(owner)
        if old is None or old.shapes is not shapes:
            self._batches[owner] = Batch(shapes, atlas)
            if old and self.damage:
                self._note(differences(old.shapes, shapes), corner)
        return self._batches[owner]

    def _note(self, changed: list[Box], corner: tuple[int, int]) -> None:
        if len(changed) > MOST_CHANGES:
            self.damage = None
        elif self.damage:
            self.damage.add(changed, *corner)

    def _new_cells(self, layer: Layer, atlas: Atlas) -> CellQuads | CellTexels:
        canvas = layer.canvas
        if layer.art == 1:
            return CellTexels(canvas.width, canvas.height, self.frame.field)
        return CellQuads(canvas.width, canvas.height, layer.zoom.length(layer.art), atlas)
