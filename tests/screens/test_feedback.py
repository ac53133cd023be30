"""The sounds, the status and the celebrations of a game in play."""

from datetime import date

import pytest
from PIL import Image, ImageSequence

from glsnake.errors import InputError
from glsnake.levels.campaign import campaign
from glsnake.match.daily import Daily
from glsnake.pixels.film import Film
from glsnake.pixels.gif import save_gif
from glsnake.screens.launch import resume
from glsnake.screens.status import status


def cues(driver):
    return driver.sound().cues


def test_the_note_climbs_with_quick_meals(start):
    driver = start("meadow", apples=20)
    driver.eat(3)
    assert [cue for cue in cues(driver) if "apple" in cue] == ["apple", "apple2", "apple3"]


@pytest.mark.parametrize(("scores", "record"), [((7,), False), ((1, 3), False), ((2, 5), True)])
def test_neither_a_first_score_nor_a_trivial_one_is_a_record(start, scores, record):
    driver = start("meadow")
    for score in scores:
        driver.press("enter")
        cues(driver)
        driver.eat(score)
        driver.crash()
    assert ("record" in cues(driver)) == record


@pytest.mark.parametrize(("number", "tune"), [(0, "garden"), (8, "sea"), (31, "temple")])
def test_a_chapter_has_its_scenery_and_tune(start, number, tune):
    driver = start("campaign", setup={"level": campaign()[number]})
    assert (driver.view.decor.scenery, driver.sound().tune) == (tune, tune)


def test_each_twists_line_shows_before_the_first_move(start):
    driver = start("meadow", twists=("keys", "wings"))
    assert driver.view.hint == "Fetch the key to unlock the apple.\nThe apples fly. Catch them!"
    driver.press("d")
    assert not driver.view.hint


def test_a_sprint_shows_its_clock_and_its_split_and_hides_its_pause(start):
    driver = start("meadow", sprint=True, goal=6)
    driver.eat(5)
    best = driver.game.elapsed
    driver.eat(6)
    driver.press("r", "w")
    driver.ticks(4)
    driver.eat(5)
    lag = (driver.game.elapsed - best) / 1000
    assert driver.view.status[0].text.startswith("Time 0:0")
    assert (f"{lag:+.2f}", "danger") in [part[:2] for part in driver.view.status]
    driver.press("p")
    assert {driver.view.canvas.topmost(square).ink for square in range(17 * 15)} == {"dark"}


def test_the_daily_game_shows_the_way_to_the_next_medal(start):
    driver = start()
    resume(driver.app, Daily(date(2026, 12, 25)).new_run())
    driver.advance()
    assert "Bronze 0/10" in driver.text
    driver.game.snake.apples = 9
    driver.eat(10)
    assert ("bronze" in cues(driver), "Silver 10/20" in driver.text) == (True, True)


def test_a_gif_of_the_last_seconds_glides_and_keeps_time(start, tmp_path):
    driver = start("meadow", width=10, height=8)
    driver.eat(6)
    driver.crash()
    film = Film(driver.play.match.run, driver.app.blank_view(), status, (250, 200), seconds=1)
    progress = list(save_gif(film, tmp_path / "end.gif"))
    assert (progress[-1], film.moments) == (1, 8)
    with Image.open(tmp_path / "end.gif") as movie:
        times = [frame.info["duration"] for frame in ImageSequence.Iterator(movie)]
    assert len(times) > 40
    assert sum(times) == pytest.approx(7 * 135 + 2000, abs=20)


def test_a_gif_that_cannot_be_written_says_so(start, tmp_path):
    driver = start("meadow")
    film = Film(driver.play.match.run, driver.app.blank_view(), status, (100, 100))
    with pytest.raises(InputError, match="cannot write"):
        list(save_gif(film, tmp_path / "no" / "a"))
