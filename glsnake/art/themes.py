"""The themes: a colour for every ink that a tile or a text can name."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from glsnake.art.catalogue import colour_of
from glsnake.art.colours import Colour, read_colours
from glsnake.art.styles import Lcd, Plain, Shaded

SNAKE_INKS = tuple(f"snake{seat}" for seat in range(6))
TWIN_INK = "mirror"
"""For a copy of the player's snake."""
MOTIONS = ("smooth", "calm", "off")
PORTAL_INKS = tuple(f"portal{number}" for number in range(4))


@dataclass(frozen=True, eq=False)
class Theme:
    """A name, a line about it, a colour for each ink, and how those are used."""

    name: str
    about: str
    inks: dict[str, Colour]
    style: Shaded = field(default_factory=Shaded)
    monochrome: bool = False
    """Whether it has one hue, so that the player's choice of colour is not used."""
    scenic: bool = False
    """Whether it takes its floor, its walls and what stands round the field from the scenery."""
    scenery_shares: Mapping[str, float] | None = None
    """If it dims the scenery: how much is left of each of its colours. Of the others, nothing."""
    ornament_dusk: float = 0
    """How far what stands round the field fades into the background."""
    colour_lift: float = 0
    """How much lighter the player's own colour is made, to show on a dark floor."""
    switched_on_alpha: int = 150
    """How strongly a choice that is switched on is tinted, of 255."""
    snake_names: str = ""
    """What its six snakes are called, in their inks' order, if not after their patterns."""

    def __getitem__(self, ink: str) -> Colour:
        """A food's colours are declared with the food."""
        if ink in self.inks:
            return self.inks[ink]
        red, green, blue = bytes.fromhex(colour_of(ink, self.name))
        return red, green, blue


# "grid" is the chequer's dark squares. "shine" and "shade" are what an ink is mixed toward.
_PALETTES = """
         default plain  lcd    light  contrast night
back     22632b  000000 8fa362 e4dcc8 000000   0d1019
floor    a8d862  000000 a9bd78 faf5e6 000000   171c2b
grid     9dcf58  000000 a1b571 f1ead6 161616   1c2235
border   7fc060  707070 26331a 7b6a55 ffffff   66739c
wall     2c9030  606060 46572e 8a7458 a0a0a0   6c78a4
panel    1f3440  181818 b8cb88 fffdf6 101010   232a42
card     2f4f5c  282828 a9bd78 f1e8d0 242424   323b5c
text     fff8e7  c0c0c0 1c2612 33302b ffffff   e8ecf5
dim      b5d6b8  909090 43532c 736a5b bdbdbd   8f9bbd
accent   ffd84d  dcdcdc 1c2612 a8480a f0e442   ffd25a
danger   ff5a52  b0b0b0 1c2612 cc2233 ff7b1c   ff5964
shine    fffbe0  000000 a9bd78 ffffff ffffff   ffffff
shade    161238  000000 1c2612 20281c 000000   06202a
eye      ffffff  000000 c9dba0 ffffff 000000   ffffff
pupil    1a1626  000000 1c2612 1a1a1a 000000   10131c
leaf     3fa535  8080ff 26331a 3f9430 ffffff   6fd65a
ghost    7a48f0  383838 566838 a9a9b8 6a6a6a   5a6c98
path     5f9e3c  383838 75894c b5ab90 666666   44608a
dark     10142a  000000 26331a 4a443c 000000   05060c
snake0   3d86f0  ffffff 26331a 3fa845 ffffff   62dd62
snake1   f5862b  d8d8d8 26331a 2f7fd6 56b4e9   55b4ff
snake2   f062a8  c4c4c4 26331a d87a0a e69f00   ffb23e
snake3   8d5be0  b0b0b0 26331a d4509c cc79a7   ff7ac8
snake4   14a38f  9c9c9c 26331a 7d5bd0 f0e442   b394ff
snake5   5a6078  888888 26331a 5c6670 00b888   e6e9d8
mirror   a01c48  d8d8d8 26331a a01c48 ff5050   e6e9d8
portal0  1fb5e8  909090 26331a 0f9aa8 56b4e9   3fe0e0
portal1  ff8a2a  b0b0b0 46572e dd6b10 e69f00   ff9a4a
portal2  e055e8  787878 364524 b53fc4 cc79a7   f27bff
portal3  f5d020  c8c8c8 566838 6f8a0a 00b888   d8f060
"""
_INKS = read_colours(_PALETTES)

DEFAULT = Theme(
    "default",
    "A chequered lawn in daylight.",
    _INKS["default"],
    scenic=True,
    snake_names="Blue Orange Pink Violet Teal Slate",
)
PLAIN = Theme(
    "plain",
    "Flat white and blue quads on black.",
    _INKS["plain"],
    style=Plain(),
    snake_names="Blocks Rings Stripes Checks Racer Crosses",
    monochrome=True,
    switched_on_alpha=60,
)
LCD = Theme(
    "lcd",
    "A green monochrome pocket screen.",
    _INKS["lcd"],
    style=Lcd(),
    monochrome=True,
    switched_on_alpha=60,
)
LIGHT = Theme(
    "light", "Ink on warm paper.", _INKS["light"], snake_names="Green Blue Orange Pink Violet Slate"
)
CONTRAST = Theme(
    "contrast",
    "High contrast, in colours that colour-blind players can tell apart.",
    _INKS["contrast"],
    snake_names="White Blue Orange Pink Yellow Green",
    colour_lift=0.25,
    switched_on_alpha=60,
)
NIGHT = Theme(
    "night",
    "Bright pixels on a night-blue floor.",
    _INKS["night"],
    snake_names="Green Blue Orange Pink Violet White",
    scenic=True,
    scenery_shares={"back": 0.14, "wall": 0.5},
    ornament_dusk=0.6,
    colour_lift=0.25,
)
THEMES = {theme.name: theme for theme in (DEFAULT, PLAIN, LCD, LIGHT, CONTRAST, NIGHT)}
