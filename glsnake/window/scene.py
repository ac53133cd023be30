"""The quads that show a view, rebuilt only as far as it differs from the last one."""

from glsnake.pixels.layer import Layer
from glsnake.pixels.renderer import Renderer
from glsnake.ui.drawing import Shape
from glsnake.window.quads import Atlas, AtlasFullError, Batch, CellQuads, CellTexels

ATLAS_SIDE = 1024


class Scene(Renderer):
    """`update` turns a view into sprites and rectangles, and `build` turns those into quads."""

    def __init__(self) -> None:
        super().__init__()
        self.field: list[Batch | CellQuads | CellTexels] = []
        """From the bottom up, in the sprites' own pixels from the field's corner."""
        self.overlays: list[tuple[Batch, int]] = []
        """The bars and menus, each with how many times it is enlarged."""
        self._atlas: Atlas | None = None
        self._batches: dict[int, Batch] = {}
        """By the `id` of a list of shapes, which stays the same object until it changes."""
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
            self._release_cells_except([])
            # If one frame fills a new atlas, only a larger one will do.
            self.build(2 * side if atlas_is_new else side)

    def _build(self, atlas: Atlas) -> None:
        old_batches = self._batches
        self._batches = {}

        def batch(shapes: list[Shape]) -> Batch:
            key = id(shapes)
            self._batches[key] = old_batches.get(key) or Batch(shapes, atlas)
            return self._batches[key]

        self._release_cells_except(self.layers)
        self.field = [batch(self.ground)]
        for layer in self.layers:
            if layer not in self._cells:
                self._cells[layer] = _new_cells(layer, atlas)
                layer.stale = set(layer.canvas.tiles)
            if layer.stale:
                self._cells[layer].update(layer.take_stale())
            self.field.append(self._cells[layer])
            if layer.shapes:
                self.field.append(batch(layer.shapes))
        self.overlays = []
        for drawing, scale in self.frame.overlays:
            if drawing.shapes:
                self.overlays.append((batch(drawing.shapes), scale))

    def _release_cells_except(self, layers: list[Layer]) -> None:
        for layer in self._cells.keys() - layers:
            self._cells.pop(layer).release()


def _new_cells(layer: Layer, atlas: Atlas) -> CellQuads | CellTexels:
    if layer.art == 1:
        return CellTexels(layer.canvas.width, layer.canvas.height)
    return CellQuads(layer.canvas.width, layer.art, atlas)
