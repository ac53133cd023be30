"""A game played by clicks and drags."""

import pytest

from glsnake import Direction
from glsnake.screens.play.phase import Phase
from tests.driver import Launch

UP, RIGHT, DOWN, LEFT = Direction


@pytest.mark.parametrize(("dx", "dy", "heading"), [(4, 1, RIGHT), (1, -3, UP), (-3, 1, DOWN)])
def test_a_click_starts_a_waiting_game_any_way_but_back(start, dx, dy, heading):
    driver = start("meadow")
    driver.click_beside_the_head(dx, dy)
    assert (driver.game.tick, driver.game.snake.heading) == (1, heading)


@pytest.mark.parametrize("dx", [5, -3])
def test_a_click_mostly_ahead_or_behind_turns_a_moving_snake(start, dx):
    driver = start("meadow")
    driver.press("right")
    driver.click_beside_the_head(dx, -1)
    assert driver.headings(1) == [UP]


def test_two_quick_clicks_behind_make_a_u_turn(start):
    driver = start("meadow")
    driver.press("right")
    driver.click_beside_the_head(-3, 2)
    driver.click_beside_the_head(-3, 2)
    assert driver.headings(2) == [DOWN, LEFT]


def test_a_drag_round_a_corner_queues_both_turns_and_no_click(start):
    driver = start("meadow")
    driver.press("right")
    driver.point((9, 14), "down")
    driver.point((9, 13), "drag")
    driver.point((8, 13), "drag")
    driver.point((8, 13), "up")
    assert driver.headings(3) == [UP, LEFT, LEFT]


def test_a_dizzy_snake_turns_away_from_a_click(start):
    driver = start("meadow", twists=("dizzy",))
    driver.press("right")
    driver.game.twists[0].ticks = 5
    driver.click_beside_the_head(4, -1)
    assert driver.headings(1) == [DOWN]


def test_the_right_button_pauses_and_a_click_goes_on(start):
    driver = start("meadow")
    driver.press("right")
    driver.point((1, 1), "down", right_button=True)
    driver.point((1, 1), "up", right_button=True)
    assert driver.play.loop.phase is Phase.PAUSED
    driver.click_beside_the_head(0, 3)
    assert driver.headings(1) == [DOWN]


def test_a_click_after_the_end_leaves_the_card_alone(start):
    driver = start("meadow")
    driver.crash()
    driver.click_beside_the_head(0, 3)
    assert driver.play.loop.phase is Phase.OVER


def test_a_click_sends_the_title_away_and_starts_its_game(open_app, monkeypatch):
    driver = open_app(Launch, monkeypatch)
    driver.point((3, 3), "hover")
    assert "More games" in driver.text
    driver.click_beside_the_head(0, 9)
    assert "More games" not in driver.text
    assert (driver.game.tick, driver.game.snake.heading) == (1, DOWN)


def test_a_click_with_nobody_to_steer_does_no_harm(start):
    driver = start("arena", players=0, bots=2)
    driver.click_beside_the_head(0, 3)
    driver.ticks(2)
