"""What a cell or a sprite shows. `raster` turns it into pixels, and the terminal into glyphs."""

from collections.abc import Container
from typing import NamedTuple

from glsnake.rules.geometry import Cell, Direction

GAUGE_STEPS = 8
STEPS = 16
"""Distances along a snake are in sixteenths of a cell, whatever the size of the art."""
FAR = 2 * STEPS
"""An end or a bulge this far from a piece does not change it."""
HEADS = frozenset({"head", "blink", "tongue", "gape", "gulp", "dead", "woozy"})
SNAKE_SHAPES = HEADS | {"body", "tail"}


class Tile(NamedTuple):
    """What to draw, in any theme and at any size."""

    shape: str
    """A sprite's name."""
    ink: str = "text"
    """A colour's name in the theme. A snake's or a portal's names its pattern too."""
    facing: Direction = Direction.RIGHT
    links: tuple[Direction, ...] = ()
    """The sides on which a snake goes on: toward its tail, then toward its head."""
    gauge: int = 0
    """How much of its time a food has left, 1 to GAUGE_STEPS; 0 for no gauge."""
    problem: bool = False
    """Whether the editor has flagged the cell."""
    joins: int = 0
    """Which neighbours belong to the same wall or portal, as `joins` gives them."""
    frame: int = 0
    """Which picture, of a sprite that has several."""
    head: int = FAR
    tail: int = FAR
    bulge: int = FAR
    """How far the head is ahead of a piece's centre, the tail behind it, and a meal ahead."""
    gaze: Cell = (0, 0)
    """Where the eyes look, each of x and y from -1 to 1. At (0, 0) they look ahead."""
    text: str = ""
    """Which icon, frame, effect, picture or ornament; or what a heading or a number says."""


FLOOR = Tile("floor", "floor")
WALL = Tile("wall", "wall")
AROUND = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))


def joins(cell: Cell, alike: Container[Cell]) -> int:
    """Which neighbours of a cell are among the `alike`: bit n stands for AROUND[n]."""
    x, y = cell
    return sum(1 << bit for bit, (dx, dy) in enumerate(AROUND) if (x + dx, y + dy) in alike)


def piece(
    ink: str, rear: Direction, front: Direction, head: int = FAR, tail: int = FAR, bulge: int = FAR
) -> Tile:
    """A cell of a snake's body. Pieces that look the same are equal, so each is drawn only once."""
    return Tile(
        "body",
        ink,
        front,
        (rear, front),
        head=FAR if head >= STEPS else head,
        tail=min(tail, FAR),
        bulge=FAR if abs(bulge) > STEPS else bulge,
    )


def half_turned(tile: Tile) -> Tile:
    """A part of a snake as its mirror twin shows it."""
    links = tuple(link.opposite for link in tile.links)
    return tile._replace(facing=tile.facing.opposite, links=links)
