"""Random keys, clicks and resizes through every screen: no exception and no dead end."""

import os
from itertools import cycle
from random import Random

import pytest

from glsnake.pixels.frame import Frame
from glsnake.pixels.panel_layout import Choice
from glsnake.screens.play.screen import Play
from glsnake.screens.puzzle.screen import PuzzleScreen
from glsnake.screens.title import Title
from glsnake.terminal.buffer import Capabilities
from glsnake.terminal.layout import Size
from glsnake.terminal.renderer import Renderer
from tests.screens.shelf import forbid_waiting_for_the_store

EVENTS = int(os.environ.get("GLSNAKE_MONKEY_EVENTS", "1000"))
"""For each of the ten seeds."""
STARTS = [
    "home",
    "meadow",
    "classics",
    "calendar",
    "campaign_map",
    "levels",
    "joining",
    "wardrobe",
    "options",
]
"""Chance alone would seldom stay long in these."""
KEYS = [
    *["up", "down", "down", "left", "right", "enter"] * 8,
    *["escape"] * 6,
    *"wasdWpmgijkl8456+-=0912ubrtnexhfoyvc?#",
    *["space", "backspace", "tab", "delete", "home", "end", "pageup", "pagedown", "f11"],
    *["ctrl-s", "ctrl-z", "ctrl-y", "ctrl-q"],
]


def act(driver, chance):
    app, roll = driver.app, chance.random()
    if roll < 0.75:
        app.press(chance.choice(KEYS), driver.now)
    elif roll < 0.85:
        driver.wait(chance.choice([0.01, 0.2, 1.0]))
    elif roll < 0.86:
        app.hide(driver.now)
    elif roll < 0.88:
        Renderer(Capabilities()).draw(
            app.view(), chance.choice([Size(80, 24), Size(41, 12), Size(20, 7)])
        )
    else:
        size = chance.choice([(1, 1), (100, 100), (320, 900), (816, 868), (1920, 1080)])
        frame = Frame(app.view(), *size)
        x, y = (chance.randrange(side) for side in size)
        hit = frame.hit_at(x, y)
        if hit and isinstance(hit.what, Choice):
            app.hover(hit.what.number, driver.now)
            app.click(*hit.what, driver.now)
        elif hit and isinstance(hit.what, str):
            app.press(hit.what, driver.now)
        else:
            touch = chance.choice(["hover", "down", "drag", "up"])
            app.point(frame.position_at(x, y), touch, chance.random() < 0.3, driver.now)
    app.screens.is_finished = False
    driver.advance()
    assert app.view().canvas.width >= 4


def find_the_way_back(driver):
    """Esc, and any row that offers to leave, lead to a game."""
    for _ in range(100):
        if len(driver.app.screens) == 1 and isinstance(driver.app.screens.top, Play | PuzzleScreen):
            return
        panel = driver.view.panel
        rows = panel.choices if panel and panel.selected is not None else ()
        if exits := [row.text for row in rows if row.text.startswith(("Leave", "Discard and "))]:
            driver.choose(exits[0])
        else:
            driver.press("escape")
        if not driver.app.running:
            driver.app.screens.is_finished = False
            driver.press("escape")
    raise AssertionError(f"a dead end: {driver.text}")


@pytest.mark.timeout(1800)
@pytest.mark.parametrize("seed", range(10))
def test_random_input(start, seed, monkeypatch):
    forbid_waiting_for_the_store(monkeypatch)
    driver, chance = start(seed=seed, width=12, height=10), Random(seed)
    starts = cycle(STARTS[2 * seed % len(STARTS) :] + STARTS)
    driver.app.screens.push(Title(driver.app, driver.play))
    for event in range(1, EVENTS + 1):
        act(driver, chance)
        if event % 125 == 0:
            find_the_way_back(driver)
            getattr(driver.app.open, next(starts))()
