import pytest
from wcwidth import wcwidth

from glsnake.art.decor import SCENERIES, Decor
from glsnake.art.themes import SNAKE_INKS, THEMES
from glsnake.art.tiles import FLOOR, WALL, Tile
from glsnake.rules.food import APPLE, SPECIALS
from glsnake.rules.geometry import DIRECTIONS
from glsnake.terminal.buffer import Buffer, Capabilities, Style, width
from glsnake.terminal.colours import (
    LEAST_CONTRAST,
    LIT,
    PALETTE,
    colour_number,
    colour_pair,
    contrast,
    theme_of,
)
from glsnake.terminal.glyphs import halves, whole

FOODS = {APPLE.name, *SPECIALS}
TERMINALS = [Capabilities(colours, unicode) for colours in (256, 8, 0) for unicode in (True, False)]
SHAPES = [
    *sorted(FOODS),
    "body",
    "tail",
    "head",
    "gulp",
    "dead",
    "start",
    "dot",
    "floor",
    "wall",
    "portal",
]
HEAD = Tile("head", "snake0")


@pytest.mark.parametrize("capabilities", TERMINALS)
def test_every_tile_fills_its_cell(capabilities):
    inks = ("snake0", "snake5", "ghost")
    for tile in (Tile(shape, ink, way) for shape in SHAPES for ink in inks for way in DIRECTIONS):
        wide, half = whole(tile, "floor", capabilities)[0], halves(tile, WALL, capabilities)[0]
        assert (width(wide), width(half)) == (2, 1)
        assert capabilities.unicode or (wide + half).isascii()


@pytest.mark.parametrize("capabilities", TERMINALS)
def test_tiles_differ_without_their_colours(capabilities):
    tiles = [
        *(FLOOR, WALL, WALL._replace(problem=True), Tile("portal", "portal0")),
        *(Tile("dot", "path"), Tile("body", "ghost"), Tile("dead", "snake0")),
        *(Tile("head", "snake0", way) for way in DIRECTIONS),
        *(Tile("body", ink) for ink in SNAKE_INKS),
        *(Tile(food, food) for food in FOODS),
        *(Tile("bonus", "bonus", gauge=gauge) for gauge in (1, 8)),
    ]
    assert len({whole(tile, "floor", capabilities)[0] for tile in tiles}) == len(tiles)


@pytest.mark.parametrize("capabilities", TERMINALS)
def test_half_cells_show_what_is_there_and_in_which_half(capabilities):
    tiles = [HEAD, Tile("body", "snake0"), Tile("apple", "apple"), Tile("poison", "poison")]
    pairs = [(FLOOR, FLOOR), *((t, FLOOR) for t in tiles), *((FLOOR, t) for t in tiles)]
    drawn = [halves(*pair, capabilities) for pair in pairs]
    assert len({(text, style if capabilities.colours else None) for text, style in drawn}) == len(
        pairs
    )


@pytest.mark.parametrize("colours", [256, 8])
@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_no_ink_vanishes_into_its_paper(theme, colours):
    on_floor = [*SNAKE_INKS, *FOODS, "snake0" + LIT, "wall", "ghost", "path", "portal0", "danger"]
    on_paper = ["text", "dim", "accent", "border"]
    papers = {"floor": on_floor, "grid": on_floor, "back": on_paper, "panel": on_paper}
    for paper, inks in papers.items():
        numbers = {colour_number(theme, ink, colours) for ink in inks}
        assert colour_number(theme, paper, colours) not in numbers
        assert max(numbers) < colours


def test_the_plain_theme_stays_white_on_black():
    snake, floor = (colour_number(THEMES["plain"], ink, 256) for ink in ("snake0", "floor"))
    assert (PALETTE[snake], PALETTE[floor]) == ((255, 255, 255), (0, 0, 0))


@pytest.mark.parametrize("scenery", SCENERIES)
@pytest.mark.parametrize("name", sorted(THEMES.keys() - {"plain"}))
def test_letters_can_be_read_on_any_paper(name, scenery):
    theme, buffer = theme_of(Decor(THEMES[name], scenery)), Buffer(Capabilities())
    for ink in (*SNAKE_INKS, *FOODS, "accent", "dim", "wall"):
        for paper in ("floor", "grid", "back", "panel"):
            for solid in (False, True):
                buffer.write(0, 0, "x", Style(ink, paper, solid))
                pair = colour_pair(theme, buffer.glyphs[0, 0].style, 256)
                assert contrast(*pair) >= LEAST_CONTRAST


def test_a_block_keeps_its_colour_and_a_full_one_has_no_seam():
    theme, buffer = THEMES["default"], Buffer(Capabilities())
    for x, block in enumerate("█▌"):
        buffer.write(x, 0, block, Style("snake1", "floor"))
    snake, floor = (colour_number(theme, ink, 256) for ink in ("snake1", "floor"))
    pairs = [colour_pair(theme, glyph.style, 256) for glyph in buffer.glyphs.values()]
    assert pairs == [(snake, snake), (snake, floor)]


def test_the_lawn_is_chequered_and_a_head_stands_out_more_than_its_body():
    def number(ink):
        return colour_number(theme_of(Decor(THEMES["default"])), ink, 256)

    assert number("grid") != number("floor")
    for ink in SNAKE_INKS:
        assert contrast(number(ink + LIT), number("floor")) > contrast(number(ink), number("floor"))


def test_in_one_colour_an_apple_is_no_block():
    text, style = whole(Tile("apple", "apple"), "floor", Capabilities(), THEMES["lcd"])
    assert (text, style.solid) == ("()", False)


def test_the_games_own_signs_take_the_columns_that_wcwidth_gives_them():
    for code in (*range(0x20, 0x7F), *range(0x2500, 0x2900)):
        assert width(chr(code)) == wcwidth(chr(code)), hex(code)
