"""Every screen suits a thumb. This needs no browser."""

import re
from itertools import combinations

import pytest

from glsnake.levels.book import book
from glsnake.pixels.frame import Frame
from glsnake.pixels.panel_layout import Choice, PageTurn
from glsnake.pixels.renderer import Renderer
from glsnake.screens.launch import open_puzzle
from glsnake.screens.title import open_front_door
from glsnake.ui.drawing import Box
from glsnake.ui.panel import Item
from glsnake.web.controls import Controls
from glsnake.web.spoken import spoken
from tests.web.phone import SIDEWAYS, THUMB, UPRIGHT, Phone, tour

WITH_A_BROWSERS_BARS = (1080, 1700), (2250, 1026)
A_KEY = re.compile(
    r"\b(Esc|Enter(?! one)|Space|Tab|Del|Ctrl|Backspace|WASD|[Aa]rrows|Press|Key:|click)\b"
)


@pytest.fixture
def phone(open_app):
    return open_app(Phone)


def buttons_of(view, size):
    overlays = Frame(view, *size).overlays
    live = overlays[-1:] if view.panel and view.panel.dims else overlays
    hits = ((hit, scale) for drawing, scale in live for hit in drawing.hits)
    return [(hit.what, Box(*(part * scale for part in hit.box))) for hit, scale in hits]


def faults_of(view, size):
    """On this page, and on each that its arrows lead to."""
    reached, pages = set(), [view.panel and view.panel.selected]
    for page in pages:
        view.panel = view.panel and view.panel._replace(selected=page)
        buttons = buttons_of(view, size)
        for what, box in buttons:
            shown = box.within(Box(0, 0, *size))
            if min(shown.width, shown.height) < THUMB:
                yield f"{what} is too small: {shown}"
            if isinstance(what, PageTurn) and what.choice not in pages:
                pages.append(what.choice)
        choices = [(what.number, box) for what, box in buttons if isinstance(what, Choice)]
        reached |= {number for number, _ in choices}
        for (one, box), (other, others) in combinations(choices, 2):
            if one != other and box.overlaps(others):
                yield f"{one} lies on {other}"
    for number, item in enumerate(view.panel.choices if view.panel else []):
        if item != Item() and number not in reached:
            yield f"{item.text} cannot be reached"
    if not buttons:
        yield "there is no way out"


def test_every_button_is_large_and_can_be_reached_and_no_key_is_named(phone):
    faults = []
    for name in tour(phone):
        for size in (UPRIGHT, SIDEWAYS, *WITH_A_BROWSERS_BARS):
            faults += [(name, size, fault) for fault in faults_of(phone.view, size)]
        choices = phone.view.panel.choices if phone.view.panel else []
        words = [*spoken(phone.view).values(), *(f"{it.value} {it.note}" for it in choices)]
        faults += [(name, line) for line in words if A_KEY.search(line)]
    assert not faults, "\n".join(map(str, faults))


class Finger:
    def __init__(self, phone):
        self.phone, self.renderer = phone, Renderer()
        self.controls = Controls(phone.app, phone.app.host, self.renderer)

    def stroke(self, *places):
        touches = ["down", *["drag"] * (len(places) - 1), "up"]
        for touch, place in zip(touches, [*places, places[-1]], strict=True):
            self.renderer.update(self.phone.view, UPRIGHT, self.phone.now)
            self.controls.finger(touch, *place)
            self.phone.advance()

    def middle_of(self, what):
        [box] = [box for each, box in buttons_of(self.phone.view, UPRIGHT) if each == what]
        return box.x + box.width // 2, box.y + box.height // 2

    def on_cell(self, cell):
        box = Frame(self.phone.view, *UPRIGHT).cell_box(cell)
        return box.x + box.width // 2, box.y + box.height // 2


@pytest.fixture
def finger(phone, monkeypatch):
    monkeypatch.setattr("glsnake.web.controls.clock", lambda: phone.now)
    return Finger(phone)


def test_a_swipe_below_the_field_steers_and_the_corners_hurry_and_pause(phone, finger):
    finger.stroke((600, 2400), (600, 2300))
    assert [way.name for way in phone.headings(1)] == ["UP"]
    for is_hurrying in (True, False):
        finger.stroke(finger.middle_of("hurry"))
        assert phone.play.loop.is_hurrying == is_hurrying
    finger.stroke(finger.middle_of("escape"), (600, 1200))  # It slid off before it lifted.
    assert phone.view.panel is None
    finger.stroke(finger.middle_of("escape"))
    assert phone.view.panel.title == "Menu"


@pytest.mark.parametrize(("start", "moves"), [((0, 1), 1), ((2, 3), 2)])
def test_a_swipe_is_one_move_in_a_puzzle_unless_it_holds_the_head(phone, finger, start, moves):
    phone.do(open_puzzle, book()[0])
    x, y = start
    finger.stroke(*(finger.on_cell((x + step, y)) for step in range(3)))
    assert phone.game.tick == moves


def test_the_title_offers_the_meadow_first(phone):
    phone.app.screens.close()
    phone.do(open_front_door)
    assert (phone.game.rules.mode, phone.view.panel.choices[0].text) == ("meadow", "Meadow")
