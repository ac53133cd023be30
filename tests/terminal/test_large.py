"""Cells of several rows."""

from itertools import product

import pytest

from glsnake import Direction
from glsnake.art.catalogue import THINGS
from glsnake.art.themes import SNAKE_INKS, THEMES
from glsnake.art.thing import Role
from glsnake.art.tiles import FLOOR, WALL, Tile, piece
from glsnake.terminal.buffer import Buffer
from glsnake.terminal.colours import colour_pair
from glsnake.terminal.large import draw_cell
from glsnake.terminal.layout import Size, arrange
from glsnake.terminal.panel import metrics_for
from glsnake.ui.canvas import DARKNESS
from glsnake.ui.panel_plan import plan
from glsnake.ui.view import Marker
from tests.host import CharacterHost
from tests.terminal.test_glyphs import TERMINALS
from tests.terminal.test_renderer import ASCII, USUAL, text_of, view_of

UP, RIGHT, DOWN, LEFT = Direction
TILES = [
    *(FLOOR, WALL, WALL._replace(problem=True), Tile("portal", "portal0")),
    *(Tile("dot", "path"), Tile("body", "ghost"), Tile("bonus", "bonus", gauge=3)),
    *(Tile(face, "snake0") for face in ("dead", "woozy", "start")),
    *(Tile("head", "snake0", way) for way in Direction),
    *(piece(ink, LEFT, RIGHT) for ink in SNAKE_INKS),
    *(thing.tile for thing in THINGS.values() if thing.role is not Role.TWIN),
]


def drawn(tile, capabilities, zoom, theme=THEMES["default"]):
    buffer = Buffer(capabilities)
    draw_cell(buffer, (0, 0), tile, "floor", theme, zoom)
    return buffer.glyphs


@pytest.mark.parametrize(
    ("field", "size", "zoom"),
    [
        ((4, 4), USUAL, 5),
        ((7, 6), USUAL, 3),
        ((13, 9), USUAL, 2),
        ((19, 11), USUAL, 2),
        ((20, 11), USUAL, 1),
        ((17, 13), USUAL, 1),
        ((17, 15), Size(120, 40), 2),
        ((17, 15), Size(200, 50), 3),
    ],
)
def test_cells_are_as_large_as_the_room_allows(field, size, zoom):
    view = view_of(*field)
    assert arrange(view, size).zoom == zoom
    assert all(words in text_of(view, size) for words in ("Score 7", "A hint"))


@pytest.mark.parametrize("capabilities", TERMINALS)
@pytest.mark.parametrize("zoom", [2, 3, 4, 7])
def test_every_tile_fills_its_cell_and_no_more(capabilities, zoom):
    for tile, theme in product([*TILES, DARKNESS], THEMES.values()):
        glyphs = drawn(tile, capabilities, zoom, theme)
        assert glyphs.keys() == set(product(range(2 * zoom), range(zoom)))
        for text, style in glyphs.values():
            assert capabilities.unicode or text.isascii()
            assert colour_pair(theme, style, 256)


@pytest.mark.parametrize("capabilities", TERMINALS)
@pytest.mark.parametrize("zoom", [2, 3, 4])
@pytest.mark.parametrize("theme", ["default", "lcd"])
def test_no_two_tiles_look_alike(capabilities, zoom, theme):
    def look(tile):
        glyphs = sorted(drawn(tile, capabilities, zoom, THEMES[theme]).items())
        return tuple(glyph if capabilities.rich else glyph.text for _, glyph in glyphs)

    assert len(set(map(look, TILES))) == len(TILES)


def test_a_snake_joins_up_round_a_bend_and_keeps_clear_of_the_next_lane():
    view = view_of(4, 4)
    view.canvas[0], view.canvas[1] = Tile("tail", "snake0", RIGHT), piece("snake0", LEFT, DOWN)
    view.canvas[5] = Tile("head", "snake0", DOWN, (UP,))
    assert [row[1:9] for row in text_of(view, Size(18, 10)).splitlines()[1:5]] == [
        " ▄▄▄▄▄▄ ",
        " ▀▀▀▀██ ",
        "    ▄██▄",
        "    ▀●●▀",
    ]


@pytest.mark.parametrize(("cell", "marks"), [((2, -1), 6), ((7, 2), 3), ((2, 6), 6), ((2, 2), 18)])
def test_a_crash_is_marked_along_its_whole_cell(cell, marks):
    assert text_of(view_of(7, 6, markers=[Marker("crash", cell, "danger")])).count("X") == marks


def test_the_cursor_leaves_its_cell_in_view():
    view = view_of(7, 6, markers=[Marker("cursor", (0, 0))])
    view.canvas[0] = WALL
    assert text_of(view, capabilities=ASCII).count("[####]") == 3


def test_a_menus_pictures_grow_with_the_screen(start):
    driver = start(host=CharacterHost((39, 22)))
    driver.app.open.home()
    panel, heights = driver.view.panel, []
    for columns, rows in ((80, 24), (120, 40), (170, 50)):
        laid = plan(panel, metrics_for(panel, columns, rows), columns, rows - 1)
        heights.append(max(slot.picture for slot in laid.slots))
    assert heights == [4, 8, 12]
