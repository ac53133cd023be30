"""A puzzle at rest, as its file describes it: for the book, a shelf and the editor's drafts."""

from itertools import pairwise

from glsnake.art.catalogue import thing_named
from glsnake.art.tiles import Tile, piece
from glsnake.field.twists import load_looks
from glsnake.levels.book import puzzle_chapter
from glsnake.rules.grid import Grid
from glsnake.rules.level import Level
from glsnake.rules.puzzle.body import snake_cells, step_between
from glsnake.rules.puzzle.gravity import GRAVITY
from glsnake.rules.twists.gaps import Gaps
from glsnake.ui.canvas import Canvas

TUNE = "puzzle"
INK = "snake0"


def set_scene(canvas: Canvas, level: Level) -> None:
    """Give a puzzle's canvas its scenery and its tune."""
    assert level.puzzle
    canvas.scenery = "cliffs" if GRAVITY in level.puzzle.twists else "garden"
    if chapter := puzzle_chapter(level):
        canvas.scenery = chapter.scenery
    canvas.tune, canvas.has_decals = TUNE, False
    canvas.bold_chequer = Gaps.name in level.puzzle.twists


def puzzle_tiles(level: Level) -> dict[int, Tile]:
    """The pieces and the snake, by square. A draft's body is drawn as far as it is joined up."""
    assert level.puzzle
    load_looks()
    grid = Grid.of(level)
    tiles = {grid.square(cell): thing_named(name).tile for cell, name in level.puzzle.pieces}
    if not level.starts:
        return tiles
    cells, links = snake_cells(grid), []
    for ahead, behind in pairwise(cells):
        link = step_between(grid, behind, ahead)
        if link is None or not grid.is_open(behind):
            break
        links.append(link)
    if links:
        tiles[grid.square(cells[len(links)])] = Tile("tail", INK, links[-1], (links[-1],))
        for cell, (out, into) in zip(cells[1:], pairwise(links), strict=False):
            tiles[grid.square(cell)] = piece(INK, into.opposite, out)
        tiles[grid.square(cells[0])] = Tile("head", INK, links[0], (links[0].opposite,))
    return tiles
