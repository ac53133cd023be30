"""The end card, the pause and the rewards."""

import sqlite3
from contextlib import closing
from datetime import date

import pytest

from glsnake.levels.campaign import CHAPTERS, campaign
from glsnake.levels.stars import Clear
from glsnake.match.daily import Daily
from glsnake.pixels.frame import Frame
from glsnake.records.entry import Day, stopwatch
from glsnake.records.sql import connection
from glsnake.screens.launch import resume
from glsnake.screens.rewards import UNREAD, Rewards
from glsnake.ui.panel import icon
from glsnake.ui.view import Marker


def offers(driver):
    return [item.text for item in driver.view.panel.choices]


def test_a_record_needs_an_earlier_score_and_a_fair_one(start):
    driver, hailed = start("meadow"), []
    for apples in (1, 3, 6, 5):
        driver.eat(apples)
        driver.crash()
        hailed.append(("A new record!" in driver.text, "record" in driver.sound().cues))
        driver.press("space")
    assert hailed == [(False, False), (False, False), (True, True), (False, False)]


def test_a_first_score_is_no_record_however_high(start):
    driver = start("meadow")
    driver.eat(8)
    driver.crash()
    assert "Game over" in driver.text


def test_directions_only_move_the_selection_once_the_card_is_up(start):
    driver = start("meadow")
    driver.press("up")
    driver.until(lambda: driver.game.outcome)
    driver.press("right", "space")
    assert driver.view.panel is None
    driver.wait(1)
    assert driver.view.panel.selected == 0
    driver.press("right", "enter")
    assert (driver.game.outcome, driver.play.match.run.marks) == (None, {"practice"})


def test_the_replay_is_watched_from_the_card_and_leads_back_to_it(start):
    driver = start("meadow")
    driver.crash()
    driver.choose("Watch")
    assert driver.app.screens.top.playback.last == driver.game.tick
    driver.app.screens.pop()
    assert "You hit the edge." in driver.text


def test_a_race_keeps_its_ghost_and_shows_one_margin(start):
    driver = start("meadow")
    driver.eat(2)
    driver.crash()
    rival = driver.play.match.run
    driver.choose("Race")
    driver.crash()
    assert f"Ghost {rival.score}" in driver.text
    assert driver.text.count("+") + driver.text.count("-") == 1
    driver.press("enter")
    assert driver.play.session.rival is rival


def test_a_sprint_shows_its_time(start):
    driver = start("meadow", sprint=True, goal=3)
    driver.eat(3)
    assert f"Finished! \n{stopwatch(round(driver.game.elapsed))}" in driver.text


def test_stars_unlock_a_pattern_which_can_then_be_worn(start, home):
    driver = start("campaign")
    driver.press("escape")
    driver.app.open.wardrobe()
    driver.advance()
    driver.choose("Stripes")
    assert (driver.view.pattern, driver.view.panel.note) == (
        "smooth",
        "2 stars to go. Medals count too.",
    )
    driver.press("escape", "escape")
    driver.eat(driver.game.rules.goal)
    assert "New pattern in Options: stripes!" in driver.text
    assert "pattern" in driver.sound().cues
    driver.press("escape")
    driver.app.open.wardrobe()
    driver.advance()
    driver.choose("Stripes", "Colour")
    assert (start().view.pattern, start().view.colour) == ("stripes", "blue")


def test_the_card_names_the_next_pattern_after_a_best_and_where_stars_are_won(start):
    driver = start("meadow")
    for apples in (0, 2, 1):
        driver.eat(apples)
        driver.crash()
        assert ("dress your snake: stripes in 2 stars." in driver.text) == (apples == 2)
        driver.press("enter")
    driver = start("campaign", goal=1)
    driver.eat(1)
    assert "Next pattern: stripes, in 1 star" in driver.text


def test_a_medal_counts_as_one_two_or_three_stars():
    days = {f"2026-01-0{n}": Day(apples, 0) for n, apples in enumerate((9, 10, 20, 30), 1)}
    rewards = Rewards({"lawn": Clear(None)}, days, {}, {})
    assert (rewards.points, rewards.patterns[-1], rewards.next_pattern) == (7, "stripes", "spots")


@pytest.mark.parametrize(("stage", "words"), [(8, CHAPTERS[1].opening), (32, "Campaign complete!")])
def test_a_chapter_leads_to_the_next_and_the_last_to_the_ending(start, stage, words):
    driver = start("campaign", goal=1, setup={"level": campaign()[stage - 1]})
    driver.eat(1)
    assert words in driver.text
    driver.press("enter")
    assert ("31 levels still to clear" in driver.text) == (stage == 32)


def test_a_cleared_level_can_be_tried_again(start):
    driver = start("campaign", goal=1)
    driver.eat(1)
    driver.choose("Retry")
    assert (driver.game.rules.stage, driver.game.tick) == (1, 0)


def test_a_pause_is_a_strip_whose_buttons_work(start):
    driver = start("meadow")
    driver.press("right", "r")
    assert (driver.view.panel.place, offers(driver)) == ("bar", ["Go on", "Again", "Menu"])
    driver.app.click(1, 0, driver.now)
    assert (driver.game.tick, driver.view.panel) == (0, None)


def test_a_notice_is_not_hidden_by_the_pause(start):
    driver = start("meadow")
    driver.press("right", "space", "m")
    assert (driver.view.panel, driver.view.hint) == (None, "Sound off")


def test_a_round_with_only_bots_left_can_be_skipped(start):
    driver = start("arena", width=30, height=20, tick_limit=200)
    driver.press("w")
    driver.until(lambda: not driver.game.snake.alive)
    assert offers(driver) == ["Skip the round"]
    driver.press("enter")
    driver.wait(1)
    assert "takes the round" in driver.text
    standings = [item.text for item in driver.view.panel.blocks[-2].items]
    assert (standings[0][-5:], len(standings)) == ("(bot)", 4)


@pytest.mark.parametrize("size", [(500, 500), (912, 879), (1920, 1080)])
def test_a_tall_card_gives_way_to_the_crash_wherever_it_is(start, size):
    driver = start()
    resume(driver.app, Daily(date(2026, 12, 25)).new_run())
    driver.crash()
    view = driver.view
    for row in range(15):
        view.markers = [Marker("crash", (8, row), "danger")]
        frame = Frame(view, *size)
        x, y, side, _ = frame.cell_box((8, row))
        assert not any(frame.on_panel(x + side // 2, y + down) for down in (0, side - 1)), row


def test_the_card_saves_a_gif(start, home):
    driver = start("meadow", width=8, height=8)
    driver.crash()
    driver.choose("GIF")
    driver.until(lambda: "is saved in" in driver.text)
    [path] = (home / "gifs").iterdir()
    assert path.read_bytes().startswith(b"GIF89a")
    assert path.name in driver.text
    assert str(path.parent) in driver.text


def test_a_gif_that_cannot_be_saved_says_why(start, home):
    driver = start("meadow")
    driver.crash()
    (home / "gifs").write_text("a file where the folder should be")
    driver.choose("GIF")
    assert "cannot make" in driver.text


def test_new_stars_are_heard_once(start):
    driver, heard = start("campaign"), []
    driver.eat(driver.game.rules.goal)
    driver.choose("Next level")
    driver.eat(driver.game.rules.goal)
    driver.choose("Next level")
    for _ in range(2):
        driver.sound()
        driver.eat(driver.game.rules.goal)
        heard.append({"star3", "pattern"} & set(driver.sound().cues))
        driver.choose("Retry")
    assert heard == [{"star3", "pattern"}, set()]


def test_a_trial_speaks_of_no_lives_and_no_rewards(start):
    driver = start("campaign", lives=0, setup={"one_game": True})
    driver.crash()
    assert (driver.heading, offers(driver)) == ("Crashed", ["Again", "Rewind", "Editor"])
    assert "stars" not in driver.text


def test_at_another_speed_the_card_names_no_par(start):
    driver = start("campaign", interval=220)
    driver.eat(driver.game.rules.goal)
    assert "the level's own speed" in driver.text
    assert "Another star" not in driver.text


@pytest.mark.parametrize(("goal", "counts"), [(4, []), (10, [5, 10]), (30, [10, 20, 30])])
def test_a_sprints_card_has_its_splits(start, goal, counts):
    driver, times = start("meadow", sprint=True, goal=goal), []
    for count in counts:
        driver.eat(count)
        times.append(f"{driver.game.elapsed // 100 / 10 % 60:.1f}")
    driver.eat(goal)
    driver.to_the_end()
    lines = [block.items for block in driver.view.panel.blocks if block.kind == "labels"]
    shown = [item.text[-4:] for items in lines for item in items]
    assert shown == [*map(str, counts), *times]


def test_a_pattern_won_by_a_medal_is_announced(start):
    driver = start()
    resume(driver.app, Daily(date(2026, 12, 22)).new_run())
    driver.eat(21)
    driver.play.session.saver.save()
    driver.crash()
    assert "New pattern in Options: stripes!" in driver.text


@pytest.mark.parametrize("screen", ["campaign_map", "wardrobe"])
def test_stars_that_cannot_be_read_do_not_look_lost(start, monkeypatch, screen):
    first = start("campaign")
    first.eat(first.game.rules.goal)
    first.app.close()
    monkeypatch.setattr(connection, "LOCK_WAIT_SECONDS", 0)
    with closing(sqlite3.connect(first.app.paths.store)) as other:
        other.execute("BEGIN EXCLUSIVE")
        driver = start()
        getattr(driver.app.open, screen)()
        driver.advance()
        assert UNREAD in driver.text
        choices = driver.view.panel.choices
        assert not any("0 of" in it.note or icon("star-empty") in it.badges for it in choices)
