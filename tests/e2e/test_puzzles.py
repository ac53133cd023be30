"""Puzzles by real keys: in a window, in a terminal, and on the command line."""

import json
import signal

from glsnake.levels.book import book
from glsnake.solver.search import solve
from glsnake.work import finish
from tests.e2e.terminal import GLSNAKE, Terminal
from tests.e2e.test_window import DEFAULT
from tests.puzzles import game_of, text_of


def keys_to_solve(level):
    return [way.name.capitalize() for way in finish(solve(game_of(level))).moves]


def test_from_the_title_to_a_solved_puzzle_and_the_next_in_a_window(launch, record):
    window = launch("--window", "900x700")
    window.wait_for_text("Puzzles", DEFAULT["text"])
    window.press("2")
    window.wait_for_text("Make your own", DEFAULT["text"])
    window.press("Return")
    window.wait_for_text("Moves 0", DEFAULT["text"])
    window.press("Right", "Right", "z")
    window.wait_for_text("Moves 1", DEFAULT["text"])
    window.press("r", "h")
    window.wait_for_text("Go ", DEFAULT["accent"])
    window.press(*keys_to_solve(book()[0]))
    window.wait_for_text("Another star", DEFAULT["dim"])
    window.press("Return")
    window.wait_for_text(book()[1].name, DEFAULT["dim"])
    window.quit()


def test_a_puzzle_with_gravity_is_left_and_taken_up_again_in_a_terminal(tmp_path):
    level, record = book()[30], tmp_path / "cliff.json"
    keys = keys_to_solve(level)
    with Terminal() as terminal:
        terminal.play("--level", level.name)
        terminal.wait_for("Moves 0")
        terminal.press(*keys[:2])
        terminal.wait_for("Moves 2")
        terminal.press("C-q")
        terminal.wait_for_exit()
    with Terminal() as terminal:
        terminal.play("--level", level.name, "--record", str(record))
        terminal.wait_for("Moves 2")
        terminal.press(*keys[2:])
        terminal.wait_for("Perfect!")
    assert json.loads(record.read_text())["ticks"] == level.puzzle.par


def test_a_long_search_shows_its_progress_and_stops_on_ctrl_c(tmp_path):
    (tmp_path / "huge.level").write_text(text_of("..>" + "o" * 37 + (" " + "o" * 40) * 39))
    with Terminal() as terminal:
        # The shell's own stderr goes to a file, and a bar is drawn only on a terminal.
        to_the_screen = ("sh", "-c", 'exec "$@" 2>&1', "sh", *GLSNAKE)
        terminal.play("solve", str(tmp_path / "huge.level"), program=to_the_screen)
        terminal.wait_for("% of the limit")
        terminal.press("C-c")
        assert terminal.wait_for_exit() == 128 + signal.SIGINT
