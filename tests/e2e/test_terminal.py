import os
import re
import select
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from glsnake import Direction, Game, Rules

if sys.platform == "win32":
    pytest.skip("these need a POSIX terminal", allow_module_level=True)

from tests.e2e.terminal import GLSNAKE, PROMPT, Terminal, environment, wait_until

SEED = 3
GAME = ("--terminal", "--mute", "--mode", "retro", "--seed", str(SEED))
STEPS = (*GAME, "--resolution", "12x12", "--step")
SLOW = (*GAME, "--interval", "5000")
START = (4, 4)
HEAD = re.compile(r"''| :|\.\.|: |\\/|:<|/\\|>:")


@pytest.fixture
def terminal():
    with Terminal() as terminal:
        yield terminal


def start(terminal, *arguments, **variables):
    terminal.play(*arguments, **variables)
    return terminal.wait_until(lambda screen: "Score 0" in screen and "to start" in screen)


def head(screen):
    """The head's cell, counted from the corner of a solid border."""
    rows = [row.strip()[1:-1] for row in screen.splitlines() if row.strip()[:1] in ("█", "|")]
    cells = ((x, y) for y, row in enumerate(rows) for x in range(len(row) // 2))
    return next(((x, y) for x, y in cells if HEAD.fullmatch(rows[y][2 * x : 2 * x + 2])), None)


def wait_for_head(terminal, cell):
    return terminal.wait_until(lambda screen: head(screen) == cell)


def assert_clean_exit(terminal, status=0):
    assert terminal.wait_for_exit() == status
    assert terminal.stderr == ""
    terminal.wait_until_restored()


def test_steer_eat_die_restart_and_quit(terminal):
    game = Game(Rules.preset("retro", width=12, height=12), seed=SEED)
    ((x, y),) = game.food
    assert y != START[1], "this seed's apple needs another route"
    start(terminal, *STEPS)
    terminal.press(*["w" if y < START[1] else "s"] * abs(y - START[1]))
    wait_for_head(terminal, (START[0], y))
    terminal.press(*["Left" if x < START[0] else "Right"] * abs(x - START[0]))
    terminal.wait_for("Score 1  Length 4")
    terminal.press(*["Up" if y < START[1] else "Down"] * 10)
    terminal.wait_until(lambda screen: "You hit the edge" in screen and "XX" in screen)
    terminal.press("Enter")
    terminal.wait_until(lambda screen: "Score 0" in screen and head(screen) == START)
    terminal.press("C-q")
    assert_clean_exit(terminal)


def test_two_turns_within_one_tick_make_a_u_turn(terminal):
    start(terminal, *GAME, "--resolution", "12x12", "--interval", "100")
    terminal.press("Up", "Left")
    screen = terminal.wait_until(lambda screen: "You hit the edge" in screen and "Xxx" in screen)
    field = [row for row in screen.splitlines() if row.strip()[:1] in ("█", "X")]
    assert field[START[1] - 1].strip().startswith("Xxx")


def test_two_keys_steer(terminal):
    start(terminal, *STEPS, "--steering", "turn")
    terminal.press("Left", "Left", "d")
    wait_for_head(terminal, (START[0] - 1, START[1] - 2))


def test_cells_grow_when_the_terminal_does(terminal):
    start(terminal, *STEPS)
    for size, zoom in (((120, 40), 3), ((80, 30), 2)):
        terminal.resize(*size)
        top_border = " " + "▄" * (2 * zoom * 12 + 2)
        terminal.wait_until(lambda screen, top=top_border: top + "\n" in screen)


def test_a_held_key_does_not_speed_the_snake_up(terminal):
    x, y = head(start(terminal, *SLOW))
    terminal.type("d" * 100 + " ")  # The first key of a game plays its first tick.
    terminal.wait_for("Paused")
    terminal.press("Space")
    terminal.wait_until(lambda screen: "Paused" not in screen and head(screen) == (x + 1, y))


def test_a_held_restart_key_only_pauses(terminal):
    x, y = head(start(terminal, *STEPS))
    terminal.type("w" + "r" * 20 + "d")
    wait_for_head(terminal, (x + 1, y - 1))


def test_every_kind_of_key_arrives(terminal):
    start(terminal, *STEPS)
    terminal.type("\x1b[A" + "ъ蛇é" + "\x1bOC" + "\x1b[15~" + "\x13" + "\x1b[1;2A" + "D")
    wait_for_head(terminal, (6, 2))
    terminal.press("Escape")
    terminal.wait_for("> Back to the game")
    terminal.press("Escape")
    terminal.wait_for_no("Back to the game")
    terminal.press("M-s")
    wait_for_head(terminal, (6, 3))
    terminal.press("C-c")
    assert_clean_exit(terminal)


def test_ctrl_l_wipes_off_what_another_program_wrote(terminal):
    before = start(terminal, *STEPS)
    terminal.scribble("You have mail")
    terminal.wait_for("You have mail")
    terminal.press("C-l")
    terminal.wait_until(lambda screen: screen == before)


def test_a_resize_pauses_and_loses_nothing(terminal):
    start(terminal, *SLOW, COLUMNS=80, LINES=24)
    terminal.press("Right")
    terminal.wait_for_no("to start")
    terminal.resize(90, 30)
    paused_at = head(terminal.wait_until(lambda screen: "Paused" in screen and head(screen)))
    terminal.resize(40, 14)
    terminal.wait_until(lambda screen: " " * 4 + "▀" * 32 + "\n" in screen)
    terminal.resize(28, 10)
    terminal.wait_for("Need 30x12, have 28x10")
    terminal.press("Space", "Up", "Escape")
    terminal.wait_for("Back to the game")
    output = terminal.record()
    terminal.resize(1, 1)
    wait_until(output.read_bytes)
    terminal.resize(80, 24)
    terminal.wait_for("Quit")
    terminal.press("Escape")
    terminal.wait_until(lambda screen: head(screen) == paused_at and "Length 3" in screen)


def test_the_next_field_fits_the_new_size(terminal):
    assert "█" + " " * 78 + "█" in start(terminal, "--terminal", "--mute")
    terminal.resize(60, 20)
    terminal.wait_for_no(" " * 78)
    terminal.press("Escape", "Down", "Enter")
    terminal.wait_for("█" + " " * 58 + "█")


def test_the_menu_works_beside_a_field_that_cannot_fit(terminal):
    terminal.play(*GAME, "--resolution", "500", "--autopilot")
    terminal.wait_for("Need 500x252, have 80x24")
    terminal.press("Escape", "End")
    terminal.wait_for(">  Quit")
    terminal.press("Enter")
    assert_clean_exit(terminal)


@pytest.mark.parametrize("by_key", [True, False])
def test_a_stopped_game_comes_back_paused(terminal, by_key):
    start(terminal, *SLOW)
    terminal.press("Right")
    terminal.wait_for_no("to start")
    terminal.press("C-z") if by_key else os.kill(terminal.pid, signal.SIGTSTP)
    assert_clean_exit(terminal, 128 + signal.SIGTSTP)
    terminal.resize(70, 22)
    terminal.foreground()
    screen = terminal.wait_until(lambda screen: "Paused" in screen and "Menu Esc" in screen)
    assert PROMPT not in screen
    terminal.press("C-q")
    assert_clean_exit(terminal)


def test_a_stopped_game_can_be_killed(terminal):
    start(terminal, *STEPS)
    terminal.press("C-z")
    assert_clean_exit(terminal, 128 + signal.SIGTSTP)
    terminal.press("kill %1; bg; wait %1; echo ended:$?", "Enter")
    terminal.wait_for(f"ended:{128 + signal.SIGTERM}")
    terminal.wait_until_restored()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_restores_the_terminal(terminal, number):
    start(terminal, *STEPS)
    os.kill(terminal.pid, number)
    assert_clean_exit(terminal, 128 + number)


def test_a_fault_restores_the_terminal(terminal):
    faulty = (
        "from glsnake.ui.app import App; App.press = lambda *_: 1 / 0;"
        "from glsnake.cli.main import main; raise SystemExit(main())"
    )
    start(terminal, *STEPS, program=(sys.executable, "-c", faulty))
    terminal.press("Up")
    assert terminal.wait_for_exit() == 1
    assert "ZeroDivisionError" in terminal.stderr
    terminal.wait_until_restored()


def test_with_no_display_it_comes_here_by_itself_and_needs_no_opengl(terminal):
    if sys.platform == "darwin":
        pytest.skip("macOS always has a display")
    without_opengl = (
        "import sys; sys.modules['OpenGL'] = None;"
        "from glsnake.cli.main import main; raise SystemExit(main())"
    )
    output = terminal.record()
    terminal.play(program=(sys.executable, "-c", without_opengl))
    terminal.wait_for("Score 0")
    wait_until(lambda: b"No display" in output.read_bytes(), terminal.screen)


@pytest.mark.parametrize(
    ("variables", "colours", "is_ascii"),
    [
        ({}, 256, False),
        ({"TERM": "screen", "LC_ALL": "C"}, 8, True),
        ({"NO_COLOR": "1"}, 0, False),
        ({"TERM": "vt100", "LC_ALL": "C"}, 0, True),
    ],
)
def test_it_suits_the_terminal(terminal, variables, colours, is_ascii):
    start(terminal, *STEPS, **variables)
    terminal.press("Up")
    assert wait_for_head(terminal, (4, 3)).isascii() == is_ascii
    styled = terminal.screen(colours=True)
    eight = re.search(r"\x1b\[[34][0-7]m", styled)
    assert (256 if "[38;5;" in styled else 8 if eight else 0) == colours


@pytest.mark.parametrize(("length", "way"), [(3, Direction.DOWN), (25, Direction.RIGHT)])
def test_a_plain_move_writes_under_200_bytes(terminal, length, way):
    x, y = head(start(terminal, *GAME, "--resolution", "39x20", "--length", length, "--step"))
    key, (across, down), moves = way.name.title(), way.delta, 8
    terminal.press(key)
    wait_for_head(terminal, (x + across, y + down))
    output = terminal.record()
    for move in range(2, 2 + moves):
        terminal.press(key)
        wait_for_head(terminal, (x + move * across, y + move * down))
    terminal.press("Space")
    wait_until(lambda: b"Paused" in output.read_bytes())
    assert output.read_bytes().index(b"Paused") < 200 * moves


def test_the_editor_gets_ctrl_s(terminal, tmp_path):
    level = tmp_path / "蛇の庭.txt"
    terminal.play("edit", level, "--terminal", "--mute")
    terminal.wait_for("蛇の庭")
    terminal.press("Space", "C-s")
    wait_until(lambda: level.exists() and "#" in level.read_text("utf-8"), terminal.screen)


@pytest.mark.parametrize("name", ["Mühle Café", "Привет"])
def test_the_editor_takes_a_name_in_any_alphabet(terminal, tmp_path, name):
    level = tmp_path / "mill.level"
    terminal.play("edit", level, "--terminal", "--mute")
    terminal.wait_for("mill")
    terminal.type(f"т\r{name}\r")  # The first letter is on the N key.
    terminal.wait_for(f"*{name}")
    terminal.press("Escape")
    terminal.wait_for_no("Name and rules")
    terminal.press("C-s")
    wait_until(lambda: level.exists() and name in level.read_text("utf-8"), terminal.screen)


@contextmanager
def on_a_bare_pty(**variables):
    """Not its controlling terminal, so closing it sends the game no SIGHUP."""
    ours, theirs = os.openpty()
    streams = {"stdin": theirs, "stdout": theirs, "stderr": subprocess.PIPE}
    with (
        os.fdopen(ours, "rb", buffering=0) as screen,
        subprocess.Popen([*GLSNAKE, *STEPS], env=environment(**variables), **streams) as game,
    ):
        os.close(theirs)
        try:
            yield game, screen
        finally:
            game.kill()


def test_a_vanished_terminal_ends_the_game():
    with on_a_bare_pty() as (game, screen):
        wait_until(lambda: select.select([screen], [], [], 0)[0])
        screen.close()
        assert game.communicate(timeout=30)[1] == b""
        assert game.returncode == 0


@pytest.mark.parametrize("name", ["dumb", "no-such-terminal", ""])
def test_an_unfit_terminal_gets_a_clear_error(name):
    with on_a_bare_pty(TERM=name) as (game, _):
        (line,) = game.communicate(timeout=30)[1].decode().splitlines()
        assert game.returncode == 1
        assert f"TERM={name!r}" in line


def test_a_pipe_gets_a_clear_error():
    done = subprocess.run([*GLSNAKE, *GAME], env=environment(), input=b"", capture_output=True)
    assert (done.returncode, done.stdout) == (1, b"")
    assert done.stderr.decode().startswith("glsnake: the terminal game needs a terminal")


def test_losing_the_focus_pauses_and_reports_of_it_end_with_the_game(terminal):
    output = terminal.record()
    start(terminal, *SLOW)
    terminal.press("Right")
    terminal.wait_for_no("to start")
    terminal.type("\x1b[O")
    terminal.wait_for("Paused")
    terminal.press("C-q")
    assert_clean_exit(terminal)
    terminal.wait_until(lambda _: b"\x1b[?1004l" in output.read_bytes().partition(b"?1004h")[2])
