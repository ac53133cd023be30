"""The game as it is, with stand-ins at /dev/input/js*. scripts/test-platforms runs this."""

import subprocess
from pathlib import Path

import pytest

from glsnake import Direction
from glsnake.records.replay import load
from tests.e2e.pad import AXIS, BUTTON, FULL, StandIn
from tests.e2e.test_desktop import STEPPING, turns

UP, RIGHT, DOWN, LEFT = Direction
AS_ELSEWHERE = """
from glsnake.window import loader
loader.load()
from glsnake.window import joystick, native_window
native_window.ThesePads = joystick.GlutPads
"""


@pytest.fixture
def pads(tmp_path):
    return [StandIn(tmp_path / f"js{number}") for number in range(3)]


@pytest.fixture
def play(launch, spy, record, tmp_path, pads):
    library = tmp_path / "pads.so"
    source = Path(__file__).with_name("pads.c")
    subprocess.run(["gcc", "-shared", "-fPIC", "-o", library, source], check=True)

    def start(*arguments, prelude=""):
        options = {"command": spy.command(prelude), "cwd": tmp_path, "LD_PRELOAD": str(library)}
        return launch(*arguments, "--record", record, **options)

    return start


def test_the_dpad_steers_and_a_mouse_does_not(play, pads, spy, record):
    window = play(*STEPPING)
    pads[2].tap(1)
    pads[2].flick(0, 1)
    for axis, side in ((7, -1), (6, -1), (1, 1)):
        pads[1].flick(axis, side)
    spy.wait_for("press", "down pad2")
    window.quit()
    assert turns(record) == [UP, LEFT, DOWN]
    assert len(spy.heard("press")) == 4


@pytest.mark.parametrize("prelude", ["", AS_ELSEWHERE], ids=["Linux's devices", "through GLUT"])
def test_what_is_held_beside_an_idle_pad_counts_once(play, pads, spy, prelude):
    window = play(*STEPPING, prelude=prelude)
    window.press("d")
    spy.wait_for("press", "d")
    window.tool("xdotool", "sleep", "1")  # What is held at GLUT's first reading does not count.
    pads[0].send(BUTTON, 3, 1)
    window.tool("xdotool", "sleep", "1")  # Time in which to repeat.
    pads[1].send(AXIS, 1, FULL)
    window.tool("xdotool", "sleep", "1")
    window.quit()
    assert spy.heard("press") == ["d", "space pad1", "down pad2", "ctrl-q"]


def test_two_pads_steer_a_snake_each(play, pads, spy, record):
    window = play("--mode", "arena", "--players", 2, "--bots", 0, "-i", 50, "--mute")
    pads[0].flick(7, -1)
    pads[1].flick(7, 1)
    spy.wait_until_moving()
    spy.wait_until_moving(False)
    window.quit()
    assert load(record).games[0].turns_at(0) == (UP, DOWN)
