import pytest
from hypothesis import given
from hypothesis import strategies as st

from glsnake.art.themes import THEMES
from glsnake.field.painter import level_canvas
from glsnake.levels.campaign import CAMPAIGN_SPAN, campaign
from glsnake.pixels.frame import Frame, window_for
from glsnake.pixels.ground import ground
from glsnake.rules.geometry import Edges
from glsnake.ui.canvas import Canvas
from glsnake.ui.drawing import Box, Fill
from glsnake.ui.panel import Panel, text
from glsnake.ui.view import Marker, Text, View

sides = st.integers(4, 500)
THEME = THEMES["default"]
ENDING = Panel("Game over", (text(*["You ran into yourself."] * 6),), place="card")


themes = st.sampled_from([THEME, THEMES["plain"]])
SCREENS = [(1024, 768), (1366, 768), (1280, 1024), (1920, 1080)]


def view(width, height, edges=Edges.SOLID, theme=THEME, **more):
    status = [Text("Score 123456"), Text("Length 123456"), Text("Best 123456")]
    return View(theme, Canvas(width, height, edges), status, "A hint " * 5, **more)


def boxes(frame):
    """Of all that is drawn over the field, in screen pixels."""
    return [
        Box(*(part * scale for part in shape.box))
        for drawing, scale in frame.overlays
        for shape in drawing.shapes
    ]


@given(sides, sides, st.integers(520, 2000), st.integers(600, 1200), themes)
def test_cells_are_square_and_whole_and_all_is_inside_the_window(
    columns, rows, width, height, theme
):
    frame = Frame(view(columns, rows, theme=theme, panel=ENDING), width, height)
    cell = frame.field.width // columns
    assert frame.field[2:] == (columns * cell, rows * cell)
    assert theme.name == "plain" or cell % frame.placing.art == 0
    for box in (frame.field, *boxes(frame)):
        assert box.within(Box(0, 0, width, height)) == box


@given(sides, sides, themes, st.sampled_from([None, (500, 500), (1280, 720), (1920, 1080)]))
def test_the_status_and_the_hint_lie_outside_the_field(columns, rows, theme, size):
    shown = view(columns, rows, theme=theme)
    frame = Frame(shown, *size or window_for(shown, (1280, 1024)))
    assert size or frame.field.width >= columns
    assert not any(map(frame.field.overlaps, boxes(frame)))


@given(sides, sides, themes, st.data())
def test_the_panel_never_covers_the_fatal_cell(columns, rows, theme, data):
    cell = data.draw(st.tuples(st.integers(0, columns - 1), st.integers(0, rows - 1)))
    markers = [Marker("crash", cell, "danger")]
    shown = view(columns, rows, theme=theme, panel=ENDING, markers=markers)
    frame = Frame(shown, *window_for(shown, (1280, 1024)))
    x, y, side, _ = frame.cell_box(cell)
    assert not frame.on_panel(x + side // 2, y + side // 2)


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("field", [(50, 50), (30, 20), (80, 60), (40, 22), (17, 15), (500, 500)])
def test_the_default_window_fits_and_its_field_is_large(screen, field):
    size = window_for(view(*field), screen)
    assert size[0] <= 0.9 * screen[0]
    assert size[1] <= 0.9 * screen[1]
    assert max(Frame(view(*field), *size).field[2:]) >= 400


@pytest.mark.parametrize(
    ("field", "window", "art", "cell", "scale"),
    [
        ((17, 15), (1920, 1080), 16, 48, 3),
        ((17, 15), (1280, 720), 16, 32, 2),
        ((50, 50), (1920, 1080), 8, 16, 2),
        ((50, 50), (1366, 768), 5, 10, 2),
        ((50, 50), (500, 500), 8, 8, 2),
        ((500, 500), (1280, 720), 1, 1, 2),
    ],
)
def test_the_art_suits_the_field_and_text_shares_its_pixels(field, window, art, cell, scale):
    placing = Frame(view(*field), *window).placing
    assert (placing.art, placing.field.width // field[0], placing.scale) == (art, cell, scale)


@pytest.mark.parametrize("window", [(500, 500), (1280, 720), (1920, 1080)])
def test_the_art_keeps_its_size_through_the_campaign(window):
    placings = [(Frame(View(THEME, level_canvas(at)), *window).placing, at) for at in campaign()]
    assert len({placing.art for placing, _ in placings}) == 1
    assert all(placing.field.width >= 0.45 * window[0] for placing, _ in placings)
    assert (
        tuple(map(max, zip(*((at.width, at.height) for at in campaign()), strict=True)))
        == CAMPAIGN_SPAN
    )


def test_solid_and_wrapping_edges_look_different():
    views = [view(20, 20, edges, THEMES["plain"]) for edges in Edges]
    assert len({tuple(boxes(Frame(shown, 500, 500))) for shown in views}) == 3
    decor = view(4, 4).decor
    assert len({tuple(ground(shown.canvas, decor, 8, ())) for shown in views}) == 3


def test_in_plain_all_but_the_field_is_grey():
    status = [Text("P1", "snake0"), Text("x2", "double")]
    markers = [Marker("beacon", (5, 5), "snake0", "P1"), Marker("crash", (1, 1), "danger")]
    shown = View(THEMES["plain"], Canvas(20, 20, Edges.SOLID), status, "Hint", markers, ENDING)
    for drawing, _ in Frame(shown, 600, 600).overlays:
        for shape in drawing.shapes:
            rgba = bytes((*shape.colour, 0)) if isinstance(shape, Fill) else shape.raster.rgba
            assert rgba[::4] == rgba[1::4] == rgba[2::4]
            assert max(rgba[::4]) < 255


@pytest.mark.parametrize("seed", range(12))
def test_the_twists_rules_hide_nothing_on_the_field(start, seed):
    shown = start("meadow", seed=seed, twists=("keys", "crates", "dizzy")).view
    frame = Frame(shown, *window_for(shown, (1920, 1080)))
    assert len(shown.hint.splitlines()) == 3
    for square in shown.canvas.tiles:
        cell = frame.cell_box(divmod(square, shown.canvas.width)[::-1])
        assert not any(map(cell.overlaps, boxes(frame)))
