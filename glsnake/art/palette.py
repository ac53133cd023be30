"""What the letters of a bitmap stand for.

``* + # - = %`` are the tile's ink, from its glint to its outline. ``.`` is clear and ``_`` a
shadow; ``^`` is dark round a light ink and light round a dark one.
``[ ] ( )`` are the theme's panel, text, accent and border. The other letters are materials,
mostly with a capital for the darker shade.
"""

from functools import lru_cache

from glsnake.art.decor import Decor
from glsnake.art.themes import Colour, mix, read_colours

_MATERIALS = {
    letter: colour
    for shade, column in enumerate(
        read_colours("""
    light  middle dark
wWs ffffff d5dde8 9aa7bd
SKk 66728f 3d4260 1f1a2e
prR ff9a8a e3282f a01f3c
aoO ffbf6b f58a2a c2541f
lyY fff3b0 ffd23c d9961a
hgG 9be05a 4cb043 2a7a3c
cbB a8ecff 3fa4f0 2a5cb8
uvV d9b0ff 9a5ae0 5f3499
tnN e8b878 b5763c 74452b
fmM ffc8e0 f56aa8 b83c80
eEF 3b8a44 1f5a38 153f2a
""").values()
    )
    for letter, colour in ((letters[shade], colour) for letters, colour in column.items())
}
_RAMP = {"*": 0.66, "+": 0.14, "#": 0.0, "-": -0.24, "=": -0.46, "%": -0.72}
_FLAT_RAMP = {"-": 0.4, "=": 0.55, "%": 0.72}
_ROLES = {"[": "panel", "]": "text", "(": "accent", ")": "border", "!": "danger"}
_LCD = ((28, 38, 18), (70, 87, 46), (125, 145, 82), (201, 219, 160))
_LCD_INK = {"*": 3, "+": 2, "#": 1, "-": 1, "=": 0, "%": 0}


def brightness(colour: Colour) -> float:
    """As seen in greyscale, from 0 to 1."""
    return (0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]) / 255


@lru_cache(maxsize=256)
class Palette(dict[str, bytes]):
    """Red, green, blue and alpha by letter, each worked out when it is first needed."""

    def __init__(self, decor: Decor, ink: str, alpha: int = 255, dusk: float = 0.0) -> None:
        super().__init__({".": bytes(4)})
        self._decor, self._ink, self._alpha, self._dusk = decor, ink, alpha, dusk
        shadows = alpha == 255 and not decor.theme.flat
        self["_"] = bytes((*decor.theme["shade"], 56)) if shadows else bytes(4)

    def __missing__(self, letter: str) -> bytes:
        colour = mix(self._colour(letter), self._decor.ink("back"), self._dusk)
        self[letter] = bytes((*colour, self._alpha))
        return self[letter]

    def _colour(self, letter: str) -> Colour:
        decor, theme = self._decor, self._decor.theme
        if letter in _ROLES:
            return decor.ink(_ROLES[letter])
        if letter == "^":
            return self._colour("k" if brightness(decor.ink(self._ink)) > 0.42 else "w")
        if letter in _RAMP:
            ink, share = decor.ink(self._ink), _RAMP[letter]
            if theme.name == "lcd" and brightness(ink) < 0.35:
                return _LCD[_LCD_INK[letter]]
            if theme.flat:
                return mix(ink, theme["shade"], _FLAT_RAMP.get(letter, 0))
            if share > 0:
                # Brightening first keeps a highlight as rich in colour as the ink.
                red, green, blue = (min(255, part * 6 // 5) for part in ink)
                ink = red, green, blue
            return mix(ink, theme["shine" if share > 0 else "shade"], abs(share))
        colour = _MATERIALS[letter]
        if theme.name == "lcd":
            return _LCD[sum(brightness(colour) > step for step in (0.3, 0.52, 0.75))]
        if theme.flat:  # White is the snake's alone.
            grey = round(brightness(colour) * 208)
            return grey, grey, grey
        return colour
