import pytest
from hypothesis import given
from hypothesis import strategies as st

from glsnake.art.themes import THEMES
from glsnake.pixels.frame import Frame
from glsnake.pixels.ground import ground
from glsnake.pixels.sizes import window_size
from glsnake.rules.geometry import Edges
from glsnake.ui.canvas import Canvas
from glsnake.ui.drawing import Box, Fill
from glsnake.ui.panel import Panel, text
from glsnake.ui.view import Marker, Text, View

sides = st.integers(4, 500)
THEME = THEMES["default"]
ENDING = Panel("Game over", (text(*["You ran into yourself."] * 6),), place="card")


themes = st.sampled_from([THEME, THEMES["plain"]])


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
    for box in (frame.field, *boxes(frame)):
        assert box.within(Box(0, 0, width, height)) == box


@given(sides, sides, themes, st.sampled_from([None, (500, 500), (1280, 720), (1920, 1080)]))
def test_the_status_and_the_hint_lie_outside_the_field(columns, rows, theme, size):
    shown = view(columns, rows, theme=theme)
    frame = Frame(shown, *size or window_size((columns, rows), (1280, 1024)))
    assert size or frame.field.width >= columns
    assert not any(map(frame.field.overlaps, boxes(frame)))


@given(sides, sides, themes, st.data())
def test_the_panel_never_covers_the_fatal_cell(columns, rows, theme, data):
    cell = data.draw(st.tuples(st.integers(0, columns - 1), st.integers(0, rows - 1)))
    markers = [Marker("crash", cell, "danger")]
    shown = view(columns, rows, theme=theme, panel=ENDING, markers=markers)
    frame = Frame(shown, *window_size((columns, rows), (1280, 1024)))
    x, y, side, _ = frame.cell_box(cell)
    assert not frame.on_panel(x + side // 2, y + side // 2)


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
    frame = Frame(shown, *window_size((17, 15), (1920, 1080)))
    assert len(shown.hint.splitlines()) == 3
    for square in shown.canvas.tiles:
        cell = frame.cell_box(divmod(square, shown.canvas.width)[::-1])
        assert not any(map(cell.overlaps, boxes(frame)))
