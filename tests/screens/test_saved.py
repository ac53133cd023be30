from datetime import date
from threading import Event

from glsnake.match.daily import Daily
from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.screens import gallery
from glsnake.screens.title import Title
from tests.host import ThreadedHost
from tests.screens.shelf import TERMINAL, listed, opened, played, settled, squares


def unfinished(*modes):
    return [played(mode, 20, finish=False) for mode in modes]


def stored(driver):
    return {entry.mode for entry in driver.app.store.unfinished()}


def test_a_card_shows_the_field_as_it_was_left_and_goes_on_from_there(start):
    [run] = unfinished("meadow")
    driver = opened(start(), "saved_games", run)
    picture = driver.view.panel.choices[0].picture
    assert set(run.game.snake.body) == squares(picture, "head", "body", "tail", "gape", "gulp")
    driver.choose("Meadow")
    assert (driver.play.match.run.id, driver.game.tick) == (run.id, 20)


def test_a_long_games_picture_is_made_in_slices_and_holds_up_no_other(start):
    long = Match.begin(Options("zen", flags={"width": 300, "height": 120}))
    for _ in range(10 * gallery.SLICE):
        long.step()
    driver = start()
    for run in (*unfinished("meadow"), long.run):
        driver.app.store.keep(run)
    driver.app.open.saved_games()
    for _ in range(3):
        driver.advance()
    zen, meadow = driver.view.panel.choices[:2]
    assert (zen.picture, meadow.picture.width) == (gallery.BLANK, 17)
    picture = settled(driver).view.panel.choices[0].picture
    assert (picture.width, picture.height, driver.deadline) == (100, 40, None)
    assert squares(picture, "body")


def test_deleting_by_key_or_by_button_can_be_undone(start):
    driver = opened(start(), "saved_games", *unfinished("meadow", "retro"))
    driver.press("delete")
    assert stored(driver) == {"meadow"}
    driver.choose("Delete", "Meadow")
    assert not stored(driver)
    driver.press("escape")
    opened(driver, "saved_games").choose("Undo", "Undo")
    assert stored(driver) == {"meadow", "retro"}
    assert [name for name, _ in listed(driver)] == ["Retro", "Meadow", "Delete", "Undo"]


def test_a_daily_game_and_a_sprint_are_not_called_after_their_mode(start):
    sprint = played(ticks=5, finish=False, sprint=True, goal=9)
    daily = Daily(date(2026, 12, 25)).new_run()
    driver = opened(start(), "saved_games", *unfinished("meadow"), sprint, daily)
    assert [name for name, _ in listed(driver)[:3]] == ["Daily", "Sprint", "Meadow"]
    driver.app.screens.push(Title(driver.app, driver.play))
    assert "Continue Daily" in settled(driver).text


def test_esc_takes_back_the_delete_button(start):
    driver = opened(start(), "saved_games", *unfinished("meadow"))
    driver.choose("Delete")
    driver.press("escape", "enter")
    assert driver.game.rules.mode == "meadow"


def test_a_game_too_large_for_the_terminal_says_so_and_is_not_opened(start):
    driver = start()
    driver.app.host = TERMINAL
    fits = played("retro", 5, finish=False, width=80, height=44)
    opened(driver, "saved_games", fits, *unfinished("classic"))
    assert "Needs a terminal of 50x27" in driver.text
    driver.choose("Classic", "OK", "Retro")
    assert driver.play.match.run.id == fits.id


def test_a_slow_store_holds_up_no_key_and_its_late_answer_opens_nothing(start):
    driver, go = opened(start(host=ThreadedHost()), "saved_games", *unfinished("meadow")), Event()
    driver.app.store.ask(go.wait, lambda _: None)
    for key in ("enter", "escape"):
        driver.app.press(key, driver.now)
        driver.app.advance(driver.now)
    assert list(driver.app.screens) == [driver.play]
    go.set()
    assert settled(driver).game.rules.mode == "classic"
