"""The editor's tools: what each does to a level, and the preview that it shows beforehand."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from glsnake.art.tiles import WALL, Tile, joins
from glsnake.editor import edits
from glsnake.editor.shapes import NO_MIRROR, Mirror, block, box, line, mirrored
from glsnake.rules.geometry import DIRECTIONS, Cell, Direction
from glsnake.rules.level import Level, Start

PORTAL_SIZES = ((1, 1), (2, 2), (3, 3), (1, 2), (1, 3), (2, 1), (3, 1))
ERASED = Tile("dot", "danger")
REFLECTION = Tile("dot", "accent")


@dataclass
class Brush:
    """The choices that last from one stroke to the next, whatever the tool."""

    mirror: Mirror = NO_MIRROR
    portal_size: tuple[int, int] = PORTAL_SIZES[0]


class Stroke(NamedTuple):
    """One use of a tool, from the cell where it began to the cell where it ends."""

    level: Level
    brush: Brush
    start: Cell
    end: Cell
    trail: tuple[Cell, ...] = ()
    """Every cell that the cursor has been on since the start."""

    def cells(self, shape: "Shape") -> set[Cell]:
        return mirrored(shape(self.start, self.end), self.brush.mirror, self.level)


Shape = Callable[[Cell, Cell], set[Cell]]
Preview = dict[Cell, Tile]


class Tool(NamedTuple):
    """One way to change a level, and the words for it."""

    name: str
    key: str
    icon: str
    hint: str
    about: str
    apply: Callable[[Stroke], Level]
    preview: Callable[[Stroke], Preview]
    shape: Shape | None = None
    """What it spans from an anchor to the cursor; None for a tool that needs one cell."""
    is_freehand: bool = False
    """Whether a drag changes the level as it goes, and not only when it ends."""
    follows_trail: bool = False
    """Whether it draws along the way that the cursor has taken."""
    drawn: Callable[[Level], Container[Cell]] = lambda level: ()
    """The cells where Space takes away what this tool has put."""

    @property
    def takes_two_presses(self) -> bool:
        return self.shape is not None or self.follows_trail


def _add_walls(shape: Shape, stroke: Stroke) -> Level:
    return edits.add_walls(stroke.level, stroke.cells(shape))


def erase(shape: Shape, stroke: Stroke) -> Level:
    return edits.erase(stroke.level, stroke.cells(shape))


def outline(shape: Shape, tile: Tile, stroke: Stroke) -> Preview:
    # A block shows as its rim, which stays quick to drag on the largest field.
    return dict.fromkeys(stroke.cells(box if shape is block else shape), tile)


def reflections(stroke: Stroke) -> Preview:
    """Where the mirror will repeat what is drawn at the cursor."""
    return dict.fromkeys(stroke.cells(line) - {stroke.end}, REFLECTION)


def _heading(stroke: Stroke) -> Direction:
    """A start faces along a drag. A click turns an old one, and faces a new one inwards."""
    x, y = stroke.start
    dx, dy = stroke.end[0] - x, stroke.end[1] - y
    if dx or dy:
        return max(DIRECTIONS, key=lambda way: way.delta[0] * dx + way.delta[1] * dy)
    if old := dict(stroke.level.starts).get(stroke.end):
        return DIRECTIONS[(DIRECTIONS.index(old) + 1) % len(DIRECTIONS)]
    return Direction.RIGHT if 2 * x < stroke.level.width else Direction.LEFT


def _starts(stroke: Stroke) -> list[Start]:
    first = Start(stroke.start, _heading(stroke))
    starts = {first.cell: first}
    for reflection in stroke.brush.mirror.reflections:
        image = reflection.start(first, stroke.level)
        starts.setdefault(image.cell, image)
    return list(starts.values())


def _put_starts(stroke: Stroke) -> Level:
    level = stroke.level
    for start in _starts(stroke):
        level = edits.put_start(level, start)
    return level


def _preview_starts(stroke: Stroke) -> Preview:
    if stroke.start == stroke.end and stroke.end in dict(stroke.level.starts):
        return {}
    return {cell: Tile("start", "dim", heading) for cell, heading in _starts(stroke)}


def _put_portal(stroke: Stroke, one_way: bool) -> Level:
    return edits.put_portal_end(stroke.level, stroke.end, stroke.brush.portal_size, one_way)


def _preview_portal(stroke: Stroke) -> Preview:
    cells = edits.next_end(stroke.level, stroke.end, stroke.brush.portal_size)
    waiting = edits.unpaired(stroke.level)
    if not cells.isdisjoint(edits.occupied(stroke.level)):
        return {}
    shape = "landing" if waiting and waiting.one_way else "portal"
    return {cell: Tile(shape, "dim", joins=joins(cell, cells)) for cell in cells}


def _wall_tool(name: str, key: str, about: str, shape: Shape) -> Tool:
    preview = partial(outline, shape, WALL._replace(ink="accent"))
    apply = partial(_add_walls, shape)
    return Tool(name, key, name.lower(), "{space} begins", about, apply, preview, shape)


PEN = Tool(
    name="Pen",
    key="1",
    icon="pen",
    hint="{space} draws",
    about="Walls, a cell at a time.",
    apply=partial(_add_walls, line),
    preview=reflections,
    is_freehand=True,
    drawn=lambda level: level.walls,
)
LINE = _wall_tool("Line", "2", "A wall from one cell to another.", line)
BOX = _wall_tool("Box", "3", "A hollow rectangle of wall.", box)
BLOCK = _wall_tool("Block", "4", "A filled rectangle of wall.", block)
START = Tool(
    name="Start",
    key="5",
    icon="start",
    hint="{space} places",
    about="Where a snake begins. Again turns it.",
    apply=_put_starts,
    preview=_preview_starts,
)
PORTAL = Tool(
    name="Portal",
    key="6",
    icon="portal",
    hint="{space} places",
    about="Two ends that lead to each other.",
    apply=partial(_put_portal, one_way=False),
    preview=_preview_portal,
)
ONE_WAY = Tool(
    name="One-way",
    key="7",
    icon="one-way",
    hint="{space} places",
    about="A portal, then the cell it leads to.",
    apply=partial(_put_portal, one_way=True),
    preview=_preview_portal,
)
ERASER = Tool(
    name="Eraser",
    key="8",
    icon="eraser",
    hint="{space} begins",
    about="Clears a rectangle.",
    apply=partial(erase, block),
    preview=partial(outline, block, ERASED),
    shape=block,
)
TOOLS = (PEN, LINE, BOX, BLOCK, START, PORTAL, ONE_WAY, ERASER)
PORTAL_TOOLS = (PORTAL, ONE_WAY)
