"""Runs of several games, and games that the computer steers."""

import pytest

from glsnake import Direction, Outcome
from glsnake.levels.campaign import campaign
from glsnake.match.match import Match
from glsnake.records.replay import load, verify
from glsnake.rules.level import Level, Start
from tests.host import ThreadedHost

CORRIDOR = Level(
    "Corridor",
    8,
    4,
    frozenset((x, y) for x in range(8) for y in (0, 2, 3)),
    (Start((2, 1), Direction.RIGHT),),
    goal=1,
)


def test_the_campaign_has_three_lives(start):
    driver = start("campaign")
    titles = []
    for _ in range(3):
        driver.press("w")
        driver.to_the_end()
        titles.append(driver.heading)
        driver.press("enter")
    assert titles == ["Lives left: 2", "Lives left: 1", "Game over"]
    assert "Lives 3" in driver.text


def test_a_won_level_leads_on_with_the_same_flags_and_is_remembered(start):
    driver = start("campaign", interval=77, setup={"autopilot": True})
    driver.until(lambda: driver.game.snake.apples == driver.game.rules.goal - 1)
    driver.to_the_end()
    driver.wait(3)
    assert driver.game.tick > 0
    assert (driver.game.rules.level, driver.game.rules.interval) == (campaign()[1], 77)
    assert driver.app.store.cleared() == {}
    turns = driver.play.match.run.games[0]
    driver.press("space", "r")
    assert (driver.game.tick, driver.game.rules.stage, driver.game.rules.interval) == (0, 2, 77)

    person = start("campaign", setup={"step": True})
    while not person.game.outcome:
        [turn] = turns.turns_at(person.game.tick)
        person.press((turn or person.game.snake.heading).name.lower())
    assert person.heading == "Level clear!"
    assert person.app.store.cleared().keys() == {"lawn"}


def test_a_level_of_ones_own_is_a_campaign_of_one(start):
    driver = start("campaign", setup={"level": CORRIDOR})
    driver.press("d")
    driver.to_the_end()
    assert (driver.game.outcome, driver.play.match.run.finished) == (Outcome.WON, True)


def test_the_key_that_says_ready_in_mid_round_is_no_turn(start):
    driver = start("arena", players=2, bots=0)
    driver.press("enter")
    driver.ticks(2)
    before = [snake.heading for snake in driver.game.snakes]
    driver.press("space", "w", "up")
    driver.ticks(1)
    assert [snake.heading for snake in driver.game.snakes] == before


def test_each_person_has_keys_of_their_own(start):
    driver = start("arena", players=4, bots=0)
    driver.press("w", "up", "i", "8")
    assert driver.view.count == "3"
    driver.press("down", "I", "5")
    driver.ticks(1)
    assert [snake.heading.name for snake in driver.game.snakes] == ["UP", "DOWN", "UP", "DOWN"]


def test_a_match_goes_to_three_rounds_and_replays_without_bots(start, tmp_path):
    path = tmp_path / "match.json"
    driver = start("arena", players=0, bots=2, width=8, height=8, record=path)
    driver.until(lambda: driver.play.match.run.finished)
    assert max(driver.play.match.kind.wins(driver.play.match.winners)) == 3
    assert "takes the match!" in driver.heading
    verify(load(path))
    loaded = Match(load(path))
    assert loaded.catch_up()
    assert loaded.winners == driver.play.match.winners
    assert {take.rules.first_start for take in load(path).games} == {0, 1}


def test_the_autopilot_shows_its_path_and_fills_the_board_at_speed(start):
    driver = start("retro", width=10, height=10, setup={"autopilot": True})
    driver.until(lambda: any(driver.view.canvas.topmost(at).ink == "path" for at in range(100)))
    driver.press(*"+" * 9)
    driver.wait(2)
    assert driver.heading == "You win!"
    assert [tuple(entry.marks) for entry in driver.app.store.scores()] == [("autopilot",)]


def test_a_direction_key_takes_over_at_the_normal_speed(start):
    driver = start("zen")
    driver.press("escape")
    driver.choose("Autopilot")
    driver.press("+", "+")
    driver.ticks(20)
    driver.press("w")
    tick = driver.game.tick
    driver.wait(1.01)
    assert (driver.game.tick - tick, driver.game.snake.heading) == (5, Direction.UP)
    assert not any(tile.ink == "path" for tile in driver.view.canvas.tiles.values())


@pytest.mark.parametrize("body", ["return 1 / 0", "return 'north'"])
def test_a_failing_bot_is_reported_and_the_game_kept(start, tmp_path, body):
    bot = tmp_path / "bot.py"
    bot.write_text(f"def go(game):\n    if game.tick == 3:\n        {body}\n")
    driver = start(seed=9, setup={"autopilot": True, "pilot": f"{bot}:go"})
    driver.wait(5)
    words = " ".join(driver.text.split())
    assert "seed 9" in words
    assert "tick 3" in words
    driver.press("enter", "d")
    driver.ticks(1)
    assert driver.game.snake.head == (24, 20)


def test_fast_forward_ends_when_a_person_steers_again(start):
    arena = start("arena", width=14, height=12)
    arena.press("w")
    arena.until(lambda: not arena.game.snake.alive)
    arena.press(*"+++++")
    arena.to_the_end()
    arena.press("enter")
    solo = start(setup={"autopilot": True})
    solo.press(*"+++++")
    solo.ticks(40)
    solo.press("backspace")
    assert (arena.play.loop.speed, solo.play.loop.speed) == (1, 1)
    assert not solo.play.match.seats.autopilot


def test_what_was_scored_before_the_autopilot_still_ranks(start):
    driver = start(edges="wrap")
    driver.press("d")
    driver.ticks(6)
    driver.press("escape")
    driver.choose("Autopilot")
    driver.ticks(5)
    assert [(entry.ticks, entry.marks) for entry in driver.app.store.scores()] == [(7, ())]


def test_a_bot_that_thinks_blocks_no_key_and_cannot_touch_the_game(start, tmp_path):
    bot = tmp_path / "bot.py"
    bot.write_text(
        "from threading import Event\n"
        "def go(game):\n"
        "    if game.tick == 2:\n"
        "        game.snake.score = 99\n"
        "        Event().wait(60)\n"
    )
    driver = start(host=ThreadedHost(), setup={"autopilot": True, "pilot": f"{bot}:go"})
    driver.ticks(2)
    driver.wait(0.4)
    assert (driver.game.tick, driver.game.snake.score) == (2, 0)
    driver.press("s")
    driver.ticks(1)
    assert driver.game.snake.head == (22, 21)
