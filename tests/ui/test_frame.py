import pytest
from hypothesis import given
from hypothesis import strategies as st

from glsnake.art.themes import THEMES
from glsnake.rules.geometry import Edges
from glsnake.ui.canvas import Canvas
from glsnake.ui.drawing import Box
from glsnake.ui.frame import Frame
from glsnake.ui.panel import Panel, text
from glsnake.ui.sizes import whole_scale, window_size
from glsnake.ui.view import Marker, Text, View

sides = st.integers(4, 500)
THEME = THEMES["default"]
ENDING = Panel("Game over", (text(*["You ran into yourself."] * 6),), place="card")


def view(width, height, edges=Edges.SOLID, **more):
    status = [Text("Score 123456"), Text("Length 123456"), Text("Best 123456")]
    return View(THEME, Canvas(width, height, edges), status, "A hint " * 9, **more)


@given(sides, sides, st.integers(520, 2000), st.integers(570, 1200))
def test_cells_are_square_and_whole_and_all_is_inside_the_window(columns, rows, width, height):
    frame = Frame(view(columns, rows, panel=ENDING), width, height)
    assert frame.field[2:] == (columns * frame.cell, rows * frame.cell)
    for x, y, w, h, _ in frame.rects:
        assert 0 <= x <= x + w <= width
        assert 0 <= y <= y + h <= height


@given(sides, sides)
def test_the_status_line_and_the_border_lie_outside_the_field(columns, rows):
    frame = Frame(view(columns, rows), *window_size(columns, rows, (1280, 1024)))
    assert frame.cell >= 1
    assert not any(frame.field.overlaps(Box(*rect[:4])) for rect in frame.rects)


@given(sides, sides, st.data())
def test_the_panel_never_covers_the_fatal_cell(columns, rows, data):
    cell = data.draw(st.tuples(st.integers(0, columns - 1), st.integers(0, rows - 1)))
    shown = view(columns, rows, panel=ENDING, markers=[Marker("crash", cell, "danger")])
    frame = Frame(shown, *window_size(columns, rows, (1280, 1024)))
    size = frame.cell
    fatal = Box(frame.field.x + cell[0] * size, frame.field.y + cell[1] * size, size, size)
    parts = [Box(*rect[:4]) for rect in frame.rects if rect[4] == THEME["panel"]]
    assert parts
    assert not any(part.overlaps(fatal) for part in parts)


@pytest.mark.parametrize("screen", [(1024, 768), (1366, 768), (1280, 1024), (1920, 1080)])
@pytest.mark.parametrize("field", [(50, 50), (30, 20), (80, 60), (40, 22), (4, 4), (500, 500)])
def test_the_default_window_fits_and_gives_sprites_a_whole_scale(screen, field):
    size = window_size(*field, screen)
    frame = Frame(view(*field), *size)
    assert size[0] <= screen[0]
    assert size[1] <= screen[1] - 60
    assert max(frame.field[2:]) >= 500
    assert whole_scale(frame.cell)


def test_solid_and_wrapping_edges_look_different():
    borders = {tuple(Frame(view(20, 20, edges), 500, 500).rects) for edges in Edges}
    assert len(borders) == 3


def test_in_plain_all_but_the_field_is_grey():
    status = [Text("P1", "snake0"), Text("x2", "double")]
    markers = [Marker("beacon", (5, 5), "snake0", "P1"), Marker("crash", (1, 1), "danger")]
    shown = View(THEMES["plain"], Canvas(20, 20, Edges.SOLID), status, "Hint", markers, ENDING)
    assert all(r == g == b < 255 for *_, (r, g, b) in Frame(shown, 600, 600).rects)
