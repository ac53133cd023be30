"""Keeps a canvas in step with the level being edited, at the cost of the cells that changed."""

from dataclasses import replace

from glsnake.art.tiles import FLOOR, WALL, Tile
from glsnake.editor.tools import REFLECTION, Sketch
from glsnake.field import painter
from glsnake.rules.geometry import Cell, Edges
from glsnake.rules.level import Level
from glsnake.ui.canvas import Canvas


class LevelPainter:
    """Turns a level into tiles."""

    def __init__(self, level: Level) -> None:
        self._clear(level)

    def _clear(self, level: Level) -> None:
        self._canvas = Canvas(level.width, level.height, level.edges or Edges.SOLID)
        self._level = Level("", level.width, level.height)
        self._pieces: dict[Cell, Tile] = {}
        self._sketch: Sketch = {}
        self._flagged: frozenset[Cell] = frozenset()

    def show(self, level: Level, sketch: Sketch, flagged: frozenset[Cell]) -> Canvas:
        canvas = self._canvas
        if (level.width, level.height, level.edges or Edges.SOLID) != (
            canvas.width,
            canvas.height,
            canvas.edges,
        ):
            self._clear(level)
        stale = {*self._sketch, *sketch}
        if level is not self._level:
            pieces = _pieces(level)
            stale.update(level.walls ^ self._level.walls, self._pieces, pieces)
            self._level, self._pieces = level, pieces
        if flagged is not self._flagged:
            stale.update(flagged ^ self._flagged)
        self._sketch, self._flagged = sketch, flagged
        for x, y in stale:
            # Until the next check, a flagged cell may be one that a resize has cut off.
            if x < level.width and y < level.height:
                self._canvas[y * level.width + x] = self._tile((x, y))
        return self._canvas

    def _tile(self, cell: Cell) -> Tile:
        tile = WALL if cell in self._level.walls else self._pieces.get(cell, FLOOR)
        sketched = self._sketch.get(cell)
        # The mirror only points at a cell, so it must not hide what is there.
        if sketched and (tile == FLOOR or sketched != REFLECTION):
            return sketched
        return tile._replace(problem=True) if cell in self._flagged else tile


def _pieces(level: Level) -> dict[Cell, Tile]:
    """The starts and portals."""
    tiles = painter.scenery(replace(level, walls=frozenset())) | painter.starts(level)
    return {(square % level.width, square // level.width): tile for square, tile in tiles.items()}
