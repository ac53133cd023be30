"""Every food and thing has all of its parts, and a missing part is named with its file."""

from dataclasses import replace

import pytest

from glsnake import Direction
from glsnake.art.catalogue import THINGS, declare, food_named
from glsnake.art.decor import Decor
from glsnake.art.raster import SIZES, draw
from glsnake.art.sheet import read_sheet
from glsnake.art.themes import THEMES
from glsnake.art.thing import MissingPartError, Role, Thing
from glsnake.art.tiles import FLOOR, Tile, piece
from glsnake.field.pictures import picture_named, picture_tiles
from glsnake.field.twists import load_looks
from glsnake.rules.food import APPLE, SPECIALS
from glsnake.rules.twists import TWISTS
from glsnake.screens.kinds import home_cards
from glsnake.terminal.buffer import Capabilities, width
from glsnake.terminal.colours import colour_pair
from glsnake.terminal.glyphs import halves, whole
from tests.art.eye import DAYLIGHT

load_looks()
every_thing = pytest.mark.parametrize("thing", [*THINGS.values()], ids=[*THINGS])


def tile_of(thing):
    if thing.role is Role.TWIN:
        return piece(thing.ink, Direction.LEFT, Direction.RIGHT)
    return thing.tile


@every_thing
def test_it_is_drawn_in_every_theme_and_size(thing):
    for theme in THEMES.values():
        for cell in (*SIZES, 1):
            raster = draw(tile_of(thing), Decor(theme), cell)
            assert raster[:2] == (cell, cell)
            assert any(raster.rgba[3::4])


@every_thing
@pytest.mark.parametrize("colours", [256, 8, 0])
@pytest.mark.parametrize("unicode", [True, False])
def test_it_is_written_in_every_theme_and_terminal(thing, colours, unicode):
    look, tile = Capabilities(colours, unicode), tile_of(thing)
    for theme in THEMES.values():
        (wide, style), (half, half_style) = (
            whole(tile, "floor", look, theme),
            halves(tile, FLOOR, look),
        )
        assert (width(wide), width(half)) == (2, 1)
        assert unicode or (wide + half).isascii()
        if colours:
            assert (
                max(*colour_pair(theme, style, colours), *colour_pair(theme, half_style, colours))
                < colours
            )


def test_a_second_thing_with_the_same_glyphs_is_refused():
    with pytest.raises(ValueError, match="has the glyphs of 'apple'"):
        declare(Thing(name="pear", role=Role.PRIZE, ink="apple", glyphs="()", gym_number=None))


def test_every_card_at_home_has_its_picture(start):
    app = start().app
    assert all(dict(picture_tiles(card.picture(app))) for card in home_cards())
    with pytest.raises(MissingPartError, match="field/pictures"):
        picture_named("ladder")


def test_a_ragged_sprite_is_named():
    with pytest.raises(ValueError, match="'pear'"):
        read_sheet("pear\n.##.\n.#.")


def test_every_food_has_help_and_every_special_a_number():
    assert food_named(APPLE.name).tip
    for food in map(food_named, SPECIALS):
        assert food.effect and food.tip and food.gym_number


@pytest.mark.parametrize("name", TWISTS)
def test_every_twist_has_an_icon(name):
    assert draw(Tile("icon", text=name), DAYLIGHT, 16)


@pytest.fixture
def quince(monkeypatch):
    """A food with no sprite, and a colour for one theme alone."""
    food = replace(food_named("bonus"), name="quince", colours={"default": "e0d040"})
    monkeypatch.setitem(THINGS, food.name, food)
    return food


def test_a_missing_declaration_is_named_with_its_file():
    with pytest.raises(MissingPartError, match=r"'fig' has no declaration.*art/catalogue\.py"):
        draw(Tile("fig"), DAYLIGHT, 16)
    with pytest.raises(MissingPartError, match=r"'fig' has no FoodLook.*art/catalogue\.py"):
        food_named("fig")


def test_a_missing_sprite_or_icon_is_named_with_its_sheet(quince):
    with pytest.raises(MissingPartError, match=r"'quince' has no sprite.*sheets/things8\.txt"):
        draw(quince.tile, DAYLIGHT, 8)
    with pytest.raises(MissingPartError, match=r"sheets/icons\.txt"):
        draw(Tile("icon", text="quince"), DAYLIGHT, 16)


def test_a_missing_colour_is_named_with_its_theme(quince):
    assert THEMES["default"]["quince"] == (0xE0, 0xD0, 0x40)
    with pytest.raises(MissingPartError, match=r"colour for the theme 'lcd'.*catalogue\.py"):
        THEMES["lcd"]["quince"]
    with pytest.raises(MissingPartError, match="`colours` or `ink`"):
        declare(replace(quince, name="fig", colours={}))


def test_a_name_or_a_number_cannot_be_taken_twice(quince):
    with pytest.raises(ValueError, match="declared twice"):
        declare(quince)
    with pytest.raises(ValueError, match="gym_number of 'bonus'"):
        declare(replace(quince, name="fig"))
