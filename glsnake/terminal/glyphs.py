"""What a tile looks like in characters."""

from collections.abc import Sequence
from functools import lru_cache

from glsnake.art.catalogue import THINGS, is_danger, thing_named
from glsnake.art.colours import is_light
from glsnake.art.themes import TWIN_INK, Theme
from glsnake.art.thing import Role
from glsnake.art.tiles import HEADS, SNAKE_SHAPES, Tile
from glsnake.rules.geometry import Direction
from glsnake.terminal.buffer import Capabilities, Style
from glsnake.terminal.colours import LIT, STRONG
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
}
# A snake is slim, so that lanes side by side keep a gap. By (joins above, joins right).
_SLIM_BODY = {(False, False): "▆▖", (False, True): "▆▆", (True, False): "█▌", (True, True): "██"}

# What is no food or thing: on a rich terminal, and on any other.
_GLYPHS = {
    "floor": ("  ", "  "),
    "wall": ("▇▇", "##"),
    "portal": ("{}", "{}"),
    "dot": ("╺╸", ". "),
    "ghost": ("▒▒", "::"),
    "landing": ("╺╸", ". "),
    "link": ("··", "~~"),
    CRASH: ("XX", "XX"),
    CURSOR: ("[]", "[]"),
}
FAINT_SHAPES = frozenset({"floor", "dot", "landing", "link"})
_FAINT_ROLES = (Role.TARGET, Role.WARNING)

# For a cell that is half a character: its mark in the upper half, and in the lower.
_HALF_MARKS = {CRASH: "XX", CURSOR: "^v", "head": "Pb", "poison": "^x", "food": "*o"}
_HALF_MARK_BY_ROLE = {Role.PRIZE: "food", Role.BAIT: "food", Role.POISON: "poison"}
# By whether the upper half is filled, and the lower.
_HALF_BLOCKS = {(False, False): " ", (False, True): "▄", (True, False): "▀", (True, True): "█"}
_ASCII_HALVES = {(False, False): " ", (False, True): ".", (True, False): "'", (True, True): ":"}


@lru_cache(maxsize=4096)
def whole(
    tile: Tile, paper: str, capabilities: Capabilities, theme: Theme | None = None
) -> tuple[str, Style]:
    """A cell as two characters. With no theme, it is told apart without colour."""
    text, style = _whole(tile, paper, capabilities, theme)
    if is_danger(tile) and paper in ("floor", "grid") and not style.ink.endswith(LIT):
        style = style._replace(ink=style.ink + STRONG)
    return text, style


def _whole(
    tile: Tile, paper: str, capabilities: Capabilities, theme: Theme | None
) -> tuple[str, Style]:
    if tile.problem:
        return "!!", Style("danger", paper, solid=True, bold=True)
    if tile == DARKNESS:
        return ("  ", Style(paper="dark")) if capabilities.colours == 256 else ("..", Style("path"))
    if tile.shape in HEADS:
        return _head(tile, paper, capabilities, theme)
    if tile.shape in SNAKE_SHAPES and _skin(tile.ink):
        return _body(tile, paper, capabilities, theme)
    if tile.shape == "start":
        return _FACING["start"][tile.facing - 1], Style(tile.ink, paper, bold=True)
    if theme and capabilities.rich and tile.shape in ("wall", "apple"):
        is_coloured_wall = tile.shape == "wall" and not theme.monochrome
        if is_coloured_wall or tile.shape in theme.style.filled_shapes:
            return "██", Style(tile.ink, paper)
        if tile.shape == "apple" and theme.monochrome:  # Only its shape tells it from a wall.
            return "()", Style(tile.ink, paper, bold=True)
    shape = "ghost" if tile.shape in SNAKE_SHAPES else tile.shape
    if shape not in _GLYPHS:
        return _thing(tile, paper, capabilities, theme)
    rich, simple = _GLYPHS[shape]
    text = rich if capabilities.rich else simple
    if shape == "portal":
        return text, _raised(tile.ink, paper, capabilities, theme)
    return text, Style(tile.ink, paper, solid=shape in (CRASH, CURSOR))


def _thing(
    tile: Tile, paper: str, capabilities: Capabilities, theme: Theme | None
) -> tuple[str, Style]:
    thing, ink = thing_named(tile.shape), _ink(tile)
    text = thing.rich_glyphs if capabilities.rich and thing.rich_glyphs else thing.glyphs
    if thing.open_glyphs and tile.frame:
        text = thing.open_glyphs
    elif tile.gauge:
        text = text[0] + str(tile.gauge)
    elif thing.counts_down and tile.frame:
        text, ink = text[0] + str(tile.frame), "danger"
    if thing.role in _FAINT_ROLES:
        return text, Style(ink, paper)
    if tile.shape == "apple" and capabilities.rich:
        # The cell is the fruit, and the glyph its leaf.
        return text, Style(ink, "leaf", solid=True, bold=True)
    return text, _raised(ink, paper, capabilities, theme)


def _raised(ink: str, paper: str, capabilities: Capabilities, theme: Theme | None) -> Style:
    """Bold letters. On a rich terminal the ink fills their cell, and they stand out from that."""
    if capabilities.rich and theme and not theme.monochrome:
        paper = "pupil" if is_light(theme[ink]) else "shine"
    return Style(ink, paper, solid=capabilities.rich, bold=True)


def _head(
    tile: Tile, paper: str, capabilities: Capabilities, theme: Theme | None
) -> tuple[str, Style]:
    ink, is_ghost = tile.ink, tile.ink == "ghost"
    if capabilities.rich and theme and not theme.monochrome:
        paper = "eye" if is_light(theme["floor"]) else "pupil"
        if not is_ghost:
            ink += LIT
    solid = capabilities.rich or not is_ghost
    return _FACING[tile.shape][tile.facing - 1], Style(ink, paper, solid, bold=capabilities.rich)


def _body(
    tile: Tile, paper: str, capabilities: Capabilities, theme: Theme | None
) -> tuple[str, Style]:
    coloured = theme and not theme.monochrome
    if not capabilities.rich or not (coloured or tile.ink == "snake0"):
        return _skin(tile.ink), Style(tile.ink, paper, solid=True)
    if theme and tile.shape in theme.style.filled_shapes:
        return "██", Style(tile.ink, paper)
    if tile.shape == "tail":
        return _TAPERED_TAIL[tile.facing - 1], Style(tile.ink, paper)
    joins = Direction.UP in tile.links, Direction.RIGHT in tile.links
    return _SLIM_BODY[joins], Style(tile.ink, paper)


def is_slim(text: str) -> bool:
    """Whether a snake's glyphs show its shape, and are not letters or a shade that name it."""
    return text in _TAPERED_TAIL or text in _SLIM_BODY.values()


def _skin(ink: str) -> str:
    """The letters that tell a snake from the others without colour. A ghost has none."""
    return thing_named(ink).glyphs if ink == TWIN_INK else _SKINS.get(ink, "")


@lru_cache(maxsize=4096)
def halves(upper: Tile, lower: Tile, capabilities: Capabilities) -> tuple[str, Style]:
    """Two cells, one above the other, as one character."""
    coloured = capabilities.unicode and capabilities.colours > 0
    upper_ink, lower_ink = _half_ink(upper), _half_ink(lower)
    for mark in (CRASH, "poison") if coloured else _HALF_MARKS:
        in_upper, in_lower = _HALF_MARKS[mark][0], _HALF_MARKS[mark][1]
        if mark == _half_mark(upper):
            return in_upper, Style(upper_ink, "floor", solid=mark == CRASH, bold=True)
        if mark == _half_mark(lower):
            return in_lower, Style(lower_ink, "floor", solid=mark == CRASH, bold=True)
    if not coloured:
        blocks = _HALF_BLOCKS if capabilities.unicode else _ASCII_HALVES
        ink = upper_ink if _fills_its_half(upper) else lower_ink
        return blocks[_fills_its_half(upper), _fills_its_half(lower)], Style(ink, "floor")
    if upper_ink == lower_ink:
        return " ", Style(lower_ink, upper_ink)
    if lower_ink == "floor":  # Any seam round the block then shows only the floor.
        return "▀", Style(upper_ink, lower_ink)
    return "▄", Style(lower_ink, upper_ink)


def half_blocks(pixels: Sequence[str]) -> list[str]:
    """Rows of the font's pixels, two to a row of characters."""
    return [
        "".join(_HALF_BLOCKS[a == "#", b == "#"] for a, b in zip(upper, lower, strict=True))
        for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)
    ]


def _role(tile: Tile) -> Role | None:
    return THINGS[tile.shape].role if tile.shape in THINGS else None


def _ink(tile: Tile) -> str:
    thing = THINGS.get(tile.shape)
    if thing and thing.open_ink and tile.frame:
        return thing.open_ink
    return thing.ink if thing and thing.ink else tile.ink


def _half_ink(tile: Tile) -> str:
    if tile.shape == "link":
        return "path"
    if _role(tile) in _FAINT_ROLES:
        return _ink(tile) + LIT
    if tile.problem:
        return "danger"
    if tile.shape in HEADS:
        return tile.ink + LIT
    return _ink(tile) + STRONG if is_danger(tile) else _ink(tile)


def _half_mark(tile: Tile) -> str | None:
    """Which of _HALF_MARKS could stand for a tile."""
    if tile.shape in HEADS or tile.shape == "start":
        return None if tile.ink == "ghost" else "head"
    if role := _role(tile):
        return _HALF_MARK_BY_ROLE.get(role)
    return tile.shape


def _fills_its_half(tile: Tile) -> bool:
    is_faint = tile.shape in FAINT_SHAPES or _role(tile) in _FAINT_ROLES
    return not is_faint and tile.ink != "ghost"
