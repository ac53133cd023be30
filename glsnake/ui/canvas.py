"""The field as tiles, for the window and the terminal alike."""

from glsnake.art.tiles import FLOOR, Tile
from glsnake.rules.geometry import Edges
from glsnake.ui.stage import Figure

DARKNESS = Tile("floor", "dark")


class Canvas:
    """A field of tiles that remembers which of them changed. A new field is a new canvas.

    The tiles show the game at rest, on whole cells, and are all that a terminal draws.
    """

    def __init__(self, width: int, height: int, edges: Edges, scenery: str = "garden") -> None:
        self.width, self.height = width, height
        self.edges = edges
        self.scenery = scenery
        self.tune = ""
        """The name of its music, if that is not the scenery's."""
        self.night = False
        """Whether the scenery round the field is drawn as at night."""
        self.bold_chequer = False
        """Whether the floor's dark squares must stand out, in every theme."""
        self.has_decals = True
        """Whether the floor has ornaments. In a puzzle they would be taken for pieces."""
        self.tiles: dict[int, Tile] = {}
        """By square, ``y * width + x``. Bare floor is left out."""
        self.changed: set[int] = set()
        self.figures: list[Figure] = []
        """What moves between cells, drawn over the tiles."""
        self._below: list[Canvas] = []
        self._above: list[Canvas] = []
        self.lit: set[int] | None = None
        """The only squares that can be seen, if it is dark."""

    def __getitem__(self, square: int) -> Tile:
        return self.tiles.get(square, FLOOR)

    def __setitem__(self, square: int, tile: Tile) -> None:
        if tile == self.tiles.get(square, FLOOR):
            return
        self.changed.add(square)
        if tile == FLOOR:
            del self.tiles[square]
        else:
            self.tiles[square] = tile

    @property
    def stack(self) -> list["Canvas"]:
        """It and the see-through canvases that lie under and over it, from the bottom."""
        return [*self._below, self, *self._above]

    def add_layer(self, above: bool) -> "Canvas":
        """A new canvas at the top of the stack, or just under this one."""
        layer = Canvas(self.width, self.height, self.edges)
        if above:
            self._above.append(layer)
        else:
            self._below.append(layer)
        return layer

    def topmost(self, square: int) -> Tile:
        """What shows, where a cell has room for one tile."""
        if self.lit is not None and square not in self.lit:
            return DARKNESS
        for layer in reversed(self.stack):
            if tile := layer.tiles.get(square):
                return tile
        return FLOOR

    def take_changed(self) -> set[int]:
        """The squares that have changed since the last call."""
        changed = self.changed
        self.changed = set()
        return changed
