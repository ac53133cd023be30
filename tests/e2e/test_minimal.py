"""docs/minimal.py, in a real window."""

import signal
import sys

import pytest
from PIL import Image

from tests.e2e.window import FOOD, ROOT, WHITE, mask, wait_for

SCRIPT = ROOT / "docs" / "minimal.py"
MINIMAL = (sys.executable, SCRIPT)
RED = (255, 64, 64)


def cells(window, colour, size):
    centres = mask(window.picture().resize(size, Image.Resampling.NEAREST), colour).tobytes()
    return {(at % size[0], at // size[0]) for at, lit in enumerate(centres) if lit}


def test_it_opens_on_the_classic_field_and_ctrl_c_ends_it(launch):
    window = launch(command=MINIMAL)
    assert mask(window.picture(), WHITE).getbbox() == (200, 200, 210, 210)
    assert len(cells(window, FOOD, (50, 50))) == 1
    window.process.send_signal(signal.SIGINT)
    assert window.ended() == (-signal.SIGINT, "")


def test_each_key_steers_it_to_a_crash_and_space_starts_again(launch):
    window, size = launch("-r", "20x10", "-i", 15, command=MINIMAL), (20, 10)
    for key, edge in (("w", (8, 0)), ("A", (0, 4)), ("s", (8, 9)), ("d", (19, 4))):
        wait_for(lambda: cells(window, WHITE, size) == {(8, 4)}, "a new game")
        window.press(key)
        wait_for(lambda edge=edge: edge in cells(window, RED, size), f"a crash at {edge}")
        assert "You lost" in window.tool("xdotool", "getwindowname", window.id)
        window.press("space")
    window.tool("wmctrl", "-i", "-c", window.id)
    assert window.ended() == (0, "")


def test_two_quick_keys_are_two_turns(launch):
    window = launch("-r", 5, "-i", 400, command=MINIMAL)
    window.press("w", "d")
    wait_for(lambda: (4, 1) in cells(window, RED, (5, 5)), "a crash one row up")


@pytest.mark.parametrize(("flag", "words"), [("-r=wide", "30x20"), ("-i=1", "from 10 to 5000")])
def test_a_bad_flag_is_named(launch, flag, words):
    status, errors = launch(flag, command=MINIMAL, shown=False).ended()
    assert (status, words in errors) == (2, True)
