import pytest

from glsnake.art.decor import PATTERNS
from glsnake.art.themes import THEMES
from glsnake.field.pictures import model_snake
from glsnake.rules.geometry import Edges
from glsnake.terminal.buffer import Capabilities
from glsnake.terminal.layout import Size
from glsnake.terminal.patterns import SIGNS
from glsnake.terminal.renderer import Renderer
from glsnake.ui.canvas import Canvas
from glsnake.ui.panel import Item, Panel, cards
from glsnake.ui.view import View

ASCII = Capabilities(colours=0, unicode=False)


def shown(view, capabilities):
    glyphs = Renderer(capabilities).draw(view, Size(80, 24)).glyphs
    return "".join(glyphs[place].text for place in sorted(glyphs))


@pytest.mark.parametrize("capabilities", [Capabilities(), ASCII])
@pytest.mark.parametrize("cells", [(8, 4), (17, 15)])
def test_every_pattern_looks_different_on_a_snake_of_four_cells(capabilities, cells):
    model = model_snake(3)
    canvas = Canvas(*cells, model.edges)
    for square, tile in model.tiles.items():
        row, column = divmod(square, model.width)
        canvas[row * canvas.width + column] = tile
    views = [View(THEMES["default"], canvas, pattern=pattern) for pattern in PATTERNS]
    assert len({shown(view, capabilities) for view in views}) == len(PATTERNS)


@pytest.mark.parametrize(("offered", "seen"), [("", "spots"), ("hearts", "hearts")])
def test_a_picture_shows_the_pattern_on_offer_or_else_the_one_worn(offered, seen):
    card = cards(Item("Snake", picture=model_snake(4), pattern=offered), columns=1, height=34)
    view = View(THEMES["default"], Canvas(4, 4, Edges.SOLID), panel=Panel("Yours", (card,)))
    view.pattern = "spots"
    assert shown(view, Capabilities()).count(SIGNS[seen][0]) >= 2
