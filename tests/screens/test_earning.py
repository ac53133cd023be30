"""What a game earns depends on that game alone, and it counts once."""

from datetime import date, timedelta

import pytest

from glsnake.levels.campaign import campaign
from glsnake.levels.stars import stars
from glsnake.match.daily import Daily
from glsnake.screens.launch import resume
from tests.driver import Launch

EVE = date(2026, 12, 24)
CHRISTMAS = EVE + timedelta(1)


def rewind(driver):
    driver.press("d")
    driver.ticks(2)
    driver.press("backspace")


def a_tick_of_autopilot(driver):
    driver.play.loop.set_autopilot(True)
    driver.press("space")
    driver.ticks(1)


def resume_the_save(driver):
    driver.press("space")
    [saved] = driver.app.store.unfinished()
    resume(driver.app, driver.app.store.load(saved.id))


@pytest.mark.parametrize("resumed", [False, True])
@pytest.mark.parametrize(
    ("aid", "warning", "first"),
    [(rewind, "1 star at most", 1), (a_tick_of_autopilot, "No stars", 0)],
)
def test_aid_on_one_level_does_not_spoil_the_next(start, aid, warning, first, resumed):
    driver = start("campaign")
    aid(driver)
    assert warning in driver.text
    driver.eat(driver.game.rules.goal)
    driver.press("enter")
    assert warning not in driver.text
    driver.eat(1)
    if resumed:
        resume_the_save(driver)
    driver.eat(driver.game.rules.goal)
    cleared = driver.app.store.cleared()
    assert stars(campaign()[0], cleared) == first
    assert cleared["flower-beds"].time_ms == round(driver.game.elapsed)
    assert stars(campaign()[1], cleared) > 1


def test_a_daily_game_with_aid_says_that_it_wins_no_medal(start):
    driver = start()
    resume(driver.app, Daily(EVE).new_run())
    rewind(driver)
    assert "No medal" in driver.text


def test_a_game_rewound_to_its_first_tick_counts_once(start):
    first = start("meadow")
    first.press("d")
    first.ticks(3)
    first.press("space", "backspace")
    first.app.close()
    second = start("meadow")
    [saved] = second.app.store.unfinished()
    resume(second.app, second.app.store.load(saved.id))
    second.crash()
    assert second.app.store.totals().games == 1


def test_a_game_that_was_killed_just_after_its_score_was_filed_counts_once(start):
    driver = start("meadow")
    driver.press("d", "space")
    store = driver.app.store
    store.keep(driver.play.match.run, so_far=True)
    driver.crash()
    assert (store.totals().games, store.scores()[0].ticks) == (1, driver.game.tick)


@pytest.mark.parametrize(("began", "on_the_day"), [(EVE, 10), (CHRISTMAS, 0)])
def test_a_daily_game_belongs_to_the_day_of_its_first_tick(start, began, on_the_day):
    driver = start()
    resume(driver.app, Daily(EVE).new_run())
    driver.app.today = lambda: began
    driver.eat(1)
    driver.app.today = lambda: CHRISTMAS
    driver.eat(10)
    driver.press("space")
    assert driver.app.store.days()[str(EVE)] == (10, on_the_day)


def test_the_calendar_counts_one_apple_in_the_singular(start):
    driver = start()
    driver.app.today = lambda: EVE
    resume(driver.app, Daily(EVE).new_run())
    driver.eat(1)
    driver.press("escape")
    driver.choose("More games")
    driver.choose("Daily")
    driver.go_to("24")
    assert "Today: 1 apple." in driver.text


def test_home_and_the_calendar_move_on_at_midnight(start):
    driver = start()
    driver.app.today = lambda: date(2026, 12, 31)
    driver.press("escape")
    driver.choose("More games")
    driver.go_to("Daily")
    driver.app.today = lambda: date(2027, 1, 1)
    driver.advance()
    assert " + ".join(Daily(date(2027, 1, 1)).twists) in driver.text
    driver.app.today = lambda: date(2027, 1, 31)
    driver.press("enter")
    driver.app.today = lambda: date(2027, 2, 1)
    driver.advance()
    assert "February 2027" in driver.text
    driver.press("enter")
    assert Daily.of(driver.play.match.run).day == date(2027, 2, 1)


def test_a_daily_game_that_waits_past_midnight_moves_on_unless_it_was_a_past_days(start):
    for day, expected in ((EVE, CHRISTMAS), (date(2026, 1, 1), date(2026, 1, 1))):
        driver = start()
        driver.app.today = lambda: EVE
        resume(driver.app, Daily(day).new_run())
        driver.app.today = lambda: CHRISTMAS
        driver.advance()
        assert Daily.of(driver.play.match.run).day == expected


def test_the_daily_game_under_the_title_moves_on_at_midnight(open_app, monkeypatch, home):
    home.mkdir()
    (home / "state.json").write_text('{"version": 1, "game": "daily"}')
    driver = open_app(Launch, monkeypatch)
    driver.app.today = lambda: date(2031, 5, 6)
    driver.advance()
    assert Daily.of(driver.play.match.run).day == date(2031, 5, 6)
    assert "More games" in driver.text


@pytest.mark.parametrize(
    "flags", [["--seed", "7", "--step"], ["--mode", "arena", "--opponents", "hard", "--seed", "7"]]
)
@pytest.mark.parametrize(
    "way", [["Meadow", "Play"], ["Brawl", "Join in", "Fight"], ["Daily", "Play"]]
)
def test_flags_do_not_leak_into_a_game_that_is_chosen_on_screen(open_app, monkeypatch, flags, way):
    driver = open_app(Launch, monkeypatch, *flags)
    driver.press("escape")
    driver.choose("More games", *way)
    options = driver.play.match.options
    assert (options.seed, options.step, options.opponents) == (None, False, "normal")
