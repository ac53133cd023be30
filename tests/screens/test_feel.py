"""The faults that players report most in other Snakes."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from glsnake import Direction, Game, Outcome, Rules
from glsnake.match.turns import TurnQueue
from glsnake.ui.keys import key_of

UP, RIGHT, DOWN, LEFT = Direction


def head_tile(driver):
    return driver.view.canvas[driver.game.snake.body[0]]


def test_two_keys_within_a_tick_make_a_u_turn(start):
    driver = start(length=5)
    driver.press("d", "w", "a")
    assert driver.headings(3) == [UP, LEFT, LEFT]
    assert (driver.game.snake.head, driver.game.outcome) == ((19, 19), None)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("wasd", [UP, LEFT, DOWN, DOWN]),
        ("wwwa", [UP, LEFT, LEFT, LEFT]),
        ("awsa", [UP, LEFT, LEFT, LEFT]),
        ("WA", [UP, LEFT, LEFT, LEFT]),
        (["down", "left"], [DOWN, LEFT, LEFT, LEFT]),
    ],
)
def test_the_queue_holds_three_and_drops_repeats_and_reversals(start, keys, expected):
    driver = start(length=2)
    driver.press("d", *keys)
    assert driver.headings(4) == expected


@given(st.lists(st.sampled_from([*Direction, None]), max_size=60))
def test_the_game_takes_every_queued_turn(events):
    game = Game(Rules.preset("zen", length=3), seed=1)
    queue = TurnQueue(game, game.snake)
    for event in events:
        if event:
            queue.push(event)
        else:
            before, turn = game.snake.heading, queue(game)
            game.step(turn)
            assert turn is not before
            assert game.snake.heading is (turn or before)


def test_holding_a_key_changes_nothing(start):
    driver = start()
    for _ in range(101):
        driver.press("d")
        driver.wait(0.03)
    assert driver.game.tick == 16


def test_the_head_turns_at_the_key_press(start):
    driver = start(length=3)
    driver.press("d", "s")
    assert (driver.game.tick, head_tile(driver).facing, head_tile(driver).links) == (
        1,
        DOWN,
        (LEFT,),
    )


def at_the_edge(start, interval):
    driver = start(width=10, height=10, length=3, interval=interval)
    driver.press("d")
    driver.ticks(4)
    assert driver.game.snake.head == (9, 4)
    return driver


@pytest.mark.parametrize(("interval", "grace"), [(200, 0.08), (100, 0.05), (1000, 0.08)])
def test_a_fatal_step_waits_for_a_saving_turn(start, interval, grace):
    saved, lost = at_the_edge(start, interval), at_the_edge(start, interval)
    saved.wait(interval / 1000 + grace - 0.005)
    saved.press("w")
    assert (saved.game.snake.head, saved.game.outcome) == ((9, 3), None)
    turned = saved.now
    saved.ticks(1)
    assert saved.now == pytest.approx(turned + interval / 1000)
    lost.wait(interval / 1000 + grace + 0.001)
    assert lost.game.outcome is Outcome.LOST


def test_a_saving_turn_replaces_a_fatal_one(start):
    driver = at_the_edge(start, 200)
    driver.press("w")
    driver.ticks(1)
    driver.press("d")
    driver.wait(0.22)
    driver.press("a")
    assert (driver.game.snake.head, driver.game.outcome) == ((8, 3), None)


def test_it_waits_for_a_direction_at_the_start_and_after_a_pause(start):
    driver = start(length=3)
    driver.press("enter", "x", "a")
    driver.wait(10)
    assert driver.game.tick == 0
    assert "WASD or arrows to start" in driver.text
    assert [(m.kind, m.cell) for m in driver.view.markers] == [("beacon", (20, 20))]
    driver.press("d")
    driver.ticks(2)
    driver.press("w", "p")
    assert "Paused" in driver.text
    driver.press("space")
    driver.wait(10)
    assert (driver.game.tick, driver.view.markers[0].cell) == (3, (23, 20))
    driver.press("s")
    assert driver.headings(1) == [DOWN]


def test_hiding_pauses(start):
    driver = start()
    driver.press("d")
    driver.app.hide(driver.now)
    driver.wait(5)
    assert (driver.game.tick, driver.view.panel.title) == (1, "Paused")


def test_late_and_early_timers_cause_no_drift(start):
    driver, chance = start("zen", interval=20), Random(1)
    driver.press("d")
    began = driver.now
    while driver.now < began + 60:
        driver.now = driver.deadline + chance.uniform(-0.001, 0.008)
        driver.advance()
    assert driver.game.tick == pytest.approx(3001, abs=1)


def test_restarts_and_pauses_never_change_the_speed(start):
    driver = start(width=20, height=20)
    for _ in range(5):
        driver.press("d", "p", "d", "p", "p", "d")
        driver.to_the_end()
        driver.press("enter")
    driver.press("d")
    driver.wait(1.01)
    assert driver.game.tick == 6


@pytest.mark.parametrize("interval", [10, 20, 200])
def test_a_short_stall_is_not_made_up(start, interval):
    driver = start(interval=interval)
    driver.press("d")
    driver.now += 0.45
    driver.advance()
    assert driver.game.tick == 2
    assert driver.deadline == pytest.approx(driver.now + interval / 1000)


@pytest.mark.parametrize("keys", [[], ["w"], ["space"]], ids=["timer", "turn", "pause"])
@pytest.mark.parametrize(("interval", "stall"), [(10, 0.51), (200, 3600), (5000, 0.51)])
def test_after_a_long_stall_the_game_is_paused_whatever_comes_first(start, interval, stall, keys):
    driver = start(interval=interval)
    driver.press("d")
    driver.now += stall
    driver.press(*keys)
    driver.advance()
    driver.wait(10)
    assert (driver.game.tick, "Paused" in driver.text) == (1, True)
    driver.press("s")
    driver.ticks(1)
    assert driver.game.snake.head == (21, 21)


def test_a_stall_in_a_countdown_pauses_too_but_not_one_under_the_autopilot(start):
    counting, piloted = start("arena"), start(setup={"autopilot": True})
    counting.press("w")
    for driver in (counting, piloted):
        driver.now += 5
        driver.advance()
    assert ("Paused" in counting.text, "Paused" in piloted.text) == (True, False)


def test_step_moves_only_on_a_key(start):
    driver = start(length=3, setup={"step": True})
    driver.press("d", "d", "a", "s")
    driver.wait(60)
    assert (driver.game.snake.head, driver.play.match.run.marks) == ((22, 21), {"step"})


def test_every_byte_is_a_key_or_harmless():
    assert [key_of(code) for code in b"w W\r\x1b\x11\x03\x08"] == [
        *("w", "space", "W", "enter", "escape", "ctrl-q", "ctrl-c", "backspace")
    ]
    assert [key_of(code) for code in (127, 0x85, 0xA0, 0xF6)] == [None, None, None, "ö"]
