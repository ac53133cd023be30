"""The recipes in docs/architecture.rst, run as they are written."""

import pytest

from glsnake import Rules
from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.records.replay import verify
from glsnake.records.replay_format import decode, encode
from glsnake.rules.food import SPECIALS, Food
from glsnake.rules.modes import MODES
from glsnake.rules.twists import TWISTS
from glsnake.rules.twists.twist import Twist
from glsnake.ui.app import App
from glsnake.ui.screen import Screen
from glsnake.ui.view import View
from tests.driver import Driver
from tests.test_docs import ROOT, python_blocks


@pytest.fixture
def made(monkeypatch):
    """All that the recipes define. The tables that they add to are restored afterwards."""
    names = {kind.__name__: kind for kind in (App, Food, Screen, Twist, View)}
    names |= {"MODES": {}, "SPECIALS": {}}
    for block in python_blocks(ROOT / "docs" / "architecture.rst"):
        exec(block, names)
    monkeypatch.setitem(MODES, "orchard", names["MODES"]["orchard"])
    monkeypatch.setitem(SPECIALS, "melon", names["SPECIALS"]["melon"])
    monkeypatch.setitem(TWISTS, "rubble", names["Rubble"])
    return names


def events_of_a_checked_replay(mode, **flags):
    match = Match.begin(Options(mode, seed=1, flags=flags, unattended=True))
    events = set()
    for _ in range(500):
        match.step(*match.turns())
        events |= {(event.kind, event.what) for event in match.game.events}
    verify(decode(encode(match.run).decode()))
    return events


def test_a_mode(made):
    assert Rules.preset("orchard").apples == 12
    assert ("ate", "apple") in events_of_a_checked_replay("orchard")


def test_a_food(made):
    assert ("ate", "melon") in events_of_a_checked_replay("orchard", specials=(SPECIALS["melon"],))


def test_a_twist(made):
    assert ("vanished", "stone") in events_of_a_checked_replay("meadow", twists=["rubble"])


def test_a_screen(made, open_app):
    driver = open_app(Driver)
    driver.app.screens.push(made["Credits"](driver.app))
    assert driver.view.hint == "Thank you for playing"
    driver.press("x")
    assert driver.app.screens.top is driver.play
