"""Import nSnake's `.nsnake` levels: metadata, then a grid between `start` and `end`."""

from itertools import product

from glsnake.levels.adapt import turn_starts_from_walls
from glsnake.levels.errors import Excerpt
from glsnake.levels.text import (
    LevelFile,
    check_size,
    clean_name,
    comments_of,
    is_comment,
    lines_of,
    name_from_file,
)
from glsnake.rules.geometry import MIN_SIDE, Cell, Direction, Edges
from glsnake.rules.level import Level, Start

EXTENSION = ".nsnake"
WALL, HEAD = "#", "@"


def parse(text: str, source: str) -> LevelFile:
    """Read a level. Its author, date and comment become comments, so that credit is kept."""
    lines = [line for line in lines_of(text, source) if not is_comment(line.text)]
    start = _find("start", lines, 0, Excerpt(source))
    end = _find("end", lines, start, lines[-1])
    metadata = _metadata(lines[:start] + lines[end:])
    rows = _rows(lines[start + 1 : end])
    width = len(rows[0].text) if rows else 0
    height = len(rows)
    check_size(width, height, rows[0] if rows else lines[start])

    floor = _floor(rows, width)
    walls = frozenset(product(range(width), range(height))).difference(floor)
    drawn = _drawn_head(rows, width)
    head = _nearest(drawn, floor, rows[0])
    name = clean_name(metadata.pop("name", "")) or name_from_file(source)
    level, notes = turn_starts_from_walls(
        Level(name, width, height, walls, (Start(head, Direction.RIGHT),), edges=Edges.SOLID)
    )
    if head != drawn:
        (old_x, old_y), (x, y) = drawn, head
        notes.insert(0, f"the start at {old_x},{old_y} was in a wall, so it is at {x},{y}")
    credits = [f"{key}: {value}" for key, value in metadata.items()]
    return LevelFile(level, (*comments_of(text), *credits), tuple(notes), imported=True)


def with_edges(level: Level, edges: Edges) -> Level:
    """In nSnake's teleport mode the outer ring leads to the far side, so it is cut off here."""
    if edges == Edges.SOLID:
        return level
    # A field that would get too small keeps the ring, as floor.
    left = 1 if level.width - 2 >= MIN_SIDE else 0
    top = 1 if level.height - 2 >= MIN_SIDE else 0
    rows = range(1, level.height - 1)
    if edges == Edges.SIDES:
        top = 0
        rows = range(level.height)
    width, height = level.width - 2 * left, level.height - 2 * top
    walls = {(x - left, y - top) for x, y in level.walls if 0 < x < level.width - 1 and y in rows}
    if edges == Edges.SIDES:
        walls |= {(x, y) for x in range(width) for y in (0, height - 1)}
    starts = tuple(Start((x - left, y - top), heading) for (x, y), heading in level.starts)
    return Level(level.name, width, height, frozenset(walls), starts, edges=Edges(edges))


def _find(word: str, lines: list[Excerpt], first: int, where: Excerpt) -> int:
    for index in range(first, len(lines)):
        if lines[index].text.strip().lower() == word:
            return index
    raise where.error(f"there is no '{word}' line", "put the grid between 'start' and 'end' lines")


def _metadata(lines: list[Excerpt]) -> dict[str, str]:
    """The `key = value` lines."""
    metadata = {}
    for line in lines:
        key, _, value = line.text.partition("=")
        if value.strip():
            metadata[key.strip().lower()] = value.strip()
    return metadata


def _floor(rows: list[Excerpt], width: int) -> list[Cell]:
    """In reading order. The outer ring is wall, whether it is drawn or not."""
    floor: list[Cell] = []
    for y in range(1, len(rows) - 1):
        text = rows[y].text.ljust(width)
        floor += [(x, y) for x in range(1, width - 1) if text[x] != WALL]
    return floor


def _drawn_head(rows: list[Excerpt], width: int) -> Cell:
    """The last one, if there are several; the top left cell of the floor if there is none."""
    for y in reversed(range(len(rows))):
        x = rows[y].text.rfind(HEAD, 0, width)
        if x >= 0:
            return x, y
    return 1, 1


def _rows(lines: list[Excerpt]) -> list[Excerpt]:
    """Where the left wall is drawn, a blank line is stray. Where it is not, it is floor."""
    filled = [line for line in lines if line.text]
    if not any(line.text.startswith(" ") for line in filled):
        return filled
    return [line for line in lines if filled[0].line <= line.line <= filled[-1].line]


def _nearest(cell: Cell, floor: list[Cell], where: Excerpt) -> Cell:
    if not floor:
        raise where.error("the grid is all wall", "leave some spaces for floor")
    if cell in floor:
        return cell
    return min(floor, key=lambda other: abs(other[0] - cell[0]) + abs(other[1] - cell[1]))
