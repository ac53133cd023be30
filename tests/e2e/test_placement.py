"""Under a window manager, the window stays where a person puts it."""

import json

import pytest

from glsnake.art.themes import THEMES
from tests.e2e.window import wait_for

DEFAULT = THEMES["default"]
SCREEN = 1280, 1024
NO_GRACE = """
from glsnake.window import loader
loader.load()
from glsnake.window import placement
placement.ANSWER_SECONDS = 0
def take(self, real=placement.Placement.take_chosen_size):
    size = real(self)
    if self._resized_at is None:
        print("settled", self.size, file=log)
    return size
placement.Placement.take_chosen_size = take
"""
"""Every change counts from the start, and the spy hears when the game has judged it."""


def settle(window, spy, has_size):
    wait_for(lambda: has_size(window.picture().size), "the new size")
    wait_for(
        lambda: spy.heard("settled")[-1:] == [str(window.picture().size)], "the game to see it"
    )


def choose(window, *texts):
    for text, ink in texts:
        window.mouse(*window.wait_for_text(text, DEFAULT[ink]), "click", 1)


def test_a_moved_window_keeps_its_place_and_size_when_the_game_changes(launch):
    window = launch("--mute")
    opened = window.box()
    window.tool("xdotool", "windowmove", "--sync", window.id, "7", "9")
    moved = wait_for(lambda: window.box() != opened and window.box())
    window.press("1")
    window.wait_for_text("Meadow", DEFAULT["dim"])
    window.press("space")
    window.wait_for_text("Paused", DEFAULT["accent"])
    assert window.box() == moved
    window.press("F11")
    wait_for(lambda: window.picture().size == SCREEN, "the full screen")
    window.press("F11")
    wait_for(lambda: window.box() == moved, "its old place")
    window.quit()


@pytest.mark.parametrize("state", ["fullscreen", "maximized_vert,maximized_horz", "maximized_horz"])
def test_only_a_dragged_size_is_remembered(launch, spy, state):
    window = launch("--mute", command=spy.command(NO_GRACE))
    opened = window.picture().size
    window.tool("wmctrl", "-ir", window.id, "-b", f"add,{state}")
    settle(window, spy, lambda size: size != opened)
    window.tool("wmctrl", "-ir", window.id, "-b", f"remove,{state}")
    settle(window, spy, lambda size: size == opened)
    assert spy.heard("keep_window") == []
    window.tool("xdotool", "windowsize", window.id, "700", "450")
    spy.wait_for("keep_window", "(700, 450)")
    window.quit()
    assert launch("--mute").picture().size == (700, 450)


def test_f11_leaves_the_desktops_full_screen_and_a_drag_still_counts(launch, spy):
    window = launch("--mute", command=spy.command(NO_GRACE))
    opened = window.picture().size
    window.tool("wmctrl", "-ir", window.id, "-b", "add,fullscreen")
    settle(window, spy, lambda size: size == SCREEN)
    window.press("F11")
    settle(window, spy, lambda size: size == opened)
    window.tool("xdotool", "windowsize", window.id, "700", "450")
    spy.wait_for("keep_window", "(700, 450)")
    assert len(spy.heard("keep_window")) == 1


def test_a_size_from_a_larger_screen_is_fitted_and_fit_window_forgets_it(launch, home):
    home.mkdir(exist_ok=True)
    (home / "state.json").write_text(json.dumps({"version": 1, "window": [3000, 2000]}))
    window = launch("--mute")
    left, top, right, bottom = window.box()
    assert right - left == SCREEN[0]
    assert 0 < top < 0.9 * SCREEN[1] < bottom <= SCREEN[1]
    choose(window, ("More games", "text"), ("Options", "text"), ("Fit window", "text"))
    wait_for(lambda: window.picture().width <= 0.9 * SCREEN[0], "a fitted window")
    window.quit()
    assert json.loads((home / "state.json").read_text())["window"] == []
