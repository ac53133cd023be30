"""Users' bots in the opponents' seats, on screen."""

import pytest

from glsnake.errors import InputError
from glsnake.screens.launch import resume
from tests.driver import Launch

CAUTIOUS = """\
from glsnake import Direction
def steer(game):
    return next(filter(game.is_safe, Direction), None)
"""


@pytest.fixture
def brawl(open_app, monkeypatch, tmp_path):
    def begin(*flags, **bots):
        for name, source in bots.items():
            (tmp_path / f"{name}.py").write_text(source)
        specs = ",".join(f"{tmp_path / name}.py:steer" for name in bots)
        return open_app(Launch, monkeypatch, "--mode=brawl", "--opponents", specs, *flags)

    return begin


def test_two_bots_each_steer_their_own_snake_and_bear_their_names(brawl):
    up = "from glsnake import Direction\ndef steer(game): return Direction.UP"
    driver = brawl("--players=0", "--bots=2", ada=up, bob=up.replace("UP", "DOWN"))
    driver.ticks(1)
    assert [snake.heading.name for snake in driver.game.snakes] == ["UP", "DOWN"]
    assert [part.standing.bot for part in driver.view.status if part.standing] == ["ada", "bob"]
    driver.to_the_end()
    driver.until(lambda: driver.view.panel)
    assert "ada (bot)" in driver.text


def test_an_opponent_that_fails_is_named_and_the_round_goes_on(brawl):
    driver = brawl("--bots=1", ada="def steer(game):\n    assert game.tick != 2")
    driver.press("right")
    driver.until(lambda: "The bot failed" in driver.text)
    assert driver.game.tick == 2
    assert "ada.py:steer raised AssertionError on line 2" in " ".join(driver.text.split())
    driver.press("enter", "right")
    driver.ticks(3)
    assert driver.game.snakes[1].alive


def test_an_opponent_that_cannot_load_is_an_error_at_once(brawl):
    with pytest.raises(InputError, match=r"ada\.py: SyntaxError on line 1"):
        brawl(ada="def steer(game:")


def test_step_waits_for_the_opponent(brawl):
    driver = brawl("--bots=1", "--step", ada=CAUTIOUS)
    driver.press("up", "right", "down")
    assert (driver.game.tick, driver.game.snakes[1].heading.name) == (3, "UP")


def test_a_record_holds_no_path_and_resuming_it_runs_no_bot(brawl, tmp_path):
    driver = brawl("--bots=1", ada=CAUTIOUS)
    driver.press("right")
    driver.ticks(2)
    run = driver.play.match.run.snapshot()
    assert run.options == {"name2": "ada", "opponents": "ada.py"}
    (tmp_path / "ada.py").unlink()
    resume(driver.app, run)
    driver.advance()
    assert "Your bots are not loaded" in driver.text
    driver.press("right")
    driver.ticks(2)
