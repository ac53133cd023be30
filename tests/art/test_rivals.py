"""What must be told apart in a fight: the snakes by name, and the rings from the floor."""

import pytest

from glsnake.art.decor import COLOURS, PATTERNS, SCENERIES, Decor
from glsnake.art.names import snake_names
from glsnake.art.raster import SIZES, draw
from glsnake.art.themes import THEMES
from glsnake.field.rings import SPIKES, STRIPES
from glsnake.terminal.buffer import Capabilities
from glsnake.terminal.colours import colour_number, colour_pair, contrast, theme_of
from glsnake.terminal.glyphs import whole

every_theme = pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
both_rings = pytest.mark.parametrize("thing", [STRIPES, SPIKES], ids=["stripes", "spikes"])


def ratio(one, other):
    def luminance(colour):
        weights = zip(colour, (0.2126, 0.7152, 0.0722), strict=True)
        return sum(weight * (part / 255) ** 2.2 for part, weight in weights) + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


@every_theme
def test_no_two_snakes_have_one_name_whatever_the_player_wears(theme):
    wardrobe = [(colour, "smooth") for colour in COLOURS] + [("", each) for each in PATTERNS]
    for colour, pattern in wardrobe:
        names = snake_names(Decor(theme, colour=colour, pattern=pattern))
        assert len({*names.values()}) == 6
        assert theme.monochrome or not colour or names["snake0"] == colour.capitalize()


@every_theme
@both_rings
def test_a_fifth_of_a_rings_cell_has_three_times_the_floors_contrast(theme, thing):
    for decor in (Decor(theme, scenery) for scenery in SCENERIES):
        for cell in SIZES:
            rgba = draw(thing.tile, decor, cell).rgba
            pixels = [rgba[at : at + 3] for at in range(0, len(rgba), 4) if rgba[at + 3]]
            strong = [pixel for pixel in pixels if ratio(pixel, decor.ink("floor")) >= 3]
            assert len(strong) >= cell * cell / 5, (decor.scenery, cell)


@every_theme
@both_rings
def test_a_ring_has_that_contrast_in_a_terminal(theme, thing):
    for colours in (theme_of(Decor(theme, scenery)) for scenery in SCENERIES):
        _, style = whole(thing.tile, "floor", Capabilities(), colours)
        floor = colour_number(colours, "floor", 256)
        assert max(contrast(each, floor) for each in colour_pair(colours, style, 256)) >= 3
