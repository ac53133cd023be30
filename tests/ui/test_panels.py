"""The panel's navigation, and its two layouts."""

from dataclasses import replace
from itertools import combinations

import pytest

from glsnake.art.colours import brightness
from glsnake.art.decor import COLOURS, Decor
from glsnake.art.themes import SNAKE_INKS, THEMES
from glsnake.pixels.panel_layout import Choice, PageTurn, lay_out
from glsnake.terminal.buffer import Capabilities
from glsnake.terminal.layout import Size
from glsnake.terminal.panel import plan_panel
from glsnake.ui.drawing import Box, Drawing, Sprite
from glsnake.ui.menu import Menu
from glsnake.ui.panel import MOST_ROWS, Item, Panel, buttons, cards, icon, rows
from tests.terminal.test_renderer import text_of

SCREENS = (
    "home",
    "meadow",
    "classics",
    "joining",
    "calendar",
    "campaign_map",
    "options",
    "wardrobe",
)


def items(names):
    return [Item(name.strip("_")) for name in names]


def drawn(panel, width=304, height=304):
    drawing, window = Drawing(Decor(THEMES["default"])), Box(0, 0, width, height)
    area = Box(0, 16, width, max(1, height - 32))
    return drawing, lay_out(drawing, panel, area, None, window)


def test_arrows_cross_blocks_by_position_and_pass_over_blanks():
    panel = Panel("", (cards(*items("_bcdef")), rows(*items("g")), buttons(*items("hi"))))
    names = [item.text for item in panel.choices]
    steps = {"L": (-1, 0), "R": (1, 0), "U": (0, -1), "D": (0, 1)}
    for start, key, end in ("bLc", "dUb", "cDf", "fDg", "iDc", "cUi", "gRg", "fRd"):
        assert names[panel._replace(selected=names.index(start)).beside(*steps[key])] == end


def test_the_page_stays_while_the_selection_is_on_a_button(start):
    driver = start()
    driver.app.screens.push(
        Menu(driver.app, "Many", lambda: [*items("abcdefghijklmnop"), buttons(Item("z"))])
    )
    driver.press("pagedown", "end")
    drawing, _ = drawn(driver.view.panel)
    shown = [hit.what.number for hit in drawing.hits if isinstance(hit.what, Choice)]
    assert shown == [*range(MOST_ROWS, 2 * MOST_ROWS), 16]
    assert {"escape", PageTurn(0), PageTurn(2 * MOST_ROWS)} <= {hit.what for hit in drawing.hits}


def test_the_arrows_beside_a_value_keep_their_places():
    def arrows(value):
        drawing, _ = drawn(Panel("", (rows(Item("Speed", value=value, adjust=print)),), 0))
        return {hit.what.side: hit.box for hit in drawing.hits if isinstance(hit.what, Choice)}

    assert arrows("slow") == arrows("frantic")
    assert arrows("slow")[-1].right < arrows("slow")[1].x


@pytest.mark.parametrize("name", SCREENS)
def test_every_choice_can_be_seen_and_clicked_in_a_small_window_and_terminal(start, name):
    driver = start()
    getattr(driver.app.open, name)()
    driver.advance()
    panel = driver.view.panel
    real = {n for n, item in enumerate(panel.choices) if item != Item()}
    for size in ((250, 250), (304, 304), (640, 360)):
        drawing, box = drawn(panel, *size)
        assert box.within(Box(0, 0, *size)) == box
        boxes = {h.what.number: h.box for h in drawing.hits if h.what in map(Choice, real)}
        assert boxes.keys() == real
        assert not any(a.overlaps(b) for a, b in combinations(boxes.values(), 2))
    for capabilities in (Capabilities(), Capabilities(colours=0, unicode=False)):
        text = text_of(driver.view, Size(80, 24), capabilities)
        assert all(panel.choices[n].text in text for n in real)
        assert ".." not in text.replace("...", "") or not capabilities.rich
    for selected in real:
        laid = plan_panel(panel._replace(selected=selected), 30, 8)
        assert laid.height <= 8
        assert selected in [slot.choice for slot in laid.slots]


def test_the_pause_is_whole_in_a_terminal(start):
    driver = start("meadow")
    driver.press("right", "space")
    assert "Paused Go on Space Again R Menu Esc" in " ".join(text_of(driver.view).split())


@pytest.mark.parametrize(
    ("name", "value", "columns"), [("25", "", 7), ("Classic", "40", 5), ("Classic", "12345", 5)]
)
def test_a_narrow_card_keeps_its_name_beside_a_medal_or_a_best(start, name, value, columns):
    def panel(**more):
        return Panel("", (cards(*[Item(name, print, **more)] * columns, columns=columns),), 0)

    def sprites(shown):
        return {s.raster for s in drawn(shown, 250, 250)[0].shapes if isinstance(s, Sprite)}

    adorned = panel(value=value, badges=(icon("gold"),))
    assert sprites(adorned) >= sprites(panel())
    assert value or sprites(adorned) != sprites(panel())
    assert name in text_of(replace(start().view, panel=adorned), Size(70, 24))


@pytest.mark.parametrize("theme", [name for name in THEMES if name != "plain"])
def test_every_snakes_name_can_be_read_on_a_panel(theme):
    for colour in ("", *COLOURS):
        decor = Decor(THEMES[theme], colour=colour)
        for ink in SNAKE_INKS:
            assert abs(brightness(decor.lettering(ink)) - brightness(decor.ink("panel"))) > 0.3
