"""The tools for a puzzle: one for each piece, and those of a level that suit it."""

from dataclasses import replace
from functools import partial

from glsnake.art.catalogue import thing_named
from glsnake.art.tiles import FLOOR
from glsnake.editor import edits, puzzle_parts
from glsnake.editor.edits import NoRoomError
from glsnake.editor.puzzle.snake_tool import SNAKE
from glsnake.editor.shapes import line
from glsnake.editor.tools import ERASER, PEN, PORTAL, Preview, Stroke, Tool, reflections
from glsnake.rules.geometry import Cell
from glsnake.rules.level import Level
from glsnake.rules.puzzle import pieces

ONE_OF_A_KIND = (pieces.EXIT, pieces.KEY)


def _cells_of(name: str, level: Level) -> list[Cell]:
    assert level.puzzle
    return level.puzzle.cells_of(name)


def _taken(name: str, level: Level) -> set[Cell]:
    """A piece takes the place of a wall or another piece, but not of these."""
    may_lie_under_the_body = name in (pieces.EXIT, pieces.PLATE)
    snake = [] if may_lie_under_the_body else puzzle_parts.snake(level)
    return {*snake, *(start.cell for start in level.starts), *edits.portal_cells(level)}


def _put(name: str, stroke: Stroke) -> Level:
    level, taken = stroke.level, _taken(name, stroke.level)
    kept, cells = puzzle_parts.pieces(level), stroke.cells(line)
    if name in ONE_OF_A_KIND:
        kept = {cell: other for cell, other in kept.items() if other != name}
        cells = {stroke.end}
    cells -= taken
    if not cells:
        obstacle = "A portal" if stroke.end in edits.portal_cells(level) else "The snake"
        raise NoRoomError(f"{obstacle} is in the way")
    level = replace(level, walls=level.walls - cells)
    return puzzle_parts.with_pieces(level, kept | dict.fromkeys(cells, name))


def _preview(name: str, stroke: Stroke) -> Preview:
    """Nothing, unless it is dragged: a piece at the cursor would pass for one that is placed."""
    if name not in ONE_OF_A_KIND:
        return reflections(stroke)
    if stroke.start == stroke.end or stroke.end in _taken(name, stroke.level):
        return {}
    old = dict.fromkeys(_cells_of(name, stroke.level), FLOOR)
    return old | {stroke.end: thing_named(name).tile}


def _piece_tool(name: str, key: str, icon: str, about: str) -> Tool:
    return Tool(
        name=name.capitalize(),
        key=key,
        icon=icon,
        hint="{space} places",
        about=about,
        apply=partial(_put, name),
        preview=partial(_preview, name),
        is_freehand=name not in ONE_OF_A_KIND,
        drawn=partial(_cells_of, name),
    )


WALL = PEN._replace(name="Wall", icon="walls", about="Nothing gets through a wall.")
APPLE = _piece_tool(pieces.APPLE, "3", "apple", "Every apple must be eaten.")
EXIT = _piece_tool(pieces.EXIT, "4", "exit", "The exit opens after the last apple.")
THORNS = _piece_tool(pieces.THORNS, "5", "thorns", "Touching thorns loses.")
KEY = _piece_tool(pieces.KEY, "7", "keys", "The key turns locks into apples.")
LOCK = _piece_tool(pieces.LOCK, "8", "padlock", "A lock is solid until the key is taken.")
CRATE = _piece_tool(pieces.CRATE, "9", "crates", "Every crate must be pushed to a plate.")
PLATE = _piece_tool(pieces.PLATE, "0", "plate", "A plate turns a crate into an apple.")
ERASER_ON_B = ERASER._replace(key="b")
TOOLS = (WALL, SNAKE, APPLE, EXIT, THORNS, PORTAL, KEY, LOCK, CRATE, PLATE, ERASER_ON_B)
GRAVITY_TOOLS = (WALL, SNAKE, APPLE, EXIT, THORNS, ERASER_ON_B)
