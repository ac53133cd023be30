"""Draws the puzzle being edited, as it will look before the first move."""

from glsnake.art.themes import TWIN_INK
from glsnake.art.tiles import SNAKE_SHAPES, Tile, half_turned
from glsnake.editor import puzzle_parts
from glsnake.editor.painter import LevelPainter
from glsnake.editor.puzzle.draft import twists_of
from glsnake.field.puzzle import INK, puzzle_tiles, set_scene
from glsnake.field.twists.mirror import GLASS
from glsnake.rules.level import Level
from glsnake.rules.twists.mirror import Mirror
from glsnake.ui.canvas import Canvas

LOOSE_BODY = Tile("dot", INK)


class PuzzlePainter(LevelPainter):
    """Adds the scenery, the snake, the pieces and the mirror's twin."""

    def _new_canvas(self, level: Level) -> Canvas:
        canvas = super()._new_canvas(level)
        set_scene(canvas, level)
        return canvas

    def _pieces_of(self, level: Level) -> dict[int, Tile]:
        tiles = _loose_body(level) | super()._pieces_of(level) | puzzle_tiles(level)
        if Mirror.name in twists_of(level):
            return _twin(level, tiles) | tiles
        return tiles


def _loose_body(level: Level) -> dict[int, Tile]:
    """Shows only where the body is not joined up, and so is not drawn as a snake."""
    return {
        y * level.width + x: LOOSE_BODY
        for x, y in puzzle_parts.snake(level)
        if 0 <= x < level.width and 0 <= y < level.height
    }


def _twin(level: Level, tiles: dict[int, Tile]) -> dict[int, Tile]:
    size = level.width * level.height
    twin = {size // 2: GLASS.tile} if size % 2 else {}
    for square, tile in tiles.items():
        if tile.shape in SNAKE_SHAPES:
            twin[size - 1 - square] = half_turned(tile)._replace(ink=TWIN_INK)
    return twin
