"""What a tile looks like in characters."""

from functools import lru_cache

from glsnake.art.tiles import HEADS, SNAKE_SHAPES, Tile
from glsnake.rules.geometry import Direction
from glsnake.terminal.colours import LIT
from glsnake.terminal.sheet import Look, Style

CRASH = "crash"
CURSOR = "cursor"
"""Shapes that stand for markers."""

# By facing: up, right, down, left.
_FACING = {
    "head": ("''", " :", "..", ": "),
    "gulp": ("\\/", ":<", "/\\", ">:"),
    "dead": ("xx",) * 4,
    "start": ("/\\", "->", "\\/", "<-"),
}
_TAPERED_TAIL = ("▜▘", "▂▄", "▟▖", "▄▂")
_SKINS = {
    "snake0": "[]",
    "snake1": "oo",
    "snake2": "||",
    "snake3": "//",
    "snake4": "==",
    "snake5": "++",
}
# The first snake is slim, so that lanes side by side keep a gap. By (joins above, joins right).
_SLIM_BODY = {(False, False): "▆▖", (False, True): "▆▆", (True, False): "█▌", (True, True): "██"}

# On a rich terminal, and on any other.
_STILL = {
    "floor": ("  ", "  "),
    "wall": ("▇▇", "##"),
    "portal": ("▒▒", "{}"),
    "dot": ("╺╸", ". "),
    "ghost": ("▓▓", "::"),
    "apple": ("▝ ", "()"),
    "bonus": ("$$", "$$"),
    "poison": ("><", "><"),
    "shrink": ("--", "--"),
    "slow": ("zz", "zz"),
    "double": ("x2", "x2"),
    CRASH: ("XX", "XX"),
    CURSOR: ("[]", "[]"),
}
FOODS = frozenset({"apple", "bonus", "poison", "shrink", "slow", "double"})

# For a cell that is half a character: its mark in the upper half, and in the lower.
_HALF_MARKS = {CRASH: "XX", CURSOR: "^v", "head": "Pb", "poison": "^x", "food": "*o"}
# By which halves are filled: neither, the lower, the upper, both.
_HALF_BLOCKS = {True: " ▄▀█", False: " .':"}


@lru_cache(maxsize=4096)
def whole(tile: Tile, paper: str, look: Look, flat: bool = False) -> tuple[str, Style]:
    """A cell as two characters."""
    if tile.problem:
        return "!!", Style("danger", paper, solid=True, bold=True)
    if tile.shape in SNAKE_SHAPES and tile.ink in _SKINS:
        return _snake(tile, paper, look, flat)
    if tile.shape == "start":
        return _FACING["start"][tile.facing - 1], Style(tile.ink, paper, bold=True)
    if flat and look.rich and tile.shape in ("wall", "apple"):
        return "██", Style(tile.ink, paper)
    text = _STILL["ghost" if tile.shape in SNAKE_SHAPES else tile.shape][not look.rich]
    if tile.gauge:
        text = text[0] + str(tile.gauge)
    if tile.shape in FOODS:
        paper = "leaf" if look.rich and tile.shape == "apple" else paper
        return text, Style(tile.ink, paper, solid=look.rich, bold=True)
    return text, Style(tile.ink, paper, solid=tile.shape in (CRASH, CURSOR))


def _snake(tile: Tile, paper: str, look: Look, flat: bool) -> tuple[str, Style]:
    if tile.shape in HEADS:
        ink = tile.ink + LIT if look.rich and not flat else tile.ink
        return _FACING[tile.shape][tile.facing - 1], Style(ink, paper, solid=True)
    if tile.ink != "snake0" or not look.rich:
        return _SKINS[tile.ink], Style(tile.ink, paper, solid=True)
    if flat:
        return "██", Style(tile.ink, paper)
    if tile.shape == "tail":
        return _TAPERED_TAIL[tile.facing - 1], Style(tile.ink, paper)
    joins = Direction.UP in tile.links, Direction.RIGHT in tile.links
    return _SLIM_BODY[joins], Style(tile.ink, paper)


@lru_cache(maxsize=4096)
def halves(upper: Tile, lower: Tile, look: Look) -> tuple[str, Style]:
    """Two cells, one above the other, as one character."""
    coloured = look.unicode and look.colours > 0
    inks = _half_ink(upper), _half_ink(lower)
    for kind in (CRASH, "poison") if coloured else _HALF_MARKS:
        for half, tile in enumerate((upper, lower)):
            if kind == _kind(tile):
                return _HALF_MARKS[kind][half], Style(inks[half], "floor", kind == CRASH, True)
    if coloured:
        return " " if inks[0] == inks[1] else "▄", Style(ink=inks[1], paper=inks[0])
    above, below = (t.shape not in ("floor", "dot") and t.ink != "ghost" for t in (upper, lower))
    return _HALF_BLOCKS[look.unicode][2 * above + below], Style(inks[not above], "floor")


def _half_ink(tile: Tile) -> str:
    return "danger" if tile.problem else tile.ink + LIT if tile.shape in HEADS else tile.ink


def _kind(tile: Tile) -> str:
    if tile.shape in HEADS or tile.shape == "start":
        return "head"
    return "food" if tile.shape in FOODS - {"poison"} else tile.shape
