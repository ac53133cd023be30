"""The Mac's own code in a real window, against the stand-ins of apple.py. No Mac is needed."""

import pytest

from glsnake import Direction
from glsnake.art.themes import THEMES
from tests.e2e.test_desktop import STEPPING, turns
from tests.e2e.window import wait_for


def as_a_mac(**screen):
    return f"from tests.e2e import apple\napple.be_a_mac(**{screen})"


@pytest.mark.parametrize(
    ("screen_scale", "sharp", "width"),
    [(1, True, 500), (2, True, 1000), (2, False, 500)],
    ids=["plain screen", "Retina", "Retina, with a Python that draws in points"],
)
def test_the_field_is_drawn_in_the_middle_of_the_window(launch, spy, screen_scale, sharp, width):
    command = spy.command(as_a_mac(screen_scale=screen_scale, sharp=sharp))
    window = launch(*STEPPING, "--theme", "plain", command=command)
    window.wait_for_text("Score 0", THEMES["plain"]["text"])
    left, _, right, _ = wait_for(window.field)
    assert (window.picture().width, left + right) == (width, width)
    assert right - left > width / 2
    window.quit()


def test_cmd_q_keeps_the_game(launch, spy, record):
    window = launch(*STEPPING, "--record", record, command=spy.command(as_a_mac()))
    window.press("s", "d", "F1")
    assert window.ended() == (0, "")
    assert turns(record) == [Direction.DOWN, Direction.RIGHT]
