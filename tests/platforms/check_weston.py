"""A Wayland login: Weston with Xwayland, in a window. scripts/test-platforms runs this."""

import re
import subprocess
import tempfile

import pytest

from glsnake import Direction
from tests.e2e.test_desktop import ENDLESS, STEPPING, turns
from tests.e2e.window import GameWindow, environment, wait_for

UP, RIGHT, DOWN, LEFT = Direction
WIDTH, HEIGHT, PANEL = 1200, 900, 32


class WestonWindow(GameWindow):
    """Keys are typed on the outer display, so they pass through Weston."""

    def press(self, *keys):
        subprocess.run(["xdotool", "key", "--delay", "50", *keys], env=self.outer, check=True)


@pytest.fixture
def play(display, spy, record, tmp_path):
    log, windows = tmp_path / "weston.log", []
    log.touch()
    flags = "--backend=x11-backend.so", "--use-pixman", "--xwayland", "--no-config", "--socket=wl"
    command = ["weston", *flags, f"--width={WIDTH}", f"--height={HEIGHT}", f"--log={log}"]

    def start(*arguments):
        inner = wait_for(lambda: re.search(r"listening on display (:\d+)", log.read_text()))[1]
        login = {"WAYLAND_DISPLAY": "wl", "XDG_SESSION_TYPE": "wayland", "XDG_RUNTIME_DIR": runtime}
        window = WestonWindow(inner, *arguments, "--record", record, command=spy.command(), **login)
        windows.append(window)
        window.outer, drawn = outer, len(spy.heard("moving"))
        wait_for(lambda: len(spy.heard("moving")) > drawn, "the window")
        window.id = wait_for(lambda: window.tool("xdotool", "getactivewindow").strip())
        return window

    with tempfile.TemporaryDirectory() as runtime:
        outer = environment(DISPLAY=display, XDG_RUNTIME_DIR=runtime)
        with subprocess.Popen(command, env=outer, stderr=subprocess.DEVNULL) as weston:
            yield start
            for window in windows:
                window.kill()
            weston.terminate()


def test_it_plays_in_the_middle_of_the_screen(play, record):
    window = play(*STEPPING)
    left, top, right, bottom = window.box()
    window.press("w", "Left", "s", "ctrl+q")
    assert window.ended() == (0, "")
    assert turns(record) == [UP, LEFT, DOWN]
    assert abs(left + right - WIDTH) < 90
    assert abs(top + bottom - HEIGHT) < 90


def test_the_title_bar_of_a_large_window_is_clear_of_the_panel(play):
    _, top, _, bottom = play("--mute").box()
    assert 2 * PANEL <= top < bottom <= HEIGHT


def test_another_window_pauses_it(play, spy):
    window = play(*ENDLESS)
    window.press("d")
    spy.wait_until_moving()
    with subprocess.Popen(["weston-flower"], env=window.env) as other:
        try:
            spy.wait_until_moving(False)
        finally:
            other.terminate()
