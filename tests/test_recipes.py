"""The recipes in docs/recipes.rst, run as they are written."""

import os
import shutil
import subprocess
import sys
from itertools import product

import pytest

from glsnake import Rules
from glsnake.art import catalogue
from glsnake.art.decor import Decor
from glsnake.art.raster import draw
from glsnake.art.sheet import sheet
from glsnake.art.themes import THEMES
from glsnake.field.painter import Painter
from glsnake.field.twists import load_looks
from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.records.replay import verify
from glsnake.records.replay_format import decode, encode
from glsnake.rules.food import SPECIALS, Food
from glsnake.rules.modes import MODES
from glsnake.rules.twists import TWISTS
from glsnake.rules.twists.twist import Twist
from glsnake.terminal.buffer import Capabilities
from glsnake.terminal.glyphs import whole
from glsnake.ui.app import App
from glsnake.ui.screen import Screen
from glsnake.ui.stage import Span
from glsnake.ui.view import View
from tests.driver import Driver
from tests.test_docs import ROOT, python_blocks

BLOCKS = python_blocks(ROOT / "docs" / "recipes.rst")
RELAY = """
from tests.driver import Driver
driver = Driver()
driver.press("escape")
driver.choose("More games", "Classics", "Relay")
for leg in (1, 2, 3):
    driver.press("d")
    assert driver.view.hint == f"Leg {leg} of 3"
    driver.to_the_end()
    print(driver.heading, driver.view.panel.choices[0].text)
    driver.press("enter")
print([entry.mode for entry in driver.app.store.scores()])
"""


@pytest.fixture
def made(monkeypatch):
    """All that the recipes define. The tables that they add to are restored afterwards."""
    names = {kind.__name__: kind for kind in (App, Food, Screen, Twist, View)}
    names |= {"MODES": {}, "SPECIALS": {}} | vars(catalogue)
    load_looks()
    for name in ("melon", "boulder"):
        monkeypatch.setitem(catalogue.THINGS, name, None)  # So that it is removed afterwards.
        del catalogue.THINGS[name]
        for sprites in (sheet("things16"), sheet("things8")):
            monkeypatch.setitem(sprites, name, sprites["stone"])
    for block in BLOCKS:
        if not block.startswith("# glsnake/"):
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


def seen_and_heard(mode, **flags):
    """The shapes and the cues of a game, whose every tile is drawn for both front ends."""
    match = Match.begin(Options(mode, seed=1, flags=flags, unattended=True))
    painter, tiles, cues = Painter(match.game), set(), set()
    for tick in range(500):
        match.step(*match.turns())
        painter.after_step(Span(tick, 1))
        tiles |= {*painter.canvas.tiles.values()}
        cues |= {*painter.feedback.cues()}
    for tile, theme in product(tiles, THEMES.values()):
        assert draw(tile, Decor(theme), 5) and whole(tile, "floor", Capabilities(), theme)
    return {tile.shape for tile in tiles}, cues


def test_a_food(made):
    specials = (SPECIALS["melon"],)
    assert ("ate", "melon") in events_of_a_checked_replay("orchard", specials=specials)
    shapes, cues = seen_and_heard("orchard", specials=specials)
    assert "melon" in shapes & cues


def test_a_twist(made):
    assert ("vanished", "boulder") in events_of_a_checked_replay("meadow", twists=["rubble"])
    shapes, cues = seen_and_heard("meadow", twists=["rubble"])
    assert ("boulder" in shapes, "thud" in cues) == (True, True)


def test_a_kind_of_game(tmp_path):
    """Its files are found by their folders, so this one is tried on a copy of the package."""
    shutil.copytree(ROOT / "glsnake", tmp_path / "glsnake", ignore=shutil.ignore_patterns("web"))
    for block in BLOCKS:
        if block.startswith("# glsnake/"):
            with (tmp_path / block.split()[1]).open("a") as file:
                print(block, file=file)
    env = os.environ | {"PYTHONPATH": str(ROOT)}  # The current folder comes before it.
    done = subprocess.run([sys.executable, "-c", RELAY], cwd=tmp_path, env=env, capture_output=True)
    lines = done.stdout.decode().splitlines()
    assert lines == ["Hand over! Go on", "Hand over! Go on", "Game over Again", "['relay']"], done


def test_a_screen(made, open_app):
    driver = open_app(Driver)
    driver.app.screens.push(made["Credits"](driver.app))
    assert driver.view.hint == "Thank you for playing"
    driver.press("x")
    assert driver.app.screens.top is driver.play
