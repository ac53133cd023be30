"""Changes to a level. Each returns a new level in which no two things share a cell."""

from collections.abc import Set
from dataclasses import replace

from glsnake.levels.text import MAX_PORTALS, MAX_STARTS
from glsnake.rules.geometry import Cell
from glsnake.rules.level import Level, Portal, Start


class NoRoomError(Exception):
    """The change cannot be made. The message fits the hint."""


def portal_cells(level: Level) -> set[Cell]:
    return {cell for portal in level.portals for cell in portal.cells()}


def occupied(level: Level) -> set[Cell]:
    """The cells of starts and portals."""
    return portal_cells(level) | {start.cell for start in level.starts}


def add_walls(level: Level, cells: Set[Cell]) -> Level:
    """Walls go round starts and portals, so that a careless line destroys nothing."""
    return replace(level, walls=level.walls.union(cells - occupied(level)))


def erase(level: Level, cells: Set[Cell]) -> Level:
    """Make the cells floor. A portal that loses one end keeps the other, to be paired again."""
    return replace(
        level,
        walls=level.walls.difference(cells),
        starts=tuple(start for start in level.starts if start.cell not in cells),
        portals=tuple(left for portal in level.portals if (left := _remains(portal, cells))),
    )


def resize(level: Level, size: tuple[int, int], shift: Cell) -> Level:
    """Move everything onto a field of another size. What falls outside it is erased."""

    def moved(cell: Cell) -> Cell:
        return cell[0] + shift[0], cell[1] + shift[1]

    def is_outside(cell: Cell) -> bool:
        x, y = moved(cell)
        return not (0 <= x < size[0] and 0 <= y < size[1])

    exits = {portal.exit for portal in level.portals if portal.exit}
    kept = erase(level, set(filter(is_outside, level.walls | occupied(level) | exits)))
    return replace(
        kept,
        width=size[0],
        height=size[1],
        walls=frozenset(map(moved, kept.walls)),
        starts=tuple(start._replace(cell=moved(start.cell)) for start in kept.starts),
        portals=tuple(
            portal._replace(
                entrance=moved(portal.entrance), exit=portal.exit and moved(portal.exit)
            )
            for portal in kept.portals
        ),
    )


def _remains(portal: Portal, erased: Set[Cell]) -> Portal | None:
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
    starts = {old.cell: old for old in level.starts} | {start.cell: start}
    if len(starts) > MAX_STARTS:
        raise NoRoomError(f"A level has {MAX_STARTS} starts at most")
    return replace(level, walls=level.walls - {start.cell}, starts=tuple(starts.values()))


def unpaired(level: Level) -> Portal | None:
    """The portal that the next portal end will complete."""
    return next((portal for portal in reversed(level.portals) if portal.exit is None), None)


def next_end(level: Level, cell: Cell, size: tuple[int, int]) -> set[Cell]:
    """The cells that the next portal end would take, moved in from the edge to fit."""
    if waiting := unpaired(level):
        size = (1, 1) if waiting.one_way else (waiting.width, waiting.height)
    corner = min(cell[0], level.width - size[0]), min(cell[1], level.height - size[1])
    return set(Portal(corner, None, *size).cells())


def put_portal_end(level: Level, cell: Cell, size: tuple[int, int], one_way: bool) -> Level:
    """Complete the unpaired portal if there is one, or else begin one of this size and kind."""
    cells, portals = next_end(level, cell, size), list(level.portals)
    if not cells.isdisjoint(occupied(level)):
        raise NoRoomError("A start or a portal is in the way")
    if waiting := unpaired(level):
        portals[portals.index(waiting)] = waiting._replace(exit=min(cells))
    elif len(portals) < MAX_PORTALS:
        portals.append(Portal(min(cells), None, *size, one_way=one_way))
    else:
        raise NoRoomError(f"A level has {MAX_PORTALS} portals at most")
    return replace(level, walls=level.walls - cells, portals=tuple(portals))
