import pytest

from glsnake import Direction
from glsnake.art.themes import THEMES
from glsnake.art.tiles import WALL
from glsnake.pixels.camera import Camera
from glsnake.rules.geometry import Edges
from glsnake.terminal.buffer import Capabilities
from glsnake.terminal.layout import Size
from glsnake.terminal.renderer import Renderer
from glsnake.ui.arrows import arrows
from glsnake.ui.canvas import Canvas
from glsnake.ui.view import Text, View


@pytest.mark.parametrize(("edges", "count"), [(Edges.SOLID, 0), (Edges.SIDES, 6), (Edges.WRAP, 12)])
def test_each_edge_that_wraps_has_three(edges, count):
    assert len(arrows(Canvas(17, 15, edges))) == count


def test_none_leads_through_a_wall_and_a_narrow_door_has_one():
    canvas = Canvas(10, 9, Edges.SIDES)
    for row in (0, 1, 3, 4, 5, 6, 7, 8):
        canvas[10 * row] = WALL
    assert arrows(canvas) == {(-1, 2): Direction.LEFT, (10, 2): Direction.RIGHT}


@pytest.mark.parametrize("cells", [(17, 15), (40, 22), (50, 50)])
def test_a_small_window_cuts_none_off(cells):
    def whiteness(edges):
        view = View(THEMES["default"], Canvas(*cells, edges, "temple"), [Text("Score")])
        colours = Camera((640, 480)).shoot(view, 0).getcolors(1 << 24)
        return sum(count for count, colour in colours if min(colour) > 230)

    solid, sides, wrap = map(whiteness, (Edges.SOLID, Edges.SIDES, Edges.WRAP))
    assert sides - solid > 6 * 40
    assert wrap - sides == pytest.approx(sides - solid, rel=0.15)


@pytest.mark.parametrize("cells", [(6, 5), (17, 15), (50, 30)])
def test_a_terminal_shows_them_at_any_size_of_cell(cells):
    view = View(THEMES["default"], Canvas(*cells, Edges.WRAP))
    glyphs = Renderer(Capabilities()).draw(view, Size(80, 24)).glyphs
    shown = [glyph.text for glyph in glyphs.values()]
    assert [shown.count(arrow) for arrow in "↑→↓←"] == [3, 3, 3, 3]
