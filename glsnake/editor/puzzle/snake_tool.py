"""The tool that lays a puzzle's snake along the cursor's way, from its head to its tail."""

from glsnake.art.tiles import FLOOR, Tile
from glsnake.editor import edits, puzzle_parts
from glsnake.editor.edits import NoRoomError
from glsnake.editor.painter import by_cell
from glsnake.editor.tools import Preview, Stroke, Tool
from glsnake.field.puzzle import INK, puzzle_tiles
from glsnake.rules.geometry import DIRECTIONS, Cell
from glsnake.rules.level import Level
from glsnake.rules.puzzle.pieces import EXIT, PLATE

LONE_HEAD = Tile("head", INK)


def _is_free(level: Level, cell: Cell) -> bool:
    """Whether a body can lie there, once the old snake has gone."""
    x, y = cell
    if not (0 <= x < level.width and 0 <= y < level.height):
        return False
    if cell in level.walls or cell in edits.portal_cells(level):
        return False
    return puzzle_parts.pieces(level).get(cell) in (None, EXIT, PLATE)


def _suits_a_head(level: Level, cell: Cell) -> bool:
    return _is_free(level, cell) and cell not in puzzle_parts.pieces(level)


def _steps_toward(cell: Cell, goal: Cell) -> list[Cell]:
    """The neighbours that are nearer to the goal; first the one along the longer distance."""
    x, y = cell
    dx, dy = goal[0] - x, goal[1] - y
    steps = []
    if dx:
        steps.append((x + dx // abs(dx), y))
    if dy:
        steps.append((x, y + dy // abs(dy)))
    return steps if abs(dx) >= abs(dy) else steps[::-1]


def _follow(level: Level, snake: list[Cell], goal: Cell) -> bool:
    """Take the tail a step toward the goal, if it can go. Going back along the body shortens it."""
    for step in _steps_toward(snake[-1], goal):
        if len(snake) > 1 and step == snake[-2]:
            snake.pop()
            return True
        if _is_free(level, step) and step not in snake:
            snake.append(step)
            return True
    return False


def _traced(stroke: Stroke) -> list[Cell]:
    snake = [stroke.start]
    for cell in stroke.trail:
        while _follow(stroke.level, snake, cell):
            pass
    return snake


def _placed(level: Level, head: Cell) -> list[Cell]:
    """For a click: the old snake, moved to this head, or else a head and a tail."""
    x, y = head
    shapes = [[head, (x + way.delta[0], y + way.delta[1])] for way in reversed(DIRECTIONS)]
    old = puzzle_parts.snake(level)
    if len(old) >= puzzle_parts.SHORTEST_SNAKE:
        dx, dy = x - old[0][0], y - old[0][1]
        shapes.insert(0, [(old_x + dx, old_y + dy) for old_x, old_y in old])
    for shape in shapes:
        if all(_is_free(level, cell) for cell in shape):
            return shape
    raise NoRoomError("There is no room for a body")


def _apply(stroke: Stroke) -> Level:
    if not _suits_a_head(stroke.level, stroke.start):
        raise NoRoomError("The head needs an empty cell")
    snake = _traced(stroke)
    if len(snake) == 1:
        snake = _placed(stroke.level, stroke.start)
    return puzzle_parts.with_snake(stroke.level, snake)


def _preview(stroke: Stroke) -> Preview:
    level = stroke.level
    if not _suits_a_head(level, stroke.start):
        return {}
    snake, old = _traced(stroke), puzzle_parts.snake(level)
    if len(snake) == 1:
        return {} if stroke.start in old else {stroke.start: LONE_HEAD}
    tiles = by_cell(puzzle_tiles(puzzle_parts.with_snake(level, snake)), level)
    shown = [cell for cell in (*old, *snake) if _is_free(level, cell)]
    return {cell: tiles.get(cell, FLOOR) for cell in shown}


SNAKE = Tool(
    name="Snake",
    key="2",
    icon="steps",
    hint="{space} at its head",
    about="Draw the snake from head to tail.",
    apply=_apply,
    preview=_preview,
    follows_trail=True,
)
