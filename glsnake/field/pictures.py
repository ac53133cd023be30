"""The pictures on the home screen's cards: little scenes, made of the game's own tiles."""

from collections.abc import Iterator
from typing import NamedTuple

from glsnake.art.thing import MissingPartError
from glsnake.art.tiles import STEPS, WALL, Tile, joins, piece
from glsnake.field.twists.crates import CRATE, PLATE
from glsnake.field.twists.keys import KEY
from glsnake.field.twists.puzzle import EXIT
from glsnake.rules.geometry import Cell, Direction, Edges
from glsnake.ui.canvas import Canvas

COLUMNS, ROWS = 6, 4


class Picture(NamedTuple):
    """A scene of COLUMNS by ROWS cells."""

    field: str
    """Its rows, in the letters of _THINGS, with ``#`` for a wall and a digit for an icon."""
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
    "k": Tile(KEY.name),
    "c": Tile(CRATE.name),
    "_": Tile(PLATE.name),
    "E": EXIT.tile,
    "O": Tile("portal", "portal0"),
    "K": Tile("icon", text="crown"),
}
PICTURES = {
    "meadow": Picture("...... ....a. ...... ......", ("0 1 ddrruur gape",)),
    "puzzles": Picture("##a### #.k.#E ...c._ ..####", ("0 3 urr head",), "temple"),
    "daily": Picture(".1.2.3 ...... .....a ......", ("0 3 rrrur head",)),
    "campaign": Picture("###.a# #....# ...#.# ...#.O", ("0 3 rurur head",), "dusk"),
    "brawl": Picture(
        "...... ...K.. ...... ......", ("0 0 ddrr head", "5 3 uuull head", "0 3 rrrr dead")
    ),
    "classic": Picture("a...a. ...... ...... .a...a", ("0 2 rrur tongue",)),
    "zen": Picture("...... ...... ...... .....a", ("5 1 ulllldddrrruul blink",), "sea"),
    "retro": Picture("...... ....a. ...... ......", ("3 0 lllddrrr head",)),
    "burrow": Picture("...... .....a ...... ......", ("0 0 dddrruurr gape",), "temple"),
    "arcade": Picture("b..t.d .....s ...... ....p.", ("0 3 rruur gape",), "stars"),
}
_WAYS = dict(zip("urdl", Direction, strict=True))


def picture_named(name: str) -> Picture:
    if name not in PICTURES:
        raise MissingPartError(name, "picture for its card", "glsnake/field/pictures.py")
    return PICTURES[name]


def scenery_of(words: str) -> str:
    return picture_named(words.split()[0]).scenery


def picture_tiles(words: str) -> Iterator[tuple[Cell, Tile]]:
    """What lies on the floor, in drawing order, given a picture's name and those of its icons."""
    name, *icons = words.split()
    picture = picture_named(name)
    things = _THINGS | {str(n): Tile("icon", text=icon) for n, icon in enumerate(icons, 1)}
    rows = picture.field.split()
    letters = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    walls = {cell for cell, letter in letters.items() if letter == "#"}
    yield from ((cell, WALL._replace(joins=joins(cell, walls))) for cell in walls)
    yield from ((cell, things[letter]) for cell, letter in letters.items() if letter in things)
    for seat, snake in enumerate(picture.snakes):
        yield from _snake_tiles(snake, f"snake{seat}")


def _snake_tiles(snake: str, ink: str) -> Iterator[tuple[Cell, Tile]]:
    column, row, steps, face = snake.split()
    x, y = int(column), int(row)
    ways = [_WAYS[step] for step in steps]
    came = ways[0]
    for from_tail, goes in enumerate(ways):
        yield (x, y), piece(ink, came.opposite, goes, tail=from_tail * STEPS)
        x, y, came = x + goes.delta[0], y + goes.delta[1], goes
    yield (x, y), piece(ink, came.opposite, came, head=0, tail=len(ways) * STEPS)
    yield (x, y), Tile(face, ink, came, (came.opposite,))


def model_snake(columns: int = 13, ink: str = "snake0") -> Canvas:
    """The player's snake, to show its colour or a pattern on."""
    canvas = Canvas(columns, 2, Edges.SOLID)
    up, right, down, left = Direction
    canvas[columns] = piece(ink, down, up, tail=0)
    canvas[0] = piece(ink, down, right, tail=STEPS)
    for square in range(1, columns - 1):
        canvas[square] = piece(ink, left, right)
    canvas[columns - 1] = Tile("head", ink, right, (left,))
    return canvas
