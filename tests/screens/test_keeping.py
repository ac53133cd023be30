"""Saving, resuming, rewinding, ghosts and scores."""

import gc
import weakref

import pytest

from glsnake.match.match import Match
from glsnake.pilot.choose import make_pilot
from glsnake.records.replay import load, verify
from glsnake.screens.loading import SLICE
from tests.records.plays import begun


def crash_with_a_score(start, **options):
    driver = start(width=60, height=4, food_chance=1, **options)
    driver.press("d")
    driver.to_the_end()
    assert driver.game.snake.score > 0
    return driver


def saved_ticks(driver):
    return [entry.ticks for entry in driver.app.store.unfinished()]


def test_the_end_says_what_happened_and_files_the_score(start):
    driver = crash_with_a_score(start)
    for words in ("Game over", "You hit the edge."):
        assert words in driver.text
    assert "A new record!" not in driver.text
    assert [(m.kind, m.cell) for m in driver.view.markers] == [("crash", (60, 1))]
    assert {"crash", "apple", "record"} & set(driver.sound().cues) == {"crash", "apple"}
    score = driver.game.snake.score
    assert [entry.score for entry in driver.app.store.scores()] == [score]
    driver.press("down", "up", "enter")
    assert (driver.game.tick, saved_ticks(driver)) == (0, [])
    assert f"Best {score}" in driver.text
    driver.press("d")
    driver.to_the_end()
    assert "A new record!" not in driver.text


def test_a_game_is_saved_within_five_seconds_and_on_pause(start):
    driver = start(edges="wrap")
    driver.press("d")
    for _ in range(40):
        driver.wait(0.5)
        assert driver.game.tick - sum(saved_ticks(driver)) <= 25
    driver.press("p")
    assert saved_ticks(driver) == [driver.game.tick]


def test_a_new_game_leaves_the_saved_one_to_continue(start):
    first = start("retro", interval=70)
    first.press("s")
    first.ticks(3)
    body = list(first.game.snake)
    first.app.close()
    second = start()
    second.press("d")
    second.ticks(1)
    second.press("escape")
    second.choose("More games", "Yours", "Saved", "Retro")
    second.wait(10)
    assert (list(second.game.snake), second.game.tick) == (body, 4)
    assert sorted(saved_ticks(second)) == [2, 4]
    second.press("s")
    second.to_the_end()
    second.press("enter")
    assert (second.game.rules.mode, second.game.rules.interval) == ("retro", 70)
    second.press("escape")
    second.choose("More games", "Classics", "Burrow")
    assert second.game.rules.interval == 100


def test_rewinding_keeps_the_score_and_marks_the_rest_as_practice(start):
    driver = crash_with_a_score(start)
    tick, score = driver.game.tick, driver.game.snake.score
    driver.press("backspace")
    assert (driver.game.tick, driver.game.outcome) == (tick - 15, None)
    assert "No record" in driver.text
    driver.press("d")
    driver.to_the_end()
    entries = driver.app.store.scores()
    assert {(entry.score, tuple(entry.marks)) for entry in entries} == {
        (score, ()),
        (score, ("practice",)),
    }
    assert entries[0].table != entries[1].table


def test_rewinding_in_play_goes_back_three_seconds_a_press(start):
    driver = start(edges="wrap")
    driver.press("d")
    driver.ticks(39)
    ticks = []
    for _ in range(4):
        driver.press("backspace")
        ticks.append(driver.game.tick)
    assert ticks == [25, 10, 0, 0]
    assert [entry.ticks for entry in driver.app.store.scores()] == [40]


@pytest.mark.parametrize("way", ["panel", "table"])
def test_racing_a_ghost(start, way):
    driver = crash_with_a_score(start)
    rival = driver.play.match.run
    if way == "panel":
        driver.press("g")
    else:
        driver.press("escape")
        driver.choose("More games", "Yours", "Scores", "Classic", "1.", "Race")
    assert (driver.game.seed, driver.game.rules) == (rival.seed, rival.game.rules)
    driver.press("s", "d")
    driver.ticks(11)
    earlier = rival.games[0].replay(12)
    shown = map(driver.view.canvas.topmost, range(driver.game.grid.size))
    ghost = {at for at, tile in enumerate(shown) if tile.ink == "ghost"}
    food = set(map(driver.game.grid.square, driver.game.food))
    assert ghost == set(earlier.snake.body) - food - set(driver.game.snake.body)
    assert f"Lead {driver.game.snake.score - earlier.snake.score:+}" in driver.text


def test_an_entry_can_be_watched_and_exported(start, home):
    driver = crash_with_a_score(start)
    driver.press("escape")
    driver.choose("More games", "Yours", "Scores", "Classic", "1.", "Watch")
    driver.wait(60)
    assert "The end" in driver.text
    driver.press("escape")
    driver.choose("Export")
    [path] = (home / "replays").iterdir()
    assert load(path).score == driver.game.snake.score


def test_record_holds_the_last_game_that_was_played(start, tmp_path):
    path = tmp_path / "game.json"
    driver = crash_with_a_score(start, record=path)
    ticks = driver.game.tick
    driver.press("enter")
    driver.app.close()
    verify(load(path))
    assert load(path).ticks == ticks


def test_a_game_that_was_never_started_leaves_an_older_replay_alone(start, tmp_path):
    path = tmp_path / "game.json"
    start(record=path).app.close()
    assert load(path).ticks == 0
    crash_with_a_score(start, record=path).app.close()
    played = path.read_bytes()
    start(record=path).app.close()
    assert path.read_bytes() == played


def test_zen_scores_when_it_is_left_and_can_be_continued(start):
    first = start("zen", width=8, height=4, food_chance=1)
    first.press("d")
    first.ticks(29)
    first.app.close()
    second = start()
    second.press("escape")
    second.choose("More games", "Yours", "Saved", "Zen")
    second.press("s", "d")
    second.ticks(10)
    second.press("escape")
    second.choose("New game")
    assert sorted(entry.ticks for entry in second.app.store.scores()) == [40]
    assert saved_ticks(second) == [40]


def test_it_plays_on_and_says_so_when_it_cannot_save(start, home):
    home.write_text("a file where the folder should be")
    driver = start()
    driver.press("d")
    driver.ticks(2)
    driver.press("p")
    driver.app.store.unfinished()
    driver.press("d")
    assert driver.view.hint.startswith("Cannot")
    driver.ticks(2)


def test_a_restart_frees_the_old_game_without_waiting_for_the_collector(start):
    driver = crash_with_a_score(start)
    old = weakref.ref(driver.game)
    gc.disable()
    try:
        driver.press("enter")
        assert old() is None
    finally:
        gc.enable()


def test_a_long_resume_shows_progress_and_can_be_stopped(start):
    saved = Match(begun(0, "zen"))
    for _ in range(4 * SLICE):
        saved.step()
    driver = start()
    driver.app.store.keep(saved.run)
    driver.press("escape")
    driver.choose("More games", "Yours", "Saved", "Zen")
    while "50%" not in driver.text:
        assert driver.view.panel.title == "Loading the game"
        driver.app.advance(driver.now)
    driver.press("escape")
    assert driver.view.panel.title == "Saved games"
    driver.choose("Zen")
    driver.until(lambda: driver.game.tick == 4 * SLICE)
    assert list(driver.app.screens) == [driver.play]


def test_a_level_won_unaided_keeps_its_time(start):
    driver = start("campaign")
    pilot = make_pilot("best", 0, 1)
    while not driver.game.outcome:
        tick = driver.game.tick
        driver.press((pilot(driver.game) or driver.game.snake.heading).name.lower())
        driver.until(lambda tick=tick: driver.game.tick > tick)
    assert driver.app.store.cleared()["lawn"].time_ms == driver.game.tick * 190
