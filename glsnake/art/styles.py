"""The ways in which a theme's colours are put to use. Each theme has one.

`Shaded` is the game's own pixel art, and `Plain` is the flat squares of release 1.0.0. What is
drawn round a field in each of them is in glsnake/pixels/layouts.py.
"""

from collections.abc import Callable

from glsnake.art.colours import Colour, brightness, mix
from glsnake.art.plain import FILLED_SHAPES, has_plain_sprite, plain_sprite
from glsnake.art.sheet import Bitmap
from glsnake.art.tiles import Tile

Inks = Callable[[str], Colour]
"""Gives the colour of an ink."""

TONES = {"*": 0.66, "+": 0.14, "#": 0.0, "-": -0.24, "=": -0.46, "%": -0.72}
"""The letters for the tones of a tile's ink, with how much lighter or darker each is."""
_PLAIN_TONES = {"-": 0.4, "=": 0.55, "%": 0.72}
_LCD_GREENS = ((28, 38, 18), (70, 87, 46), (125, 145, 82), (201, 219, 160))
_LCD_TONES = {"*": 3, "+": 2, "#": 1, "-": 1, "=": 0, "%": 0}


class Shaded:
    """Lit and outlined sprites, which cast shadows."""

    filled_shapes: frozenset[str] = frozenset()
    """Those that are only a square of their ink, in the window and in a terminal."""
    shadow_alpha = 56
    ghost_alpha = 150
    has_logo = True
    """Whether the title is a picture, and not a heading."""
    has_effects = True
    """Whether particles fly, points rise and the field shakes."""
    tunes_terminal_colours = True
    """Whether a terminal may change a colour, to dim it or to make letters easier to read."""

    def own_sprite(self, tile: Tile, cell: int) -> Bitmap | None:
        """What it draws in place of a tile's usual sprite, if anything."""
        return None

    def tone(self, colour: Colour, letter: str, inks: Inks) -> Colour:
        """One of the TONES of a colour."""
        share = TONES[letter]
        if share <= 0:
            return mix(colour, inks("shade"), -share)
        # Brightening first keeps a highlight as rich in colour as the ink.
        red, green, blue = (min(255, part * 6 // 5) for part in colour)
        return mix((red, green, blue), inks("shine"), share)

    def material(self, colour: Colour) -> Colour:
        """How it shows a colour that a sprite has whatever its ink, such as a leaf's green."""
        return colour

    def lettering(self, ink: str, inks: Inks) -> Colour:
        """The colour of small text. A snake's suits the floor, so on a panel it needs help."""
        return mix(inks(ink), inks("text"), 0.35) if ink.startswith("snake") else inks(ink)


class Lcd(Shaded):
    """The same sprites, in the four greens of a pocket screen."""

    def tone(self, colour: Colour, letter: str, inks: Inks) -> Colour:
        if brightness(colour) < 0.35:
            return _LCD_GREENS[_LCD_TONES[letter]]
        return super().tone(colour, letter, inks)

    def material(self, colour: Colour) -> Colour:
        steps_passed = [step for step in (0.3, 0.52, 0.75) if brightness(colour) > step]
        return _LCD_GREENS[len(steps_passed)]


class Plain(Shaded):
    """Filled squares, with no light, shadow or ornament."""

    filled_shapes = FILLED_SHAPES
    shadow_alpha = 0
    ghost_alpha = 255
    has_logo = False
    has_effects = False
    tunes_terminal_colours = False

    def own_sprite(self, tile: Tile, cell: int) -> Bitmap | None:
        return plain_sprite(tile, cell) if has_plain_sprite(tile.shape, cell) else None

    def tone(self, colour: Colour, letter: str, inks: Inks) -> Colour:
        return mix(colour, inks("shade"), _PLAIN_TONES.get(letter, 0))

    def material(self, colour: Colour) -> Colour:
        grey = round(brightness(colour) * 208)  # White is the snake's alone.
        return grey, grey, grey

    def lettering(self, ink: str, inks: Inks) -> Colour:
        """No text has the colour of the first snake or of the food."""
        is_reserved = inks(ink) in (inks("snake0"), inks("apple"))
        return inks("accent" if is_reserved else ink)
