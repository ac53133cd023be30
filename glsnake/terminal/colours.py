"""A theme's inks as a terminal's colour numbers."""

from colorsys import rgb_to_hsv
from dataclasses import replace
from functools import cache
from itertools import product
from math import dist

from glsnake.art.decor import Decor
from glsnake.art.palette import brightness
from glsnake.art.themes import Colour, Theme, mix

BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(8)
LIT = "+"
"""After an ink's name: its highlight, as in the sprites."""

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
def dressed(decor: Decor) -> Theme:
    """The theme, with the scenery's colours and the player's own."""
    inks = {ink: decor.ink(ink) for ink in decor.theme.inks}
    if brightness(inks["floor"]) > 0.5:  # With no outline, a wall must be darker to stand out.
        inks["wall"] = mix(inks["wall"], inks["shade"], 0.25)
    return replace(decor.theme, inks=inks)


@cache
def colour_number(theme: Theme, ink: str, colours: int) -> int:
    """The number for an ink, on a terminal of 256 or of 8 colours."""
    if colours < 256:
        fixed = WHITE if ink.endswith(LIT) else (_PAPERS | _SCENERY).get(ink)
        return _by_hue(theme[ink]) if fixed is None else fixed
    if ink.endswith(LIT):
        return _nearest(mix(theme[ink.removesuffix(LIT)], theme["shine"], 0.4))
    number = _nearest(theme[ink])
    if ink == "grid" and PALETTE[number] not in _GREYS:
        return _nearest(theme["floor"])  # Only the greys are close enough for a faint grid.
    return number


def _nearest(colour: Colour) -> int:
    wanted = _light_and_tint(colour)
    return min(PALETTE, key=lambda number: dist(wanted, _light_and_tint(PALETTE[number])))


def _light_and_tint(colour: Colour) -> tuple[float, float, float]:
    """Measured so, a wrong tint counts for more than a wrong brightness, as it does to the eye."""
    red, green, blue = colour
    return (red + green + blue) / 2, red - green, blue - green


def _by_hue(colour: Colour) -> int:
    """Eight colours have no shades, so every theme is drawn in its hues on black."""
    hue, saturation, _ = rgb_to_hsv(*colour)
    nearest = min(_HUES, key=lambda degrees: abs(degrees - 360 * hue))
    return WHITE if saturation < _GREY_BELOW else _HUES[nearest]
