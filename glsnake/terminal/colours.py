"""A theme's inks as a terminal's colour numbers."""

from collections.abc import Iterable
from colorsys import rgb_to_hsv
from dataclasses import replace
from functools import cache
from itertools import product
from math import dist

from glsnake.art.colours import Colour, brightness, mix
from glsnake.art.decor import Decor
from glsnake.art.themes import Theme
from glsnake.terminal.buffer import Style

BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(8)
LIT = "+"
"""After an ink's name: the shade of it that stands out more from the floor."""
LEAST_CONTRAST = 3.5
"""Of letters with their paper, as a ratio of luminances."""
_MOST_GRID_CONTRAST = 1.2

_PAPERS = dict.fromkeys(("back", "floor", "grid", "panel", "dark"), BLACK)
_SCENERY = dict.fromkeys(("border", "wall", "ghost", "path"), WHITE)
# In degrees. Blue is left out: it can hardly be seen on black.
_HUES = {0: RED, 50: YELLOW, 120: GREEN, 190: CYAN, 310: MAGENTA, 360: RED}
_GREY_BELOW = 0.28

# The first 16 of the 256 are left out: every terminal has its own idea of them.
_CUBE = [(r, g, b) for r, g, b in product((0, 95, 135, 175, 215, 255), repeat=3)]
_GREYS = [(level, level, level) for level in range(8, 239, 10)]
PALETTE = dict(enumerate(_CUBE + _GREYS, start=16))


@cache
def theme_of(decor: Decor) -> Theme:
    """The theme, with the scenery's colours and the player's own."""
    inks = {ink: decor.ink(ink) for ink in decor.theme.inks}
    if is_light(inks["floor"]):  # With no outline, a wall must be darker to stand out.
        inks["wall"] = mix(inks["wall"], inks["shade"], 0.25)
    return replace(decor.theme, inks=inks)


def is_light(colour: Colour) -> bool:
    return brightness(colour) > 0.5


def colour_pair(theme: Theme, style: Style, colours: int) -> tuple[int, int]:
    """The numbers of a glyph's foreground and background."""
    inks = (style.paper, style.ink) if style.solid else (style.ink, style.paper)
    fore, back = (colour_number(theme, ink, colours) for ink in inks)
    if colours < 256 or not theme.style.tunes_terminal_colours:
        return fore, back
    if style.dimmed:
        fore, back = (_dimmed(theme, ink) for ink in inks)
    elif style.lettered:
        fore = _legible(fore, back)
    return fore, back


def contrast(one: int, other: int) -> float:
    darker, lighter = sorted(_luminance(PALETTE[number]) for number in (one, other))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def colour_number(theme: Theme, ink: str, colours: int) -> int:
    """The number for an ink, on a terminal of 256 or of 8 colours."""
    if colours < 256:
        if ink.endswith(LIT):
            return WHITE
        fixed = (_PAPERS | _SCENERY).get(ink)
        return _by_hue(theme[ink]) if fixed is None else fixed
    if ink.endswith(LIT):
        return _lit(theme, theme[ink.removesuffix(LIT)])
    return _chequer(theme) if ink == "grid" else _nearest(theme[ink])


def _lit(theme: Theme, colour: Colour) -> int:
    if theme.monochrome:
        return _nearest(mix(colour, theme["shine"], 0.4))
    darker, lighter = mix(colour, (0, 0, 0), 0.3), mix(colour, theme["shine"], 0.4)
    others = PALETTE.keys() - {_nearest(colour)}
    return _nearest(darker if is_light(theme["floor"]) else lighter, others)


def _chequer(theme: Theme) -> int:
    """The floor's own number, unless the palette has another that is only faintly different."""
    floor = _nearest(theme["floor"])
    if theme.monochrome:
        return floor
    number = _nearest(theme["grid"], PALETTE.keys() - {floor})
    return number if contrast(number, floor) <= _MOST_GRID_CONTRAST else floor


def _dimmed(theme: Theme, ink: str) -> int:
    if ink == "back":
        return _nearest(theme[ink])
    colour = theme["floor" if ink == "grid" else ink.removesuffix(LIT)]
    return _nearest(mix(colour, theme["back"], 0.6))


@cache
def _legible(fore: int, back: int) -> int:
    """The colour itself, or the nearest one that can be read."""
    return _nearest(PALETTE[fore], (n for n in PALETTE if contrast(n, back) >= LEAST_CONTRAST))


@cache
def _luminance(colour: Colour) -> float:
    red, green, blue = (float((part / 255) ** 2.2) for part in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _nearest(colour: Colour, among: Iterable[int] = PALETTE) -> int:
    wanted = _light_and_tint(colour)
    return min(among, key=lambda number: dist(wanted, _light_and_tint(PALETTE[number])))


@cache
def _light_and_tint(colour: Colour) -> tuple[float, float, float]:
    """Measured so, a wrong tint counts for more than a wrong brightness, as it does to the eye."""
    red, green, blue = colour
    return (red + green + blue) / 2, red - green, blue - green


def _by_hue(colour: Colour) -> int:
    """Eight colours have no shades, so every theme is drawn in its hues on black."""
    hue, saturation, _ = rgb_to_hsv(*colour)
    nearest = min(_HUES, key=lambda degrees: abs(degrees - 360 * hue))
    return WHITE if saturation < _GREY_BELOW else _HUES[nearest]
