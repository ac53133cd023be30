"""The end card, the pause and the rewards."""

import re
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from glsnake.levels.campaign import CHAPTERS, campaign
from glsnake.levels.stars import Clear, pars
from glsnake.match.daily import Daily
from glsnake.match.medals import MARKS_BY_CHALLENGE
from glsnake.pixels.frame import Frame
from glsnake.records.entry import Day, stopwatch
from glsnake.records.sql import connection
from glsnake.screens.launch import resume
from glsnake.screens.rewards import PRICES, UNREAD, Rewards
from glsnake.ui.panel import icon
from glsnake.ui.view import Marker


def offers(driver):
    return [item.text for item in driver.view.panel.choices]


def after_apples(driver, apples):
    driver.eat(apples)
    driver.crash()
    return driver


@pytest.mark.parametrize(
    ("apples", "buttons"),
    [
        (0, ["Again", "Games"]),
        (2, ["Again", "Rewind", "Games"]),
        (6, ["Again", "Replay", "Rewind", "Games"]),
    ],
)
def test_a_card_offers_only_what_is_worth_doing(start, apples, buttons):
    assert offers(after_apples(start("meadow"), apples)) == buttons


def test_the_rest_stands_behind_replay(start):
    driver = after_apples(start("meadow"), 6)
    driver.choose("Replay")
    assert offers(driver) == ["Watch", "Race", "GIF", "Share", "Export"]


@pytest.mark.parametrize("game", ["meadow", "campaign", "retro", "daily"])
@pytest.mark.parametrize("apples", [0, 3, 25])
def test_a_card_has_at_most_four_choices_and_a_players_words(start, game, apples):
    driver = start("meadow" if game == "daily" else game)
    if game == "daily":
        resume(driver.app, Daily(date(2026, 12, 22)).new_run())
    driver.eat(apples)
    if not driver.game.outcome:
        driver.crash()
    driver.until(lambda: driver.view.panel)
    assert len(offers(driver)) <= 4
    assert not re.search(r"seed|ranked|Quitting|\d ms|\dx\d", driver.text)


def test_a_medal_is_aimed_at_in_play_and_hailed_once(start):
    bronze, silver, _ = MARKS_BY_CHALLENGE["meadow"].by_medal.values()
    driver = start("meadow")
    assert f"Bronze 0/{bronze}" in driver.text
    driver.eat(bronze)
    assert f"Silver {bronze}/{silver}" in driver.text
    driver.crash()
    assert (driver.heading, f"Next: silver at {silver}." in driver.text) == ("Bronze medal!", True)
    driver.press("enter")
    assert f"Silver 0/{silver}" in driver.text
    assert "medal!" not in after_apples(driver, bronze).text


def test_a_medal_stays_won_when_its_game_is_left_unfinished(start):
    driver = start("meadow")
    driver.eat(MARKS_BY_CHALLENGE["meadow"].by_medal["bronze"])
    driver.press("escape")
    driver.choose("New game")
    assert Rewards.read(driver.app.store).medals("meadow") == 1


@pytest.mark.parametrize(
    ("mode", "rows"),
    [
        ("campaign", ["Retry", "Map"]),
        ("meadow", ["New game", "Twists and sprints"]),
        ("retro", ["New game", "Size and speed"]),
        ("brawl", ["New match", "Players and field"]),
    ],
)
def test_a_pause_menu_belongs_to_its_game(start, mode, rows):
    driver = start(mode)
    driver.press("escape")
    assert offers(driver)[1:3] == rows
    assert len(offers(driver)) <= 9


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
    driver.eat(1)
    driver.until(lambda: driver.game.outcome)
    driver.press("right", "space")
    assert driver.view.panel is None
    driver.wait(1)
    assert driver.view.panel.selected == 0
    driver.press("right", "enter")
    assert (driver.game.outcome, driver.play.match.run.marks) == (None, {"practice"})


def test_the_replay_is_watched_from_the_card_and_leads_back_to_it(start):
    driver = after_apples(start("meadow"), 5)
    driver.choose("Replay", "Watch")
    assert driver.app.screens.top.playback.last == driver.game.tick
    driver.app.screens.pop()
    driver.press("escape")
    assert "You hit the edge." in driver.text


def test_a_race_keeps_its_ghost_and_shows_one_margin(start):
    driver = start("meadow")
    after_apples(driver, 5)
    rival = driver.play.match.run
    driver.choose("Replay", "Race")
    driver.crash()
    assert f"Ghost {rival.score}" in driver.text
    assert driver.text.count("+") + driver.text.count("-") == 1
    driver.press("enter")
    assert driver.play.session.rival.id == rival.id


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
    assert driver.view.pattern == "smooth"
    assert driver.view.panel.note == f"It takes {PRICES['stripes']} more stars or medals."
    driver.press("escape", "escape")
    driver.eat(driver.game.rules.goal)
    assert offers(driver) == ["Wear stripes", "Next", "Replay", "Map"]
    assert driver.view.panel.choices[0].pattern == "stripes"
    assert "pattern" in driver.sound().cues
    driver.press("up", "enter")
    assert (offers(driver)[0], start().view.pattern) == ("Wearing stripes", "stripes")
    driver.app.open.wardrobe()
    driver.advance()
    driver.choose("Colour")
    assert start().view.colour == "blue"


def test_a_pattern_is_announced_once(start):
    driver = start("campaign")
    driver.eat(driver.game.rules.goal)
    driver.choose("Next")
    driver.crash()
    assert "stripes" not in driver.text


def test_the_card_counts_toward_the_next_pattern_only_after_a_win(start):
    assert "pattern" not in after_apples(start("meadow"), 2).text
    driver = start("campaign", goal=1)
    driver.eat(1)
    assert "Next pattern: 1 more star or medal" in driver.text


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
    after_apples(driver, 5)
    driver.choose("Replay", "GIF")
    driver.until(lambda: "is saved in" in driver.text)
    [path] = (home / "gifs").iterdir()
    assert path.read_bytes().startswith(b"GIF89a")
    assert path.name in driver.text
    assert str(path.parent) in driver.text


def test_a_gif_that_cannot_be_saved_says_why(start, home):
    driver = start("meadow")
    after_apples(driver, 5)
    (home / "gifs").write_text("a file where the folder should be")
    driver.choose("Replay", "GIF")
    assert "cannot make" in driver.text


def test_three_stars_are_heard_once_and_offer_no_retry(start):
    heard = []
    for _ in range(2):
        driver = start("campaign")
        driver.eat(driver.game.rules.goal)
        heard.append({"star3", "pattern"} & set(driver.sound().cues))
        assert "Retry" not in offers(driver)
        driver.app.close()
    assert heard == [{"star3", "pattern"}, set()]


def test_the_clock_and_the_next_par_show_during_a_level(start):
    driver = start("campaign")
    _, three_stars = pars(driver.game.rules.level)
    assert "Time 0.0" in driver.text
    assert f"3 stars in {three_stars}" in driver.text


def test_a_trial_speaks_of_no_lives_and_no_rewards(start):
    driver = start("campaign", lives=0, setup={"one_game": True})
    after_apples(driver, 1)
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
    assert "Wear stripes" in offers(driver)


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
