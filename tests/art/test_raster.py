from itertools import product
from pathlib import Path

import pytest

from glsnake import art
from glsnake.art.decor import SCENERIES, SIDE_VIEWS, Decor
from glsnake.art.interface import CORNER, ICON
from glsnake.art.palette import Palette
from glsnake.art.raster import draw
from glsnake.art.scenery import surroundings
from glsnake.art.sheet import sheet
from glsnake.art.themes import THEMES
from glsnake.art.tiles import WALL, Tile, joins
from glsnake.field.twists import load_looks
from tests.art.eye import DAYLIGHT, every_decor, every_size, picture, solid

SHEETS = sorted(path.stem for path in (Path(art.__file__).parent / "sheets").iterdir())


@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_has_rectangles_of_known_letters(name):
    palette = Palette(DAYLIGHT, "apple")
    for sprite, rows in sheet(name).items():
        assert len(set(map(len, rows))) == 1, sprite
        assert all(len(palette[letter]) == 4 for letter in set("".join(rows)))


@every_decor
@every_size
def test_every_thing_fills_its_cell_or_less(decor, cell):
    load_looks()
    for name in sheet("things16"):
        tile = Tile(name.rstrip("123"), "apple", frame=int(name[-1]) if name[-1].isdigit() else 0)
        image = picture(tile, decor, cell)
        assert image.size == (cell, cell)
        assert solid(image), name
        assert len(draw(tile, decor, 1).rgba) == 4


@every_size
def test_food_pops_in_and_shows_its_time(cell):
    sizes = [
        len(solid(picture(Tile("apple", "apple", frame=n), DAYLIGHT, cell))) for n in (-3, -2, 0)
    ]
    assert sizes == sorted(set(sizes))
    gauges = {draw(Tile("bonus", "bonus", gauge=n), DAYLIGHT, cell) for n in (0, 1, 4, 8)}
    assert len(gauges) == 4


@every_size
@pytest.mark.parametrize("tile", [WALL, Tile("portal", "portal0")], ids=["wall", "portal"])
def test_neighbours_join_into_one_shape(tile, cell):
    block = set(product(range(3), repeat=2))
    inner, side, alone = (
        solid(picture(tile._replace(joins=joins(at, block)), DAYLIGHT, cell))
        for at in ((1, 1), (0, 1), (9, 9))
    )
    assert len(inner) == cell**2
    assert {(cell - 1, 0), (cell - 1, cell - 1)} <= side
    assert len(alone) < cell**2 or cell == 5


@pytest.mark.parametrize("scenery", [name for name in SCENERIES if name not in SIDE_VIEWS])
def test_scenery_fills_the_window_keeps_off_the_field_and_stays_put(scenery):
    decor, field = DAYLIGHT._replace(scenery=scenery), (170, 40, 304, 272)
    placed = list(surroundings(decor, (0, 0, 640, 360), field))
    assert len({tile for _, _, tile in placed}) > 8
    for x, y, tile in placed:
        width, height = picture(tile, decor, 16).size
        assert x + width <= 170 or x >= 474 or y + height <= 40 or y >= 312
    assert set(surroundings(decor, (100, 0, 450, 360), field)) < set(placed)
    assert not list(surroundings(decor._replace(theme=THEMES["plain"]), (0, 0, 640, 360), field))


def test_no_icon_is_cut_off_or_like_another():
    icons = sheet("icons")
    assert all(len(rows) == len(rows[0]) == ICON - 2 for rows in icons.values())
    assert len({draw(Tile("icon", text=name), DAYLIGHT, 8) for name in icons}) == len(icons)


@pytest.mark.parametrize("name", ["panel", "card", "card-on", "button"])
def test_a_frame_is_cut_round_one_pixel_that_stretches(name):
    image = picture(Tile("frame", "card", text=name), DAYLIGHT, 8)
    assert image.size == (2 * CORNER + 1,) * 2
    assert image.getpixel((CORNER, CORNER))[:3] == DAYLIGHT.ink(
        "panel" if name == "panel" else "card"
    )


@pytest.mark.parametrize("shape", ["heading", "number"])
def test_any_text_can_be_lettered(shape):
    sizes = [picture(Tile(shape, text=text), DAYLIGHT, 8).size for text in ("", "10", "10 é蛇")]
    assert sizes == sorted(set(sizes))
    assert len({height for _, height in sizes}) == 1


@pytest.mark.parametrize("theme", THEMES)
def test_the_logo_and_the_emblem_keep_their_size(theme):
    logo, emblem = (picture(Tile(s, "snake0"), Decor(THEMES[theme]), 8) for s in ("logo", "emblem"))
    assert (logo.size, emblem.size) == ((136, 44), (32, 32))
