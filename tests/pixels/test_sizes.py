"""The field fills the window."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from glsnake.art.themes import THEMES
from glsnake.levels.campaign import campaign
from glsnake.pixels.frame import Frame
from glsnake.pixels.layouts import layout_of
from glsnake.pixels.sizes import BAR, place_field, window_size
from glsnake.rules.geometry import Edges
from glsnake.rules.modes import MODES
from glsnake.ui.canvas import Canvas
from glsnake.ui.drawing import Box
from glsnake.ui.view import View

WINDOWS = [(640, 480), (1280, 720), (1366, 768), (1440, 900), (1920, 1080), (3840, 2160)]
WINDOWS += [(700, 1100)]
FIELDS = sorted(
    {(mode["width"], mode["height"]) for mode in MODES.values()}
    | {(level.width, level.height) for level in campaign()}
)
SMALL_FIELDS = [(columns, rows) for columns in range(4, 41) for rows in range(4, 41)]
LAYOUTS = ["default", "plain"]


def fills(cells, window, theme):
    canvas = Canvas(*cells, Edges.SOLID)
    field = layout_of(THEMES[theme]).place_field(canvas, window, 0).field
    assert field.within(Box(0, 0, *window)) == field
    return field.height >= 0.75 * window[1] or field.width >= 0.85 * window[0]


@pytest.mark.parametrize("theme", LAYOUTS)
@pytest.mark.parametrize("window", WINDOWS)
def test_every_mode_level_and_small_field_fills_the_usual_windows(window, theme):
    assert [cells for cells in FIELDS + SMALL_FIELDS if not fills(cells, window, theme)] == []


@pytest.mark.parametrize("theme", LAYOUTS)
@pytest.mark.parametrize("window", WINDOWS)
def test_a_puzzle_fills_them_and_leaves_room_for_its_buttons(window, theme):
    for cells in SMALL_FIELDS:
        view = View(THEMES[theme], Canvas(*cells, Edges.SOLID), has_buttons=True)
        _, field, _, scale = Frame(view, *window).placing
        assert field.height >= 0.75 * window[1] or field.width >= 0.85 * window[0], cells
        assert field.bottom + BAR * scale <= window[1]


@pytest.mark.parametrize("theme", LAYOUTS)
@pytest.mark.parametrize("cells", [*FIELDS, (4, 4), (40, 40)])
def test_they_fill_any_other_window_too(cells, theme):
    heights = [*range(480, 900), *range(900, 2200, 37)]
    windows = [(width, height) for width in (640, 703, 961, 2000) for height in heights]
    if (theme, cells) == ("plain", (80, 60)):
        windows = [window for window in windows if window[1] > 490]  # Its text never gives way.
    windows += [(width, 1400) for width in range(640, 1000)]
    assert [window for window in windows if not fills(cells, window, theme)] == []


@pytest.mark.parametrize(
    ("cells", "window", "art", "cell", "scale"),
    [
        ((17, 15), (1920, 1080), 16, 59, 3),
        ((17, 15), (1280, 720), 16, 39, 2),
        ((17, 15), (3840, 2160), 16, 112, 6),
        ((50, 50), (1920, 1080), 8, 19, 3),
        ((50, 50), (500, 500), 8, 8, 2),
        ((39, 21), (640, 480), 16, 16, 2),
        ((80, 60), (640, 480), 5, 6, 2),
        ((7, 6), (1280, 720), 16, 96, 2),
        ((500, 500), (1280, 720), 1, 1, 2),
    ],
)
def test_the_finest_art_is_used_and_at_a_whole_scale_if_that_fills(cells, window, art, cell, scale):
    placing = place_field(cells, window)
    assert (placing.art, placing.field.width / cells[0], placing.scale) == (art, cell, scale)


@pytest.mark.parametrize("window", WINDOWS)
def test_the_text_keeps_its_size_from_game_to_game(window):
    assert len({place_field(cells, window).scale for cells in FIELDS + SMALL_FIELDS}) == 1


@given(st.integers(4, 500), st.integers(4, 500), st.sampled_from([*WINDOWS, (1280, 1024)]))
def test_the_games_own_window_takes_most_of_the_screen(columns, rows, screen):
    width, height = window_size((columns, rows), screen)
    assert 0.8 <= max(width / screen[0], height / screen[1]) <= 0.902
    assert width >= min(1.33 * height, 0.8 * screen[0])  # A wide level may be played in it next.


@pytest.mark.parametrize("cells", FIELDS)
def test_a_gif_has_a_whole_scale(cells):
    theme = THEMES["default"]
    size = layout_of(theme).film_size(*cells)
    assert Frame(View(theme, Canvas(*cells, Edges.SOLID)), *size).placing.zoom(cells[0]) % 1 == 0
