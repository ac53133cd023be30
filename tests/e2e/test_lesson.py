"""docs/lesson.rst and docs/minimal.py, in a real window."""

import signal
import sys

import pytest

from tests.e2e.lesson import BLUE, BY_HAND, GREEN, MINIMAL, RED, WHITE, Player, steps
from tests.e2e.window import wait_for

PYTHON = (sys.executable,)


@pytest.fixture
def run(launch, tmp_path):
    """Save a program, and start it where glsnake cannot be imported."""

    def save_and_start(program, *flags, command=PYTHON, **options):
        (tmp_path / "glsnake.py").write_text("raise ImportError")
        (tmp_path / "snake.py").write_text(program)
        return launch("snake.py", *flags, command=command, cwd=tmp_path, **options)

    return save_and_start


@pytest.mark.parametrize("number", range(1, 7))
def test_each_step_does_all_that_the_page_has_promised_so_far(run, number):
    size, flags = ((20, 12), ["-r", "20x12"]) if number == 6 else ((50, 50), [])
    player = Player(run(steps()[number - 1], *flags, command=BY_HAND), size)
    x, y = player.head
    player.expect(GREEN, {(x, y)})
    player.expect(WHITE, {(x - 1, y), (x - 2, y)})
    if number >= 2:
        player.go("d")
        player.expect(WHITE, {(x, y), (x - 1, y)})
    if number >= 3:
        player.go("wasd")
    if number >= 4:
        wait_for(lambda: len(player.cells(BLUE)) > 2, "several foods")
        player.eat()
        wait_for(lambda: len(player.cells(WHITE)) == 3, "a longer snake")
    if number >= 5:
        player.window.press("a", "w", *["F1"] * 50)
        wait_for(lambda: player.cells(RED), "a crash")
        player.window.press("space")
        player.expect(WHITE, {(x, y), (x - 1, y)})
    player.window.tool("wmctrl", "-i", "-c", player.window.id)
    assert player.window.ended() == (0, "")


def test_a_whole_game_to_a_bite_of_its_own_body(run):
    player = Player(run(MINIMAL.read_text(), "-r", 12, command=BY_HAND), (12, 12))
    player.window.press("a", "W", "s", "a", "F1", "F1")  # Two reversals, and two quick turns.
    player.head = (5, 5)
    player.expect(GREEN, {player.head})
    player.expect(WHITE, {(6, 5), (6, 6)})
    for _ in range(3):
        player.eat()
    wait_for(lambda: len(player.cells(WHITE)) == 5, "three meals")
    player.window.press(*"wasdwasd", *["F1"] * 8)
    wait_for(lambda: len(player.cells(RED)) >= 5, "a crash")


def test_on_its_own_timer_with_waylands_variable_set_until_ctrl_c(run):
    window = run(MINIMAL.read_text(), "-r", "20x10", "-i", 100, XDG_SESSION_TYPE="wayland")
    player = Player(window, (20, 10))
    wait_for(lambda: player.cells(RED), "a crash")
    player.expect(GREEN, {(19, 5)})
    window.press("space", "w", "a")
    wait_for(lambda: any(x == 0 and y < 5 for x, y in player.cells(GREEN)), "the left edge")
    window.process.send_signal(signal.SIGINT)
    wait_for(lambda: window.press("space") or window.process.poll() is not None, "the end")
    assert "KeyboardInterrupt" in window.ended()[1]


@pytest.mark.parametrize("name", ["GL.glVertex2f", "snake.insert", "KEYS.get"])
def test_a_mistake_in_any_callback_stops_it_with_one_traceback(run, name):
    window = run(MINIMAL.read_text().replace(name, f"{name}t"), shown=name == "KEYS.get")
    if name == "KEYS.get":
        window.press("w")
    status, errors = window.ended()
    assert (status, errors.count("Traceback"), f"{name}t(" in errors) == (1, 1, True)
