"""Twists under the keys, sprints, the daily game, R and Tab."""

from datetime import date

import pytest

from glsnake import Direction
from glsnake.match.daily import Daily
from glsnake.rules.twists.dizzy import Dizzy
from glsnake.screens.launch import race, resume
from glsnake.screens.play.phase import Phase
from tests.rules.scene import serve

UP, RIGHT, DOWN, LEFT = Direction
CHRISTMAS = Daily(date(2026, 12, 25))


def test_the_first_key_moves_at_once(start):
    driver = start("meadow")
    driver.press("w")
    assert (driver.game.snake.head, driver.deadline) == ((6, 5), pytest.approx(driver.now + 0.135))


def test_the_card_comes_half_a_second_after_a_crash_but_enter_works_at_once(start):
    driver = start("meadow")
    for wait in (0.49, 0.51):
        driver.press("w")
        driver.until(lambda: driver.game.outcome)
        driver.wait(wait)
        assert driver.play.loop.phase is (Phase.CRASHED if wait < 0.5 else Phase.OVER)
        driver.press("enter")
        assert driver.game.tick == 0


def test_while_dizzy_a_key_means_its_opposite_and_the_record_holds_the_real_turn(start):
    driver = start("meadow", twists=["dizzy"])
    driver.press("d")
    driver.game.twist(Dizzy).ticks = 1
    driver.press("w")
    driver.ticks(1)
    driver.press("d")
    driver.ticks(1)
    assert driver.play.match.record.turns == bytes([0, DOWN, RIGHT])


def test_a_flip_drops_queued_turns_and_waits_a_tick_that_is_not_game_time(start):
    driver = start("meadow", twists=["flip"])
    driver.press("d")
    serve(driver.game, (7, 5))
    driver.press("w", "a")
    driver.ticks(1)
    flipped = driver.now
    driver.ticks(1)
    assert driver.now == pytest.approx(flipped + 0.27)
    assert (driver.play.match.record.turns, driver.game.elapsed) == (bytes([0, UP, 0]), 3 * 135)


def test_tab_doubles_the_pace_while_it_is_held_and_changes_no_time(start):
    driver = start("meadow", edges="wrap")
    driver.press("d", "tab")
    driver.ticks(1)
    began = driver.now
    driver.ticks(10)
    assert driver.now - began == pytest.approx(10 * 0.135 / 2)
    driver.app.release("tab", driver.now)
    driver.ticks(1)
    assert driver.deadline == pytest.approx(driver.now + 0.135)
    assert (driver.game.elapsed, driver.play.match.run.marks) == (13 * 135, set())


def test_r_pauses_an_ordinary_game_first_and_then_leaves_it_saved(start):
    driver = start("meadow")
    driver.press("d", "r")
    assert (driver.play.loop.phase, driver.game.tick) == (Phase.PAUSED, 1)
    driver.press("r")
    assert (driver.game.tick, len(driver.app.store.unfinished())) == (0, 1)


def test_r_abandons_a_sprint_at_once(start):
    driver = start("meadow", sprint=True, goal=25, edges="wrap")
    driver.press("d")
    driver.wait(6)
    driver.press("r")
    assert (driver.game.tick, driver.game.rules.goal, driver.app.store.unfinished()) == (0, 25, [])


def test_r_leaves_a_resumed_sprint_saved(start):
    driver = start("meadow", sprint=True, goal=25, edges="wrap")
    driver.press("d")
    driver.ticks(5)
    driver.press("space")
    [saved] = driver.app.store.unfinished()
    resume(driver.app, driver.app.store.load(saved.id))
    driver.press("d")
    driver.ticks(2)
    driver.press("r", "r")
    assert (driver.game.tick, [entry.ticks for entry in driver.app.store.unfinished()]) == (0, [8])


@pytest.mark.parametrize("daily", [False, True])
@pytest.mark.parametrize(("key", "heading"), [("space", RIGHT), ("w", UP), ("a", RIGHT)])
def test_a_hidden_pause_ends_with_a_count_and_then_the_keys_turn(start, daily, key, heading):
    driver = start("meadow", sprint=True, goal=25)
    if daily:
        resume(driver.app, CHRISTMAS.new_run())
    driver.press("d", "space", key)
    driver.wait(1)
    assert (driver.play.loop.phase, driver.game.tick) == (Phase.COUNTING, 1)
    driver.ticks(1)
    assert driver.game.snake.heading is heading


def test_the_daily_game_is_the_same_again_and_leaves_a_line_to_pass_on(start):
    driver = start()
    resume(driver.app, CHRISTMAS.new_run())
    driver.press("w")
    driver.to_the_end()
    assert driver.app.last_words == CHRISTMAS.line(driver.game.snake.apples)
    driver.press("enter")
    assert (Daily.of(driver.play.match.run), driver.game.seed) == (CHRISTMAS, CHRISTMAS.seed)


def test_a_race_keeps_its_ghost_when_played_again_and_earns_no_medal(start):
    driver = start()
    race(driver.app, CHRISTMAS.new_run())
    driver.press("w")
    driver.to_the_end()
    driver.press("enter")
    assert driver.play.loop.view.ghost
    assert (Daily.of(driver.play.match.run), driver.game.seed) == (None, CHRISTMAS.seed)


def test_r_drops_only_a_sprint_that_has_just_begun(start):
    driver = start("meadow", sprint=True, goal=50)
    driver.eat(20)
    tick = driver.game.tick
    driver.press("r")
    assert driver.view.panel.title == "Paused"
    driver.press("r")
    assert (driver.game.tick, [run.ticks for run in driver.app.store.unfinished()]) == (0, [tick])


def test_a_covered_game_offers_go_on_after_its_menu(start):
    driver = start("meadow", sprint=True, goal=25)
    driver.press("d", "escape", "escape")
    assert driver.view.panel.choices[0].text == "Go on"
    assert driver.view.hint == "The field shows again when you go on"
    driver.app.click(0, 0, driver.now)
    assert driver.view.count == "3"


def test_a_key_that_ends_a_covered_pause_is_no_turn_if_it_would_kill(start):
    driver = start("meadow", sprint=True, goal=25)
    driver.press("w")
    driver.until(lambda: driver.game.snake.head[1] == 0)
    driver.press("d")
    driver.ticks(1)
    driver.press("space", "w")
    assert driver.headings(1) == [Direction.RIGHT]
    assert driver.game.outcome is None
