"""The pictures on the home screen's cards: little scenes, made of the game's own tiles."""

from collections.abc import Iterator
from typing import NamedTuple

from glsnake.art.thing import MissingPartError
from glsnake.art.tiles import STEPS, WALL, Tile, joins, piece
from glsnake.field.twists.crates import CRATE, PLATE
from glsnake.field.twists.dizzy import TOADSTOOL
from glsnake.field.twists.keys import KEY
from glsnake.field.twists.mines import MINE
from glsnake.field.twists.puzzle import EXIT
from glsnake.field.twists.wings import WINGED
from glsnake.rules.geometry import Cell, Direction, Edges
from glsnake.ui.canvas import Canvas

COLUMNS, ROWS = 6, 4


class Picture(NamedTuple):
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
    "w": WINGED.tile,
    "k": Tile(KEY.name),
    "c": Tile(CRATE.name),
    "_": Tile(PLATE.name),
    "E": EXIT.tile,
    "m": Tile(MINE.name),
    "z": Tile(TOADSTOOL.name),
    "O": Tile("portal", "portal0"),
    "C": Tile("icon", text="calendar"),
    "G": Tile("icon", text="gold"),
    "F": Tile("icon", text="flag"),
    "T": Tile("icon", text="clock"),
    "K": Tile("icon", text="crown"),
}
PICTURES = {
    "meadow": Picture("...... ....a. ...... ......", ("0 1 ddrruur gape",)),
    "puzzles": Picture("##a### #.k.#E ...c._ ..####", ("0 3 urr head",), "temple"),
    "daily": Picture("...... .C..G. .....a ......", ("0 3 rrrur head",), "sea"),
    "campaign": Picture("###.F# #....# ...#.# ...#.O", ("0 3 rurur head",), "temple"),
    "twists": Picture("w...k. ..m..c ...... ....z.", ("0 2 drrur woozy",), "stars"),
    "sprint": Picture(".T...F ...... ...aaa ......", ("0 3 urr gape",), "sea"),
    "brawl": Picture(
        "...... ...K.. ...... ......", ("0 0 ddrr head", "5 3 uuull head", "0 3 rrrr dead")
    ),
    "classic": Picture("a...a. ...... ...... .a...a", ("0 2 rrur tongue",)),
    "zen": Picture("...... ...... ...... .....a", ("5 1 ulllldddrrruul blink",), "sea"),
    "retro": Picture("...... ....a. ...... ......", ("3 0 lllddrrr head",)),
    "burrow": Picture("##a### ...... #.##.# #.##.O", ("1 3 uurrr head",), "temple"),
    "arcade": Picture("b..t.d .....s ...... ....p.", ("0 3 rruur gape",), "stars"),
}
_WAYS = dict(zip("urdl", Direction, strict=True))


def picture_named(name: str) -> Picture:
    if name not in PICTURES:
        raise MissingPartError(name, "picture for its card", "glsnake/field/pictures.py")
    return PICTURES[name]


def picture_tiles(name: str) -> Iterator[tuple[Cell, Tile]]:
    """What lies on the floor, in drawing order."""
    picture = picture_named(name)
    rows = picture.field.split()
    letters = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    walls = {cell for cell, letter in letters.items() if letter == "#"}
    yield from ((cell, WALL._replace(joins=joins(cell, walls))) for cell in walls)
    yield from ((cell, _THINGS[letter]) for cell, letter in letters.items() if letter in _THINGS)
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


def model_snake(ink: str) -> Canvas:
    """A short snake, to show a colour or a pattern on."""
    canvas = Canvas(4, 2, Edges.SOLID)
    up, right, down, left = Direction
    canvas[4] = piece(ink, down, up, tail=0)
    canvas[0] = piece(ink, down, right, tail=STEPS)
    canvas[1] = canvas[2] = piece(ink, left, right)
    canvas[3] = Tile("head", ink, right, (left,))
    return canvas
