"""A user's bot that loops, prints or cheats, in the real window and the real terminal."""

import signal

import pytest

from glsnake.art.themes import THEMES
from glsnake.records.replay import load
from tests.e2e.terminal import GLSNAKE, Terminal
from tests.e2e.window import wait_for
from tests.test_docs import run

LOOPS_AT_TICK_2 = """\
def steer(game):
    if game.tick == 2:
        open(__file__ + ".stuck", "w").close()
        while True: print(end="")
"""
CHATTER = """\
import logging, sys
logging.basicConfig()
def steer(game):
    print("chatter \\x1b[2J", game.tick)
    logging.warning("chatter")
    if game.tick == 20:
        input()
"""


@pytest.fixture
def flags(tmp_path, record):
    def write(source):
        (tmp_path / "bot.py").write_text(source)
        bot = f"{tmp_path / 'bot.py'}:steer"
        return "--mode", "zen", "-r", 12, "-i", 10, "--mute", "--record", record, "--pilot", bot

    return write


def test_a_window_can_be_left_while_the_bot_loops(launch, flags, record, tmp_path):
    window = launch(*flags(LOOPS_AT_TICK_2))
    wait_for((tmp_path / "bot.py.stuck").exists)
    window.process.send_signal(signal.SIGTERM)
    assert window.ended()[0] == 143
    assert load(record).ticks == 2


@pytest.mark.parametrize(
    ("source", "line"), [(LOOPS_AT_TICK_2, 4), ("\nwhile True: abs(1)", 2)], ids=["move", "loading"]
)
def test_a_stuck_bot_is_named_with_its_line_and_the_quit_key_works(flags, source, line):
    with Terminal() as terminal:
        terminal.play("--terminal", *flags(source))
        terminal.wait_for(f"bot.py seems stuck on line {line}")
        terminal.press("C-q")
        assert terminal.wait_for_exit() == 0
        assert terminal.stderr == f"glsnake: the bot bot.py seems stuck on line {line}\n"


def test_what_a_bot_prints_waits_until_the_terminal_is_given_back(flags):
    with Terminal(rows=30) as terminal:
        all_on_screen = "sh", "-c", 'exec "$@" 2>&1', "sh", *GLSNAKE
        terminal.play("--terminal", *flags(CHATTER), program=all_on_screen)
        assert "chatter" not in terminal.wait_for("EOFError")
        terminal.press("C-q")
        terminal.wait_for("chatter ?[2J 20\nWARNING:root:chatter")


def test_a_contests_replay_shows_the_bots_names(launch, tmp_path):
    (tmp_path / "ada.py").write_text("def steer(game): pass")
    run(["contest", "ada.py", "easy", "--games=1", "--seed=1", "--record=."], tmp_path)
    window = launch("replay", tmp_path / "ada-vs-easy-1.json", "--mute", "--window", "900x700")
    window.press("End")
    theme = THEMES["default"]
    window.wait_for_text("ada", theme["dim"])
    window.wait_for_text("easy", theme["text"])
