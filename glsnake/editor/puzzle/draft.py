"""A puzzle as it is edited: what it begins as, and its par and twists."""

from dataclasses import replace

from glsnake.rules.geometry import Direction
from glsnake.rules.level import Level, Puzzle, Start
from glsnake.rules.puzzle.gravity import GRAVITY
from glsnake.rules.puzzle.pieces import APPLE, EXIT

NEW_PUZZLE = Level(
    "My puzzle",
    width=9,
    height=7,
    walls=frozenset((x, 5) for x in range(1, 5)),
    starts=(Start((3, 4), Direction.RIGHT),),
    puzzle=Puzzle(frozenset({((5, 3), APPLE), ((7, 4), EXIT)}), body=((2, 4), (1, 4))),
)
"""It can be solved as it is, with any twist. The wall is there to stand on, under gravity."""


def with_par(level: Level, par: int | None) -> Level:
    assert level.puzzle
    return replace(level, puzzle=replace(level.puzzle, par=par))


def twists_of(level: Level) -> tuple[str, ...]:
    assert level.puzzle
    return level.puzzle.twists


def toggle_twist(level: Level, name: str) -> Level:
    """Gravity goes with no other twist and no wrapping edge, so the newer choice wins."""
    assert level.puzzle
    twists, edges = set(level.puzzle.twists), level.edges
    if name in twists:
        twists.remove(name)
    elif name == GRAVITY:
        twists, edges = {GRAVITY}, None
    else:
        twists = twists - {GRAVITY} | {name}
    return replace(level, edges=edges, puzzle=replace(level.puzzle, twists=tuple(sorted(twists))))
