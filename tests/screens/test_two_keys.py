"""Steering from the snake's own point of view."""

import pytest

from glsnake import Direction
from glsnake.rules.events import EventKind
from glsnake.settings.config import Settings, load_settings
from glsnake.ui.steering import steering_names, way_of
from tests.driver import Launch

UP, RIGHT, DOWN, LEFT = Direction


def two_keys():
    settings = Settings()
    settings.steering = "turn"
    return settings


@pytest.fixture
def turning(start):
    def open_game(*arguments, **options):
        driver = start(*arguments, **options)
        driver.app.settings.steering = "turn"
        return driver

    return open_game


@pytest.mark.parametrize(
    ("heading", "left", "right"),
    [(UP, LEFT, RIGHT), (RIGHT, UP, DOWN), (DOWN, RIGHT, LEFT), (LEFT, DOWN, UP)],
)
def test_a_key_is_read_as_the_snake_sees_it(heading, left, right):
    ways = [way_of(key, heading, two_keys()) for key in (LEFT, RIGHT, UP)]
    assert ways == [left, right, heading]
    assert way_of(LEFT, heading, Settings()) is LEFT


def test_quick_turns_build_on_each_other(turning):
    driver = turning("meadow")
    driver.press("up", "left", "a", "right")
    assert driver.headings(4) == [UP, LEFT, UP, UP]


def test_a_turn_starts_the_game_and_saves_it_at_the_wall(turning):
    driver = turning("meadow")
    driver.press("left")
    assert (driver.game.tick, driver.game.snake.heading) == (1, UP)
    driver.until(lambda: driver.play.loop.phase.name == "GRACE")
    driver.press("right")
    assert driver.headings(1) == [RIGHT]
    assert driver.game.outcome is None


def test_a_first_turn_that_would_kill_goes_straight_on(turning):
    driver = turning("meadow")
    driver.press("left")
    driver.until(lambda: driver.game.snake.head[1] == 0)
    driver.press("right")
    driver.ticks(1)
    driver.press("space", "left")
    assert driver.headings(1) == [RIGHT]


def test_a_toadstool_swaps_left_and_right(turning):
    driver = turning("meadow", twists=("dizzy",))
    driver.press("up")
    driver.game.twists[0].ticks = 5
    driver.press("left", "left")
    assert driver.headings(2) == [DOWN, LEFT]


def test_after_a_flip_a_turn_is_the_new_heads(start):
    driver = start("meadow", twists=("flip",))
    driver.eat(1)
    assert EventKind.FLIPPED in [event.kind for event in driver.game.events]
    driver.app.settings.steering = "turn"
    dx, dy = driver.game.snake.heading.delta
    driver.press("right")
    assert driver.play.match.seats.queues[0].facing.delta == (-dy, dx)


def test_every_player_turns_their_own_snake(turning):
    driver = turning("arena", players=4, bots=0)
    assert [marker.label for marker in driver.view.markers] == ["A/D", "Left/Right", "J/L", "4/6"]
    driver.press("enter")
    driver.until(lambda: driver.play.lively)
    before = [snake.heading.delta for snake in driver.game.snakes]
    driver.press("d", "right", "right pad3", "6 keypad")
    driver.ticks(1)
    assert [snake.heading.delta for snake in driver.game.snakes] == [(-y, x) for x, y in before]


def test_the_record_is_that_of_the_same_game_by_four_keys(start, turning):
    runs = []
    for driver, keys in (
        (start("meadow"), ("up", "right", "down")),
        (turning("meadow"), ("left", "right", "right")),
    ):
        driver.press(*keys)
        driver.to_the_end()
        runs.append([(game.rules, game.seed, game.turns) for game in driver.play.match.run.games])
    assert runs[0] == runs[1]


def test_the_flag_is_heeded_and_the_title_the_hint_and_help_name_two_keys(open_app, monkeypatch):
    driver = open_app(Launch, monkeypatch, "--steering", "turn")
    assert "A/D or Left/Right to start" in driver.text
    driver.press("space")
    driver.press("space")
    assert driver.view.hint.startswith("A/D or Left/Right to start")
    driver.app.open.help()
    assert "Turn A/D or Left/Right" in driver.text


def test_rebound_keys_are_named():
    settings = two_keys()
    settings.keys = {"left": "space", "right": "ö"}
    assert steering_names(settings, 1) == ["Space/Ö or Left/Right"]
    settings.keys = {"left": "left", "right": "right", "left2": "a", "right2": "d"}
    assert steering_names(settings, 1) == ["A/D or Left/Right"]


def test_the_row_in_options_saves_itself(start):
    driver = start()
    driver.app.open.options()
    driver.choose("Steering", side=1)
    assert load_settings(driver.app.paths.config).steering == "turn"
