"""What a tile looks like in characters."""

from collections.abc import Sequence
from functools import lru_cache

from glsnake.art.themes import Theme
from glsnake.art.tiles import HEADS, SNAKE_SHAPES, Tile
from glsnake.rules.geometry import Direction
from glsnake.terminal.colours import LIT, is_light
from glsnake.terminal.sheet import Look, Style
from glsnake.ui.canvas import DARKNESS

CRASH = "crash"
CURSOR = "cursor"
"""Shapes that stand for markers."""

# By facing: up, right, down, left.
_FACING = {
    "head": ("''", " :", "..", ": "),
    "gulp": ("\\/", ":<", "/\\", ">:"),
    "woozy": ("@@",) * 4,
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
    "mirror": "][",
}
# A snake is slim, so that lanes side by side keep a gap. By (joins above, joins right).
_SLIM_BODY = {(False, False): "▆▖", (False, True): "▆▆", (True, False): "█▌", (True, True): "██"}

# On a rich terminal, and on any other.
_STILL = {
    "floor": ("  ", "  "),
    "wall": ("▇▇", "##"),
    "portal": ("{}", "{}"),
    "dot": ("╺╸", ". "),
    "ghost": ("▒▒", "::"),
    "apple": ("▝ ", "()"),
    "bonus": ("$$", "$$"),
    "poison": ("><", "><"),
    "shrink": ("--", "--"),
    "slow": ("zz", "zz"),
    "double": ("x2", "x2"),
    "exit": ("╺╸", ". "),
    "link": ("··", "~~"),
    "paired": ("<>", "<>"),
    "winged": ("\\/", "\\/"),
    "lock": ("[?", "[?"),
    "key": ("o=", "o="),
    "crate": ("[X", "[X"),
    "plate": ("[_", "[_"),
    "block": ("%%", "%%"),
    "stone": ("&&", "&&"),
    "toadstool": ("T3", "T3"),
    "mine": ("(*", "(*"),
    "mark": ("░░", "!."),
    "blast": ("**", "**"),
    CRASH: ("XX", "XX"),
    CURSOR: ("[]", "[]"),
}
FOODS = frozenset({"apple", "bonus", "poison", "shrink", "slow", "double"})
# The twists' things all come in the apple's ink. All but two fill their cells.
_INKS = {"paired": "apple", "winged": "apple", "lock": "portal0", "key": "bonus"}
_INKS |= {
    "crate": "double",
    "toadstool": "poison",
    "mine": "snake5",
    "block": "snake5",
    "stone": "snake5",
}
_INKS |= {"plate": "double", "mark": "danger", "blast": "danger"}
_RAISED = FOODS | _INKS.keys() - {"plate", "mark"} | {"portal"}

# For a cell that is half a character: its mark in the upper half, and in the lower.
_HALF_MARKS = {CRASH: "XX", CURSOR: "^v", "head": "Pb", "poison": "^x", "food": "*o"}
_TO_FETCH = FOODS - {"poison"} | {"paired", "winged", "key", "toadstool"}
_FAINT = frozenset({"floor", "dot", "exit", "link", "plate", "mark"})
# By which halves are filled: neither, the lower, the upper, both.
HALF_BLOCKS = {True: " ▄▀█", False: " .':"}


@lru_cache(maxsize=4096)
def whole(tile: Tile, paper: str, look: Look, theme: Theme | None = None) -> tuple[str, Style]:
    """A cell as two characters. With no theme, it is told apart without colour."""
    if tile.problem:
        return "!!", Style("danger", paper, solid=True, bold=True)
    if tile == DARKNESS:
        return ("  ", Style(paper="dark")) if look.colours == 256 else ("..", Style("path"))
    if tile.shape in SNAKE_SHAPES and (tile.ink in _SKINS or tile.shape in HEADS):
        return _snake(tile, paper, look, theme)
    if tile.shape == "start":
        return _FACING["start"][tile.facing - 1], Style(tile.ink, paper, bold=True)
    if theme and theme.flat and look.rich and tile.shape in ("wall", "apple"):
        return "██", Style(tile.ink, paper)
    if theme and look.rich and tile.shape == ("apple" if theme.monochrome else "wall"):
        # In one colour, only a shape tells food from wall.
        return "()" if theme.monochrome else "██", Style(tile.ink, paper, bold=theme.monochrome)
    text, ink = (
        _STILL["ghost" if tile.shape in SNAKE_SHAPES else tile.shape][not look.rich],
        _ink(tile),
    )
    if count := tile.gauge or (tile.shape == "mine" and tile.frame):
        text, ink = text[0] + str(count), "danger" if tile.shape == "mine" else ink
    if tile.shape in _RAISED:
        if look.rich:
            paper = "leaf" if tile.shape == "apple" else _legible(ink, paper, theme)
        return text, Style(ink, paper, solid=look.rich, bold=True)
    return text, Style(ink, paper, solid=tile.shape in (CRASH, CURSOR))


def _snake(tile: Tile, paper: str, look: Look, theme: Theme | None) -> tuple[str, Style]:
    flat, coloured = theme and theme.flat, theme and not theme.monochrome
    if tile.shape in HEADS:
        ink = tile.ink + LIT if look.rich and coloured and tile.ink != "ghost" else tile.ink
        solid = tile.ink != "ghost" or look.rich
        if theme and look.rich and coloured:
            paper = "eye" if is_light(theme["floor"]) else "pupil"
        return _FACING[tile.shape][tile.facing - 1], Style(ink, paper, solid, bold=look.rich)
    if not look.rich or not (coloured or tile.ink == "snake0"):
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
        if inks[1] == "floor" != inks[0]:  # Any seam round the block then shows only the floor.
            return "▀", Style(*inks)
        return " " if inks[0] == inks[1] else "▄", Style(ink=inks[1], paper=inks[0])
    above, below = (t.shape not in _FAINT and t.ink != "ghost" for t in (upper, lower))
    return HALF_BLOCKS[look.unicode][2 * above + below], Style(inks[not above], "floor")


def half_blocks(pixels: Sequence[str]) -> list[str]:
    """Rows of the font's pixels, two to a row of characters."""
    return [
        "".join(HALF_BLOCKS[True][2 * (a == "#") + (b == "#")] for a, b in zip(*pair, strict=True))
        for pair in zip(pixels[::2], pixels[1::2], strict=True)
    ]


def _legible(ink: str, paper: str, theme: Theme | None) -> str:
    """What to write in, on a cell filled with an ink."""
    if theme is None or theme.monochrome:
        return paper
    return "pupil" if is_light(theme[ink]) else "shine"


def _ink(tile: Tile) -> str:
    return _INKS.get(tile.shape, tile.ink)


def _half_ink(tile: Tile) -> str:
    if tile.shape in ("link", "plate", "mark"):
        return "path" if tile.shape == "link" else _ink(tile) + LIT
    return "danger" if tile.problem else tile.ink + LIT if tile.shape in HEADS else _ink(tile)


def _kind(tile: Tile) -> str:
    if tile.shape in HEADS or tile.shape == "start":
        return "head" if tile.ink != "ghost" else "ghost"
    return "food" if tile.shape in _TO_FETCH else tile.shape
