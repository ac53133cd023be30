"""What a screen says that a lone player steers with."""

import pytest

from glsnake.settings.actions import ARROWS, SEAT_ACTIONS
from glsnake.settings.keymap import Keymap

ON_THE_ARROWS = {way: way for way in ARROWS}
SWAPPED = ON_THE_ARROWS | dict(zip(SEAT_ACTIONS[1], "ijkl", strict=True))


@pytest.mark.parametrize(
    ("rebound", "words"),
    [({}, "WASD or arrows"), (ON_THE_ARROWS, "arrows"), (SWAPPED, "IJKL or arrows")],
)
def test_the_arrows_are_named_once(rebound, words):
    assert Keymap("wasd", rebound).steering == words
