"""A theme's inks as a terminal's colour numbers."""

from collections.abc import Iterable
from colorsys import rgb_to_hsv
from dataclasses import replace
from functools import cache
from itertools import product
from math import dist

from glsnake.art.colours import DANGER_CONTRAST, Colour, is_light, mix, read_colours
from glsnake.art.colours import contrast as contrast_of
from glsnake.art.decor import Decor
from glsnake.art.themes import Theme
from glsnake.terminal.buffer import Style

BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(8)
STRONG = "!"
"""After an ink's name: the nearest colour that has a danger's contrast with the floor."""
LIT = "+"
"""After an ink's name: a shade of it that stands out even more."""
LEAST_CONTRAST = 3.5
"""Of letters with their paper, as a ratio of luminances."""
_MOST_GRID_CONTRAST = 1.2

_PAPERS = dict.fromkeys(("back", "floor", "grid", "panel", "dark"), BLACK)
_SCENERY = dict.fromkeys(("border", "wall", "ghost", "path"), WHITE)
# In degrees. Blue is left out: it can hardly be seen on black.
_HUES = {0: RED, 50: YELLOW, 120: GREEN, 190: CYAN, 310: MAGENTA, 360: RED}
_GREY_BELOW = 0.28
_MOST_HUE_SHIFT = 20  # In degrees.

# With no outline, all of a snake must be darker than the floor. On these pale floors, an
# orange that is dark enough is still orange.
_DAYLIGHT = read_colours("""
      garden sea    temple cliffs dusk
floor d7ffaf ffffd7 ffd7af d7ffff ffd7af
grid  d7ff87 ffffaf ffd7af afffff ffd7d7
wall  008700 5f5f87 875f5f 875f00 875f5f
""")

# The first 16 of the 256 are left out: every terminal has its own idea of them.
_CUBE = [(r, g, b) for r, g, b in product((0, 95, 135, 175, 215, 255), repeat=3)]
_GREYS = [(level, level, level) for level in range(8, 239, 10)]
PALETTE = dict(enumerate(_CUBE + _GREYS, start=16))


@cache
def theme_of(decor: Decor) -> Theme:
    """The theme, with the scenery's colours and the player's own."""
    inks = {ink: decor.ink(ink) for ink in decor.theme.inks}
    if decor.theme.scenic and not decor.has_dark_floor:
        inks |= _DAYLIGHT.get(decor.scenery, {})
    return replace(decor.theme, inks=inks)


def bare(ink: str) -> str:
    return ink.rstrip(STRONG + LIT)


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
    return contrast_of(PALETTE[one], PALETTE[other])


@cache
def colour_number(theme: Theme, ink: str, colours: int) -> int:
    """The number for an ink, on a terminal of 256 or of 8 colours."""
    if colours < 256:
        if ink.endswith(LIT):
            return WHITE
        fixed = (_PAPERS | _SCENERY).get(bare(ink))
        return _by_hue(theme[bare(ink)]) if fixed is None else fixed
    if ink.endswith(LIT):
        return _lit(theme, bare(ink))
    if ink.endswith(STRONG):
        return _nearest_in_hue(theme[bare(ink)], _standing_out(theme))
    return _chequer(theme) if ink == "grid" else _nearest(theme[ink])


def _lit(theme: Theme, ink: str) -> int:
    strong = colour_number(theme, ink + STRONG, 256)
    colour, others = PALETTE[strong], _standing_out(theme) - {strong}
    if is_light(theme["floor"]) and not theme.monochrome:
        return _nearest_in_hue(mix(colour, (0, 0, 0), 0.4), others)
    return _nearest_in_hue(mix(colour, theme["shine"], 0.4), others)


@cache
def _standing_out(theme: Theme) -> set[int]:
    """The numbers that have a danger's contrast with both of the floor's."""
    floors = _nearest(theme["floor"]), _chequer(theme)
    return {n for n in PALETTE if all(contrast(n, floor) >= DANGER_CONTRAST for floor in floors)}


def _chequer(theme: Theme) -> int:
    """The floor's own number, unless the palette has another that is only faintly different."""
    floor = _nearest(theme["floor"])
    if theme.monochrome or theme["grid"] == theme["floor"]:
        return floor
    number = _nearest(theme["grid"], PALETTE.keys() - {floor})
    return number if contrast(number, floor) <= _MOST_GRID_CONTRAST else floor


def _dimmed(theme: Theme, ink: str) -> int:
    if ink == "back":
        return _nearest(theme[ink])
    colour = theme["floor" if ink == "grid" else bare(ink)]
    return _nearest(mix(colour, theme["back"], 0.6))


@cache
def _legible(fore: int, back: int) -> int:
    """The colour itself, or the nearest one that can be read."""
    return _nearest(PALETTE[fore], (n for n in PALETTE if contrast(n, back) >= LEAST_CONTRAST))


def _nearest(colour: Colour, among: Iterable[int] = PALETTE) -> int:
    wanted = _light_and_tint(colour)
    return min(among, key=lambda number: dist(wanted, _light_and_tint(PALETTE[number])))


def _nearest_in_hue(colour: Colour, among: set[int]) -> int:
    """The palette has few dark colours, and the nearest to a blue may well be a grey."""
    hue, saturation, _ = rgb_to_hsv(*colour)

    def is_alike(number: int) -> bool:
        other_hue, other_saturation, _ = rgb_to_hsv(*PALETTE[number])
        shift = 360 * abs(hue - other_hue)
        return min(shift, 360 - shift) <= _MOST_HUE_SHIFT and other_saturation > saturation * 0.8

    alike = [*filter(is_alike, among)] if saturation > _GREY_BELOW else []
    return _nearest(colour, alike or among)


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
