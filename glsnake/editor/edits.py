"""Changes to a level. Each returns a new level in which no two things share a cell."""

from collections.abc import Set
from dataclasses import replace

from glsnake.editor import puzzle_parts
from glsnake.levels.text import MAX_PORTALS, MAX_STARTS
from glsnake.rules.geometry import Cell
from glsnake.rules.level import Level, Portal, Start


class NoRoomError(Exception):
    """The change cannot be made. The message is short enough for the hint line."""


def portal_cells(level: Level) -> set[Cell]:
    return {cell for portal in level.portals for cell in portal.cells()}


def occupied(level: Level) -> set[Cell]:
    """The cells of starts and portals, and of a puzzle's snake and pieces."""
    starts = {start.cell for start in level.starts}
    return portal_cells(level) | starts | puzzle_parts.cells(level)


def add_walls(level: Level, cells: Set[Cell]) -> Level:
    """Walls go round all other things, so that a careless line destroys nothing."""
    return replace(level, walls=level.walls.union(cells - occupied(level)))


def erase(level: Level, cells: Set[Cell]) -> Level:
    """Make the cells floor. A portal that loses one end keeps the other, to be paired again."""
    level = puzzle_parts.erase(level, cells)
    portals = [_erase_from_portal(portal, cells) for portal in level.portals]
    return replace(
        level,
        walls=level.walls.difference(cells),
        starts=tuple(start for start in level.starts if start.cell not in cells),
        portals=tuple(portal for portal in portals if portal is not None),
    )


def resize(level: Level, size: tuple[int, int], shift: Cell) -> Level:
    """Move everything onto a field of another size. What falls outside it is erased."""
    width, height = size

    def moved(cell: Cell) -> Cell:
        return cell[0] + shift[0], cell[1] + shift[1]

    def moved_portal(portal: Portal) -> Portal:
        new_exit = None if portal.exit is None else moved(portal.exit)
        return portal._replace(entrance=moved(portal.entrance), exit=new_exit)

    def is_outside(cell: Cell) -> bool:
        x, y = moved(cell)
        return not (0 <= x < width and 0 <= y < height)

    exits = {portal.exit for portal in level.portals if portal.exit}
    used = level.walls | occupied(level) | exits
    kept = erase(level, {cell for cell in used if is_outside(cell)})
    return replace(
        kept,
        width=width,
        height=height,
        walls=frozenset(map(moved, kept.walls)),
        starts=tuple(start._replace(cell=moved(start.cell)) for start in kept.starts),
        portals=tuple(map(moved_portal, kept.portals)),
        puzzle=kept.puzzle and puzzle_parts.moved(kept.puzzle, moved),
    )


def _erase_from_portal(portal: Portal, erased: Set[Cell]) -> Portal | None:
    """What is left of a portal: all of it, one end, or nothing."""
    kept = [at for at in portal.mouths() if erased.isdisjoint(portal.mouth(at))]
    if not kept:
        return None
    if kept != portal.mouths() or (portal.one_way and portal.exit in erased):
        return portal._replace(entrance=kept[0], exit=None)
    return portal


def put_start(level: Level, start: Start) -> Level:
    """Add a start. One that is there already is turned, and keeps its number."""
    if start.cell in portal_cells(level):
        raise NoRoomError("A portal is in the way")
    starts = {old.cell: old for old in level.starts}
    starts[start.cell] = start
    if len(starts) > MAX_STARTS:
        raise NoRoomError(f"A level has {MAX_STARTS} starts at most")
    return replace(level, walls=level.walls - {start.cell}, starts=tuple(starts.values()))


def unpaired(level: Level) -> Portal | None:
    """The portal that the next portal end will complete."""
    for portal in reversed(level.portals):
        if portal.exit is None:
            return portal
    return None


def next_end(level: Level, cell: Cell, size: tuple[int, int]) -> set[Cell]:
    """The cells that the next portal end would take, moved in from the edge to fit."""
    if waiting := unpaired(level):
        size = (1, 1) if waiting.one_way else (waiting.width, waiting.height)
    x, y = cell
    width, height = size
    corner = min(x, level.width - width), min(y, level.height - height)
    return set(Portal(corner, None, width, height).cells())


def put_portal_end(level: Level, cell: Cell, size: tuple[int, int], one_way: bool) -> Level:
    """Complete the unpaired portal if there is one, or else begin one of this size and kind."""
    cells = next_end(level, cell, size)
    corner = min(cells)
    portals = list(level.portals)
    if not cells.isdisjoint(occupied(level)):
        obstacle = "Something" if level.puzzle else "A start or a portal"
        raise NoRoomError(f"{obstacle} is in the way")
    if waiting := unpaired(level):
        portals[portals.index(waiting)] = waiting._replace(exit=corner)
    elif len(portals) < MAX_PORTALS:
        portals.append(Portal(corner, None, *size, one_way=one_way))
    else:
        raise NoRoomError(f"A level has {MAX_PORTALS} portals at most")
    return replace(level, walls=level.walls - cells, portals=tuple(portals))
