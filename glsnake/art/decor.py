"""All that decides how a tile is drawn: the theme, the scenery and the player's own choices."""

from typing import NamedTuple

from glsnake.art.themes import SNAKE_INKS, TWIN_INK, Colour, Theme, mix, read_colours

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
       garden sea    stars  temple
back   22632b 1d64a0 120e2c 5a3b30
floor  a8d862 f5e2a8 2f2c5c e8c898
grid   9dcf58 eed898 292652 dfbc8a
wall   3f9c46 6f8199 7482c4 a8563c
border 7fc060 9fe0f0 8e9bd0 d9a441
path   5f9e3c c2a262 6a66b0 a67c4c
ghost  7a48f0 7f8fd8 a8a8e8 7a68d8
""")
SCENERIES = tuple(_SCENERIES)
_NIGHTFALL = {"back": 0.14, "wall": 0.5}
"""How much of a scenery's colour is left at night."""


class Decor(NamedTuple):
    """It is part of the key of every cache of pixels."""

    theme: Theme
    scenery: str = "garden"
    colour: str = ""
    """The first snake's, from COLOURS; none for the theme's own."""
    pattern: str = "smooth"

    @property
    def scenic(self) -> bool:
        """Whether the scenery has colours of its own, and things beyond the field."""
        return self.theme.name in ("default", "night")

    def ink(self, name: str) -> Colour:
        """The theme's colour, unless the scenery or the player has another."""
        theme = self.theme
        if name == TWIN_INK and not theme.monochrome:
            name = "snake1"
        if name in SNAKE_INKS and self.colour in COLOURS and not theme.monochrome:
            chosen = COLOURS[self.colour]
            if theme.name in ("night", "contrast"):
                chosen = mix(chosen, theme["shine"], 0.25)
            # The rival whose colour is nearest to the player's takes the one left over.
            nearest = min(SNAKE_INKS, key=lambda ink: _apart(theme[ink], chosen))
            return chosen if name == "snake0" else theme["snake0" if name == nearest else name]
        local = _SCENERIES[self.scenery].get(name)
        if local and theme.name == "default":
            return local
        if local and theme.name == "night":
            return mix(theme[name], local, _NIGHTFALL.get(name, 0))
        return theme[name]

    def lettering(self, name: str) -> Colour:
        """An ink for small text. A snake's suits the floor, so on a panel it needs help."""
        if self.theme.flat:
            return self.theme.lettering(name)
        return mix(self.ink(name), self.theme["text"], 0.35 * (name in SNAKE_INKS))


def _apart(one: Colour, other: Colour) -> int:
    return sum((a - b) ** 2 for a, b in zip(one, other, strict=True))
