"""All that decides how a tile is drawn: the theme, the scenery and the player's own choices."""

from typing import NamedTuple

from glsnake.art.colours import DANGER_CONTRAST, Colour, contrast, is_light, mix, read_colours
from glsnake.art.themes import SNAKE_INKS, Theme

COLOURS = {
    "blue": (61, 134, 240),
    "green": (47, 168, 79),
    "teal": (20, 163, 143),
    "yellow": (240, 184, 24),
    "orange": (245, 134, 43),
    "pink": (240, 98, 168),
    "violet": (141, 91, 224),
    "slate": (90, 96, 120),
}
PATTERNS = (
    "smooth",
    "stripes",
    "spots",
    "diamonds",
    "racer",
    "chevrons",
    "zigzag",
    "coral",
    "chequers",
    "hearts",
    "rainbow",
)

_SCENERIES = read_colours("""
       garden sea    stars  temple cliffs dusk
back   22632b 1d64a0 120e2c 5a3b30 1b4a86 38305e
floor  a8d862 f5e2a8 2f2c5c e8c898 a4dcf8 ffcfa4
grid   9dcf58 eed898 292652 dfbc8a b4e4fb ffdfbe
wall   3f9c46 6f8199 7482c4 a8563c a8744a 8a6a70
border 7fc060 9fe0f0 8e9bd0 d9a441 2468b8 4a4a9c
path   5f9e3c c2a262 6a66b0 a67c4c 78b8dc d08878
ghost  7a48f0 7f8fd8 a8a8e8 7a68d8 7a48f0 7a48f0
mirror a01c48 a01c48 e6e9d8 a01c48 a01c48 a01c48
""")
SCENERIES = tuple(_SCENERIES)
SIDE_VIEWS = ("cliffs", "dusk")
"""The sceneries for gravity. Their `floor` is sky, and their `border` is water."""


class Decor(NamedTuple):
    """A theme, a scenery, and the colour and pattern of the player's snake."""

    theme: Theme
    scenery: str = "garden"
    colour: str = ""
    """The first snake's, from COLOURS; none for the theme's own."""
    pattern: str = "smooth"

    @property
    def is_side_view(self) -> bool:
        return self.scenery in SIDE_VIEWS

    def ink(self, name: str) -> Colour:
        """The theme's colour, unless the scenery or the player has another."""
        theme = self.theme
        if name in SNAKE_INKS and self.colour in COLOURS and not theme.monochrome:
            return self._snake_colour(name)
        local = _SCENERIES[self.scenery].get(name)
        if not (local and theme.scenic):
            return theme[name]
        if theme.scenery_shares:
            return mix(theme[name], local, theme.scenery_shares.get(name, 0))
        return local

    @property
    def has_dark_floor(self) -> bool:
        return not is_light(self.ink("floor"))

    def standing_out(self, colour: Colour) -> Colour:
        """The colour, made as much darker or lighter as a danger needs to be on this floor."""
        floors, shade = (self.ink("floor"), self.ink("grid")), self.ink("shade")
        toward = (255, 255, 255) if self.has_dark_floor else shade
        for percent in range(0, 100, 2):
            tried = mix(colour, toward, percent / 100)
            if all(contrast(tried, floor) >= DANGER_CONTRAST for floor in floors):
                return tried
        return toward

    def lettering(self, name: str) -> Colour:
        """An ink's colour in small text."""
        return self.theme.style.lettering(name, self.ink)

    @property
    def displaced_ink(self) -> str:
        """The snake that has the colour chosen, or the nearest. It takes the player's usual one."""
        names = self.theme.snake_names.lower().split()
        if self.colour in names:
            return SNAKE_INKS[names.index(self.colour)]
        return min(SNAKE_INKS, key=lambda ink: _apart(self.theme[ink], self._chosen))

    @property
    def _chosen(self) -> Colour:
        return mix(COLOURS[self.colour], self.theme["shine"], self.theme.colour_lift)

    def _snake_colour(self, name: str) -> Colour:
        if name == "snake0":
            return self._chosen
        return self.theme["snake0" if name == self.displaced_ink else name]


def _apart(one: Colour, other: Colour) -> int:
    return sum((a - b) ** 2 for a, b in zip(one, other, strict=True))
