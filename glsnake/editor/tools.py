"""The tools as a table: what each does to a level between two cells, and shows beforehand."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from glsnake.art.tiles import WALL, Tile, joins
from glsnake.editor import edits
from glsnake.editor.shapes import MIRRORS, block, box, line, mirrored
from glsnake.rules.geometry import DIRECTIONS, Cell, Direction
from glsnake.rules.level import Level, Start

PORTAL_SIZES = ((1, 1), (2, 2), (3, 3), (1, 2), (1, 3), (2, 1), (3, 1))
RUBBED_OUT = Tile("dot", "danger")
REFLECTION = Tile("dot", "accent")


@dataclass
class Brush:
    """The choices that last from one stroke to the next, whatever the tool."""

    mirror: str = "off"
    portal_size: tuple[int, int] = PORTAL_SIZES[0]


class Stroke(NamedTuple):
    """One use of a tool, from the cell where it began to the cell where it ends."""

    level: Level
    brush: Brush
    start: Cell
    end: Cell

    def cells(self, shape: "Shape") -> set[Cell]:
        return mirrored(shape(self.start, self.end), self.brush.mirror, self.level)


Shape = Callable[[Cell, Cell], set[Cell]]
Sketch = dict[Cell, Tile]


class Tool(NamedTuple):
    """One way to change a level, and the words for it."""

    name: str
    verb: str
    """What Space does, for the hint."""
    about: str
    apply: Callable[[Stroke], Level]
    sketch: Callable[[Stroke], Sketch]
    shape: Shape | None = None
    """What it spans from an anchor to the cursor; None for a tool that needs one cell."""


def _build(shape: Shape, stroke: Stroke) -> Level:
    return edits.add_walls(stroke.level, stroke.cells(shape))


def rub_out(shape: Shape, stroke: Stroke) -> Level:
    return edits.erase(stroke.level, stroke.cells(shape))


def outline(shape: Shape, tile: Tile, stroke: Stroke) -> Sketch:
    # A block shows as its rim, which stays quick to drag on the largest field.
    return dict.fromkeys(stroke.cells(box if shape is block else shape), tile)


def _reflections(stroke: Stroke) -> Sketch:
    """Where the mirror will repeat what is drawn at the cursor."""
    return dict.fromkeys(stroke.cells(line) - {stroke.end}, REFLECTION)


def _heading(stroke: Stroke) -> Direction:
    """Along a drag; else a quarter turn on from the start that is there; else inwards."""
    level, _, (x, y), end = stroke
    dx, dy = end[0] - x, end[1] - y
    if dx or dy:
        return max(DIRECTIONS, key=lambda way: way.delta[0] * dx + way.delta[1] * dy)
    if old := dict(level.starts).get(end):
        return DIRECTIONS[(DIRECTIONS.index(old) + 1) % len(DIRECTIONS)]
    return Direction.RIGHT if 2 * x < level.width else Direction.LEFT


def _starts(stroke: Stroke) -> list[Start]:
    first = Start(stroke.start, _heading(stroke))
    starts = {first.cell: first}
    for flip in MIRRORS[stroke.brush.mirror]:
        image = flip.start(first, stroke.level)
        starts.setdefault(image.cell, image)
    return list(starts.values())


def _put_starts(stroke: Stroke) -> Level:
    level = stroke.level
    for start in _starts(stroke):
        level = edits.put_start(level, start)
    return level


def _sketch_starts(stroke: Stroke) -> Sketch:
    if stroke.start == stroke.end and stroke.end in dict(stroke.level.starts):
        return {}
    return {cell: Tile("start", "dim", heading) for cell, heading in _starts(stroke)}


def _put_portal(one_way: bool, stroke: Stroke) -> Level:
    return edits.put_portal_end(stroke.level, stroke.end, stroke.brush.portal_size, one_way)


def _sketch_portal(stroke: Stroke) -> Sketch:
    cells = edits.next_end(stroke.level, stroke.end, stroke.brush.portal_size)
    waiting = edits.unpaired(stroke.level)
    if not cells.isdisjoint(edits.occupied(stroke.level)):
        return {}
    shape = "exit" if waiting and waiting.one_way else "portal"
    return {cell: Tile(shape, "dim", joins=joins(cell, cells)) for cell in cells}


def _wall_tool(name: str, about: str, shape: Shape) -> Tool:
    sketch = partial(outline, shape, WALL._replace(ink="accent"))
    return Tool(name, "begins", about, partial(_build, shape), sketch, shape)


PEN = Tool("Pen", "draws", "Walls, a cell at a time.", partial(_build, line), _reflections)
START = Tool(
    "Start", "places", "Where a snake begins. Again turns it.", _put_starts, _sketch_starts
)
PORTAL = Tool(
    "Portal", "places", "Two ends that lead to each other.",
    partial(_put_portal, False), _sketch_portal,
)  # fmt: skip
ONE_WAY = Tool(
    "One-way", "places", "A portal, then the cell it leads to.",
    partial(_put_portal, True), _sketch_portal,
)  # fmt: skip
TOOLS = (
    PEN,
    _wall_tool("Line", "A wall from one cell to another.", line),
    _wall_tool("Box", "A hollow rectangle of wall.", box),
    _wall_tool("Block", "A filled rectangle of wall.", block),
    START,
    PORTAL,
    ONE_WAY,
    Tool(
        "Eraser", "begins", "Clears a rectangle.",
        partial(rub_out, block), partial(outline, block, RUBBED_OUT), block,
    ),
)  # fmt: skip
