"""The whole app works on a host that has no threads, as a browser has none."""

import threading

import pytest

from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.records.paths import find_paths
from glsnake.records.read_only import read_only
from glsnake.screens import gallery, loading
from tests.driver import Driver


class FrontEnd(Driver):
    """It only calls `advance` when that is due, and never waits for the store."""

    def advance(self):
        self.deadline = self.app.advance(self.now)

    def shows(self, words):
        self.until(lambda: words in self.text, most=10_000)


@pytest.fixture(autouse=True)
def no_threads(monkeypatch):
    """Fails the test even if the app swallows the error."""
    started = []

    def refuse(thread):
        started.append(thread)
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    yield
    assert not started


def long_zen_game():
    match = Match.begin(Options("zen", seed=1, flags={"width": 12, "height": 12}))
    for _ in range(3 * loading.SLICE):
        match.step()
    return match.run


def test_playing_saving_resuming_watching_and_filming(open_app, home):
    player, zen = open_app(FrontEnd, "meadow"), long_zen_game()
    app = player.app
    player.eat(5)
    player.crash()
    score = player.play.match.run.score
    player.choose("Replay", "GIF")
    player.shows("is saved in")
    player.choose("OK")

    app.open.scores()
    player.advance()
    player.shows("Meadow")
    player.choose("Meadow", "1.")
    player.shows("Export")

    app.store.keep(zen)
    app.open.saved_games()
    player.advance()
    player.shows("12 by 12")
    player.until(lambda: player.view.panel.choices[0].picture is not gallery.BLANK)
    app.press("enter", player.now)
    while "Loading the game" not in player.text:
        player.advance()
    player.until(lambda: player.play.match.run.id == zen.id)
    player.press("w")
    player.ticks(5)
    app.close()

    assert (app.store.problem, app.store.unsaved()) == (None, [])
    [gif] = (home / "gifs").iterdir()
    assert gif.read_bytes().startswith(b"GIF89a")
    for path in (find_paths().store, home / "glsnake.db.good"):
        with read_only(path) as store:
            assert [entry.ticks for entry in store.unfinished()] == [zen.ticks + 5]
            assert ("meadow", score) in [(entry.mode, entry.score) for entry in store.scores()]


def test_a_users_bot_plays_and_its_game_is_saved_on_the_way(open_app, tmp_path):
    bot = tmp_path / "bot.py"
    bot.write_text("from glsnake import Direction\ndef go(game):\n    return Direction.DOWN\n")
    player = open_app(FrontEnd, edges="wrap", setup={"autopilot": True, "pilot": f"{bot}:go"})
    player.wait(6)
    assert player.game.snake.heading.name == "DOWN"
    with read_only(find_paths().store) as store:
        assert [entry.marks for entry in store.unfinished()] == [("autopilot",)]
