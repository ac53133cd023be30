"""The pictures on the home screen's cards: little scenes, made of the game's own tiles."""

from collections.abc import Iterator
from typing import NamedTuple

from glsnake.art.decor import Decor
from glsnake.art.tiles import FAR, STEPS, WALL, Tile, joins, piece
from glsnake.rules.geometry import Cell, Direction

COLUMNS, ROWS = 6, 4


class Vignette(NamedTuple):
    """A scene of COLUMNS by ROWS cells."""

    field: str
    """Its rows, in the letters of _THINGS, with ``#`` for a wall."""
    snakes: tuple[str, ...]
    """Each is its tail's column and row, the steps to its head, and its face."""
    scenery: str = "garden"


_THINGS = {
    "a": Tile("apple", "apple"),
    "b": Tile("bonus", "bonus"),
    "s": Tile("shrink", "shrink"),
    "t": Tile("slow", "slow"),
    "d": Tile("double", "double"),
    "p": Tile("poison", "poison"),
    "w": Tile("winged", "apple"),
    "k": Tile("key"),
    "c": Tile("crate"),
    "m": Tile("mine"),
    "z": Tile("toadstool"),
    "O": Tile("portal", "portal0"),
    "C": Tile("icon", text="calendar"),
    "G": Tile("icon", text="gold"),
    "F": Tile("icon", text="flag"),
    "T": Tile("icon", text="clock"),
    "K": Tile("icon", text="crown"),
}
PICTURES = {
    "meadow": Vignette("...... ....a. ...... ......", ("0 1 ddrruur gape",)),
    "daily": Vignette("...... .C..G. .....a ......", ("0 3 rrrur head",), "sea"),
    "campaign": Vignette("###.F# #....# ...#.# ...#.O", ("0 3 rurur head",), "temple"),
    "twists": Vignette("w...k. ..m..c ...... ....z.", ("0 2 drrur woozy",), "stars"),
    "sprint": Vignette(".T...F ...... ...aaa ......", ("0 3 urr gape",), "sea"),
    "arena": Vignette(
        "...... ...K.. ...... ......", ("0 0 ddrr head", "5 3 uuull head", "0 3 rrrr dead")
    ),
    "classic": Vignette("a...a. ...... ...... .a...a", ("0 2 rrur tongue",)),
    "zen": Vignette("...... ...... ...... .....a", ("5 1 ulllldddrrruul blink",), "sea"),
    "retro": Vignette("...... ....a. ...... ......", ("3 0 lllddrrr head",)),
    "burrow": Vignette("##a### ...... #.##.# #.##.O", ("1 3 uurrr head",), "temple"),
    "arcade": Vignette("b..t.d .....s ...... ....p.", ("0 3 rruur gape",), "stars"),
}
_WAYS = dict(zip("urdl", Direction, strict=True))


def setting(name: str, decor: Decor) -> Decor:
    return decor._replace(scenery=PICTURES[name].scenery)


def tiles(name: str) -> Iterator[tuple[Cell, Tile]]:
    """What lies on the floor, in drawing order."""
    scene = PICTURES[name]
    rows = scene.field.split()
    letters = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    walls = {cell for cell, letter in letters.items() if letter == "#"}
    yield from ((cell, WALL._replace(joins=joins(cell, walls))) for cell in walls)
    yield from ((cell, _THINGS[letter]) for cell, letter in letters.items() if letter in _THINGS)
    for seat, snake in enumerate(scene.snakes):
        column, row, steps, face = snake.split()
        x, y, ink = int(column), int(row), f"snake{seat}"
        ways = [_WAYS[step] for step in steps]
        for n, (came, goes) in enumerate(zip([ways[0], *ways], [*ways, ways[-1]], strict=True)):
            x, y = (x + came.delta[0], y + came.delta[1]) if n else (x, y)
            head = 0 if n == len(ways) else FAR
            yield (x, y), piece(ink, came.opposite, goes, head, n * STEPS)
        yield (x, y), Tile(face, ink, ways[-1], (ways[-1].opposite,))
