"""Two sets of real keys play a whole match, from the home screen to the rematch.

Before each round the arrows' snake is turned to the nearer edge, so it loses every one.
"""

import sys

import pytest

from glsnake import Direction
from glsnake.art.themes import DEFAULT
from glsnake.match.match import Match
from glsnake.records.replay import load, verify
from tests.e2e.window import wait_for

KEYS = {Direction.UP: ("w", "Up"), Direction.DOWN: ("s", "Down")}
WATCH_THE_ROUNDS = """
from glsnake.screens.play import loop
from glsnake.screens.play.loop import Loop
loop.LONG_STALL = 60  # A busy machine must not pause the match.
from glsnake.screens.kinds.arena import ArenaLook
ArenaLook.review_ms, ArenaLook.seconds_between_games = 260, 0.5
def count_down(self, real=Loop._count_down):
    real(self)
    if self._count == 3:
        heights = [snake.head[1] for snake in self.match.game.snakes]
        print("round", *heights, file=log)
Loop._count_down = count_down
"""


def play_a_match(spy, press):
    """The winner is sent toward the farther edge, and the loser toward the nearer."""
    press("Escape")
    spy.wait_for("press", "escape")
    for key in ("Down", "Down", "Down", "Enter"):  # More games
        press(key)
    for key in ("b", "w", "Up", "d", "Enter"):
        press(key)
    for number in range(3):
        rounds = wait_for(lambda number=number: spy.heard("round")[number:], f"round {number + 1}")
        first, second = map(int, rounds[0].split())
        press(KEYS[Direction.DOWN if first < 8 else Direction.UP][0])
        press(KEYS[Direction.UP if second < 8 else Direction.DOWN][1])


def check(record):
    run = load(record)
    verify(run)
    match = Match(run)
    assert match.catch_up()
    assert (run.finished, match.winners, run.rules.bots) == (True, [0, 0, 0], 0)
    assert all(None not in game.turns_at(0) for game in run.games)


def test_in_the_window(launch, spy, record):
    window = launch("--mute", "--record", record, command=spy.command(WATCH_THE_ROUNDS))
    play_a_match(spy, lambda key: window.press("Return" if key == "Enter" else key))
    window.wait_for_text("Pink takes the match!", DEFAULT["accent"])
    check(record)
    window.press("Return")
    wait_for(lambda: len(spy.heard("round")) == 4, "the rematch")
    window.quit()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX terminal")
def test_in_the_terminal(spy, record):
    from tests.e2e.terminal import Terminal

    with Terminal() as terminal:
        program = spy.command(WATCH_THE_ROUNDS)
        terminal.play("--terminal", "--mute", "--record", record, program=program)
        terminal.wait_for("to start")
        play_a_match(spy, terminal.press)
        screen = terminal.wait_for("Pink takes the match!")
        assert "Orange hit the edge" in screen
        assert "★★★" in screen
        check(record)
        terminal.press("Enter")
        terminal.wait_for("Pink WASD  Orange arrows")
        terminal.press("C-q")
        assert terminal.wait_for_exit() == 0
