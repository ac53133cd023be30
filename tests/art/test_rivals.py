"""The snakes in a fight are told apart by name."""

import pytest

from glsnake.art.decor import COLOURS, PATTERNS, Decor
from glsnake.art.names import snake_names
from glsnake.art.themes import THEMES

every_theme = pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)


@every_theme
def test_no_two_snakes_have_one_name_whatever_the_player_wears(theme):
    wardrobe = [(colour, "smooth") for colour in COLOURS] + [("", each) for each in PATTERNS]
    for colour, pattern in wardrobe:
        names = snake_names(Decor(theme, colour=colour, pattern=pattern))
        assert len({*names.values()}) == 6
        assert theme.monochrome or not colour or names["snake0"] == colour.capitalize()
