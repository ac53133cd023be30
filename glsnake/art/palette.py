"""What the letters of a bitmap stand for.

``* + # - = %`` are the tile's ink, from its glint to its outline. ``.`` is clear and ``_`` a
shadow; ``^`` is dark round a light ink and light round a dark one.
``[ ] ( )`` are the theme's panel, text, accent and border. The other letters are materials,
mostly with a capital for the darker shade.
"""

from functools import lru_cache

from glsnake.art.colours import Colour, brightness, mix, read_colours
from glsnake.art.decor import Decor
from glsnake.art.styles import TONES
from glsnake.art.themes import SNAKE_INKS, TWIN_INK
from glsnake.art.thing import MissingPartError

_MATERIAL_TABLE = """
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
"""
"""A row has the letters for three shades of one material, and then their colours."""
_MATERIALS = {
    letters[shade]: colour
    for shade, column in enumerate(read_colours(_MATERIAL_TABLE).values())
    for letters, colour in column.items()
}
_THEME_INKS = {"[": "panel", "]": "text", "(": "accent", ")": "border", "!": "danger"}


@lru_cache(maxsize=256)
class Palette(dict[str, bytes]):
    """Red, green, blue and alpha by letter, each worked out when it is first needed."""

    def __init__(self, decor: Decor, ink: str, alpha: int = 255, dusk: float = 0.0) -> None:
        super().__init__({".": bytes(4)})
        self._decor, self._ink, self._alpha, self._dusk = decor, ink, alpha, dusk
        shadow_alpha = decor.theme.style.shadow_alpha
        casts_shadow = alpha == 255 and shadow_alpha > 0
        self["_"] = bytes((*decor.theme["shade"], shadow_alpha)) if casts_shadow else bytes(4)

    def __missing__(self, letter: str) -> bytes:
        colour = mix(self._colour(letter), self._decor.ink("back"), self._dusk)
        self[letter] = bytes((*colour, self._alpha))
        return self[letter]

    def _colour(self, letter: str) -> Colour:
        decor, style = self._decor, self._decor.theme.style
        if letter in _THEME_INKS:
            return decor.ink(_THEME_INKS[letter])
        if letter == "^":
            return self._colour("k" if brightness(decor.ink(self._ink)) > 0.42 else "w")
        if letter in TONES:
            tone = style.tone(decor.ink(self._ink), letter, decor.ink)
            # On a light floor a snake keeps its colour, and only its shaded side deepens.
            strong = "+#-" if decor.has_dark_floor else "-="
            is_snake = self._ink in (*SNAKE_INKS, TWIN_INK)
            return decor.standing_out(tone) if is_snake and letter in strong else tone
        if letter not in _MATERIALS:
            raise MissingPartError(letter, "colour as a sprite's letter", "glsnake/art/palette.py")
        return style.material(_MATERIALS[letter])
