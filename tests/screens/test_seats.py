"""Whose snake a key steers, from the keypad or a pad, and what looking away does."""

import pytest

from glsnake import Direction
from glsnake.settings.keymap import Keymap
from glsnake.ui.gamepad import Gamepad
from glsnake.ui.steering import steering_keys

UP, RIGHT, DOWN, LEFT = Direction


@pytest.mark.parametrize(
    ("key", "seats"),
    [
        ("up", [0, 1, 1, 1]),
        ("up keypad", [0, 1, 1, 3]),
        ("8 keypad", [0, None, None, 3]),
        ("8", [None, None, None, 3]),
        ("up pad1", [0, 0, 0, 0]),
        ("up pad2", [0, 1, 1, 1]),
        ("up pad4", [0, None, None, 3]),
    ],
)
def test_whose_snake_a_key_steers_among_one_to_four(key, seats):
    found = [steering_keys(Keymap("wasd", {}), people).get(key) for people in (1, 2, 3, 4)]
    assert found == [None if seat is None else (seat, UP) for seat in seats]


def test_a_digit_that_a_person_has_bound_wins_on_the_keypad_too():
    keymap = Keymap("wasd", {"pause": "5", "left": "8"})
    assert steering_keys(keymap, 1)["8 keypad"] == (0, LEFT)
    assert "5 keypad" not in steering_keys(keymap, 1)
    assert keymap.action("5 keypad") == "pause"


def test_each_arena_player_has_a_pad(start):
    driver = start("arena", players=2, bots=0)
    driver.press("up pad1", "down pad2")
    driver.until(lambda: driver.play.lively)
    driver.press("up pad1", "down pad2", "up pad3")
    driver.ticks(1)
    assert [snake.heading for snake in driver.game.snakes] == [UP, DOWN]


def test_a_menu_takes_a_pads_keys_and_the_keypads_like_any_others(start):
    views = []
    for where in ("", " pad3", " keypad"):
        driver = start()
        driver.press(*(key + where for key in ("escape", "down", "down", "up")))
        views.append(driver.view.panel)
    assert views[0] is not None
    assert views == [views[0]] * 3


def test_a_shoulder_button_hurries_until_it_is_let_go(start):
    driver = start()
    driver.press("right pad1", "hurry pad1")
    driver.wait(1.01)
    hurried = driver.game.tick
    driver.app.release("hurry pad1", driver.now)
    driver.wait(1)
    assert (hurried, driver.game.tick - hurried) == (pytest.approx(10, abs=1), 5)


@pytest.mark.parametrize("autopilot", [False, True])
def test_looking_away_pauses_only_a_game_that_a_person_steers(start, autopilot):
    driver = start(setup={"autopilot": autopilot})
    driver.press("x" if autopilot else "d")
    driver.ticks(1)
    driver.app.look_away(driver.now)
    assert driver.play.lively == autopilot


def test_a_stick_presses_once_for_each_push_however_it_trembles():
    pad = Gamepad(0, events := [])
    for x, y in [(900, 0), (1000, 0), (700, 720), (0, 900), (0, 0), (0, 900), (-400, 0), (-600, 0)]:
        pad.update(set(), x, y)
    assert events == [("press", f"{key} pad1") for key in ("right", "down", "down", "left")]
