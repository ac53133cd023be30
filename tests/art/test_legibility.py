"""What kills, what feeds and where the head is must show without colour."""

from itertools import combinations, product
from math import dist

import pytest

from glsnake import Direction
from glsnake.art.catalogue import THINGS
from glsnake.art.decor import COLOURS, PATTERNS, Decor
from glsnake.art.raster import draw
from glsnake.art.scenery import decals
from glsnake.art.themes import PORTAL_INKS, SNAKE_INKS, THEMES
from glsnake.art.thing import Role
from glsnake.art.tiles import WALL, Tile, piece
from glsnake.field.twists import load_looks
from glsnake.rules.food import SPECIALS
from tests.art.eye import DAYLIGHT, every_decor, every_size, greys, unlike

LEFT, RIGHT = Direction.LEFT, Direction.RIGHT


def tiles_of(*roles):
    load_looks()
    return [thing.tile for thing in THINGS.values() if thing.role in roles]


PRIZES = tiles_of(Role.PRIZE, Role.BAIT)
FOODS = [tile for tile in PRIZES if tile.shape in ("apple", *SPECIALS)]
DANGERS = [WALL, piece("snake0", LEFT, RIGHT), *tiles_of(Role.POISON, Role.OBSTACLE)]


def head(decor, cell, face="head", ink="snake0"):
    return greys(decor, cell, piece(ink, LEFT, RIGHT, head=0), Tile(face, ink, RIGHT, (LEFT,)))


@every_decor
@every_size
def test_all_that_matters_stands_out_from_the_floor(decor, cell):
    for tile, floor in product([*PRIZES, *DANGERS, Tile("mark")], ("floor", "grid")):
        bare = greys(decor, cell, floor=floor)
        assert unlike(greys(decor, cell, tile, floor=floor), bare) >= 0.2, tile


@every_decor
@every_size
def test_a_ghost_and_a_plate_show_on_the_floor(decor, cell):
    for tile in (piece("ghost", LEFT, RIGHT), Tile("plate", "apple")):
        assert unlike(greys(decor, cell, tile), greys(decor, cell)) >= 0.3, tile


@every_decor
@every_size
def test_nothing_that_feeds_looks_like_anything_that_harms(decor, cell):
    for prize, danger in product(PRIZES, DANGERS):
        assert unlike(greys(decor, cell, prize), greys(decor, cell, danger)) >= 0.2, (prize, danger)


@every_decor
@every_size
def test_poison_is_far_from_an_apple(decor, cell):
    apple, poison = (greys(decor, cell, Tile(name, name)) for name in ("apple", "poison"))
    assert unlike(apple, poison) >= 0.3


@every_decor
@every_size
def test_the_head_shows_and_so_does_its_death(decor, cell):
    if "head" in decor.theme.style.filled_shapes:
        return  # Every cell of its snake is the same white square.
    assert unlike(head(decor, cell), greys(decor, cell, piece("snake0", LEFT, RIGHT))) >= 0.2
    assert unlike(head(decor, cell), head(decor, cell, "dead")) >= 0.08


@every_decor
def test_a_snake_of_any_colour_stands_out(decor):
    for colour, cell in product(COLOURS, (16, 8)):
        body = greys(decor._replace(colour=colour), cell, piece("snake0", LEFT, RIGHT))
        assert unlike(body, greys(decor, cell)) >= 0.25, colour


@every_decor
@every_size
def test_a_fuse_counts_down_visibly(decor, cell):
    mines = [greys(decor, cell, Tile("mine", "apple", frame=fuse)) for fuse in range(4)]
    assert min(unlike(*pair) for pair in combinations(mines, 2)) >= 0.08


@every_decor
@every_size
def test_portal_pairs_differ(decor, cell):
    portals = [greys(decor, cell, Tile("portal", ink)) for ink in PORTAL_INKS]
    assert min(unlike(*pair) for pair in combinations(portals, 2)) >= 0.06


@every_decor
@pytest.mark.parametrize("cell", [16, 8])
def test_decoration_on_the_floor_is_faint(decor, cell):
    for tile in set(decals(decor, 17, 15, cell).values()):
        assert unlike(greys(decor, cell, tile), greys(decor, cell)) < 0.1


@pytest.mark.parametrize("cell", [16, 8])
def test_six_snakes_differ_in_pattern_whatever_the_player_wears(cell):
    from_seat = [piece(ink, LEFT, RIGHT) for ink in SNAKE_INKS]
    for pattern in PATTERNS:
        # On the pocket screen all six have one colour.
        decor = DAYLIGHT._replace(theme=THEMES["lcd"], pattern=pattern)
        skins = [greys(decor, cell, tile) for tile in from_seat]
        assert min(unlike(*pair) for pair in combinations(skins, 2)) >= 0.06, pattern


@pytest.mark.parametrize("theme", ["default", "night", "light", "contrast"])
def test_no_rival_has_the_players_colour(theme):
    for colour in COLOURS:
        own, *rivals = map(Decor(THEMES[theme], colour=colour).ink, SNAKE_INKS)
        assert min(dist(own, rival) for rival in rivals) > 50, colour


@every_decor
def test_text_has_contrast(decor):
    def luminance(ink):
        red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in decor.ink(ink))
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    for inks in product(("text", "dim", "accent"), ("back", "panel", "card")):
        dark, light = sorted(map(luminance, inks))
        assert (light + 0.05) / (dark + 0.05) >= 3, inks


@every_decor
def test_poison_stands_out_from_apples_in_flat_colour(decor):
    assert draw(Tile("poison", "poison"), decor, 1) != draw(Tile("apple", "apple"), decor, 1)


@every_decor
@every_size
def test_every_food_has_a_look_of_its_own(decor, cell):
    foods = [greys(decor, cell, tile) for tile in FOODS]
    assert min(unlike(*pair) for pair in combinations(foods, 2)) >= 0.1


@pytest.mark.parametrize("theme", ["lcd", "plain"])
@pytest.mark.parametrize("name", ["heart", "star"])
def test_without_colour_a_lost_heart_or_a_missing_star_is_much_smaller(theme, name):
    full, empty = (
        sum(draw(Tile("icon", text=text), Decor(THEMES[theme]), 16).rgba[3::4])
        for text in (name, f"{name}-empty")
    )
    assert 0 < empty < full / 4
