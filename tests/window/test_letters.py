"""Dead keys, as any system reports them."""

from unittest.mock import Mock

import pytest

from glsnake.errors import MachineError
from glsnake.ui.gamepad import Pads
from glsnake.window import loader

try:
    loader.load()
except MachineError as error:
    pytest.skip(str(error), allow_module_level=True)

from glsnake.window.controls import Controls
from glsnake.window.systems.base import Keystroke


def pressed(keys, needs):
    """A "^" is a dead key, and None is Shift."""
    app, system = Mock(), Mock(away=False)
    app.screens.top.needs = needs
    system.strokes.return_value = [
        Keystroke(place, key, down, dead=key == "^")
        for place, key in enumerate(keys)
        for down in (True, False)
    ]
    Controls(app, system, Pads()).poll()
    presses = [call.args[0] for call in app.press.call_args_list]
    assert [call.args[0] for call in app.release.call_args_list] == presses
    return presses


@pytest.mark.parametrize(
    ("keys", "typed"),
    [
        (["^", "e", "e"], ["ê", "e"]),
        (["^", None, "E"], ["Ê"]),
        (["^", "space"], ["^"]),
        (["^", "q"], ["q"]),
        (["^", "enter", "e"], ["enter", "e"]),
    ],
)
def test_a_dead_key_accents_the_next_letter_of_a_text(keys, typed):
    assert pressed(keys, needs=lambda key: True) == typed


def test_a_dead_key_costs_no_turn_and_no_pause():
    assert pressed(["^", "w", "^", "space"], needs=lambda key: key in "wasd") == ["w", "space"]
