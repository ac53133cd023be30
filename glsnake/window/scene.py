"""The quads that show a view, rebuilt only as far as it differs from the last one."""

from glsnake.pixels.layer import Layer
from glsnake.pixels.renderer import Renderer
from glsnake.ui.drawing import Shape
from glsnake.window.quads import Atlas, AtlasFullError, Batch, CellQuads, CellTexels

ATLAS_SIDE = 1024


class Scene(Renderer):
    """A renderer, with what OpenGL needs to draw it."""

    def __init__(self) -> None:
        super().__init__()
        self.field: list[Batch | CellQuads | CellTexels] = []
        """In art pixels from the field's corner."""
        self.overlays: list[tuple[Batch, int]] = []
        """Each with its scale."""
        self._atlas: Atlas | None = None
        self._batches: dict[int, Batch] = {}
        self._cells: dict[Layer, CellQuads | CellTexels] = {}

    def build(self, side: int = ATLAS_SIDE) -> None:
        """Bring the quads up to date. An atlas that has filled up is begun again."""
        fresh = self._atlas is None
        self._atlas = self._atlas or Atlas(side)
        try:
            self._build(self._atlas)
        except AtlasFullError:
            self._atlas.release()
            self._atlas, self._batches = None, {}
            self._keep_cells([])
            self.build(2 * side if fresh else side)

    def _build(self, atlas: Atlas) -> None:
        old, self._batches = self._batches, {}

        def batch(shapes: list[Shape]) -> Batch:
            made = self._batches[id(shapes)] = old.get(id(shapes)) or Batch(shapes, atlas)
            return made

        self._keep_cells(self.layers)
        self.field = [batch(self.ground)]
        for layer in self.layers:
            if layer not in self._cells:
                columns, rows = layer.canvas.width, layer.canvas.height
                flat = layer.art == 1
                cells = CellTexels(columns, rows) if flat else CellQuads(columns, layer.art, atlas)
                self._cells[layer], layer.stale = cells, set(layer.canvas.tiles)
            if layer.stale:
                self._cells[layer].update(layer.take_stale())
            self.field.append(self._cells[layer])
            if layer.shapes:
                self.field.append(batch(layer.shapes))
        self.overlays = [(batch(d.shapes), scale) for d, scale in self.frame.overlays if d.shapes]

    def _keep_cells(self, layers: list[Layer]) -> None:
        for layer in self._cells.keys() - layers:
            self._cells.pop(layer).release()
