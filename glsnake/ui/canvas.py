"""The field as tiles, for the window and the terminal alike."""

from glsnake.art.tiles import FLOOR, Tile
from glsnake.rules.geometry import Edges


class Canvas:
    """A field of tiles that remembers which of them changed. A new field is a new canvas."""

    def __init__(self, width: int, height: int, edges: Edges, scenery: str = "garden") -> None:
        self.width, self.height, self.edges, self.scenery = width, height, edges, scenery
        self.tiles: dict[int, Tile] = {}
        """By square, ``y * width + x``. Bare floor is left out."""
        self.changed: set[int] = set()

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

    def take_changed(self) -> set[int]:
        changed, self.changed = self.changed, set()
        return changed
