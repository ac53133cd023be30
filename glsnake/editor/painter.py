"""Draws the level being edited on a canvas. Only the cells that changed are drawn again."""

from dataclasses import replace

from glsnake.art.tiles import FLOOR, WALL, Tile
from glsnake.editor.tools import REFLECTION, Preview
from glsnake.field import painter
from glsnake.rules.geometry import Cell, Edges
from glsnake.rules.level import Level
from glsnake.ui.canvas import Canvas


class LevelPainter:
    """Turns a level into tiles."""

    def __init__(self, level: Level) -> None:
        self._clear(level)

    def _clear(self, level: Level) -> None:
        self._canvas = self._new_canvas(level)
        self._level = Level("", level.width, level.height)
        self._pieces: dict[Cell, Tile] = {}
        """The tiles of all but the walls."""
        self._preview: Preview = {}
        self._flagged: frozenset[Cell] = frozenset()

    def _new_canvas(self, level: Level) -> Canvas:
        return Canvas(level.width, level.height, level.edges or Edges.SOLID)

    def _pieces_of(self, level: Level) -> dict[int, Tile]:
        return painter.scenery(replace(level, walls=frozenset())) | painter.starts(level)

    def paint(self, level: Level, preview: Preview, flagged: frozenset[Cell]) -> Canvas:
        if level is not self._level and _look(self._new_canvas(level)) != _look(self._canvas):
            self._clear(level)
        stale = {*self._preview, *preview}
        if level is not self._level:
            pieces = by_cell(self._pieces_of(level), level)
            stale.update(level.walls ^ self._level.walls, self._pieces, pieces)
            self._level = level
            self._pieces = pieces
        if flagged is not self._flagged:
            stale.update(flagged ^ self._flagged)
        self._preview = preview
        self._flagged = flagged
        for x, y in stale:
            # Until the next check, a flagged cell may be one that a resize has cut off.
            if x < level.width and y < level.height:
                self._canvas[y * level.width + x] = self._tile((x, y))
        return self._canvas

    def _tile(self, cell: Cell) -> Tile:
        tile = WALL if cell in self._level.walls else self._pieces.get(cell, FLOOR)
        previewed = self._preview.get(cell)
        # The mirror only points at a cell, so it must not hide what is there.
        if previewed and (tile == FLOOR or previewed != REFLECTION):
            return previewed
        return tile._replace(problem=True) if cell in self._flagged else tile


def _look(canvas: Canvas) -> tuple[object, ...]:
    """What a canvas cannot change once it has been shown."""
    return canvas.width, canvas.height, canvas.edges, canvas.scenery, canvas.bold_chequer


def by_cell(tiles: dict[int, Tile], level: Level) -> dict[Cell, Tile]:
    return {(square % level.width, square // level.width): tile for square, tile in tiles.items()}
