"""Gamepads, as the browser's Gamepad API reports them in its standard layout."""

import json

from glsnake.match.lineup import MOST_PADS
from glsnake.ui.gamepad import BUTTONS, Gamepad, Pads

A_TO_SHOULDERS = dict(enumerate(BUTTONS[:6]))
BACK_AND_START = dict(enumerate(BUTTONS[6:], start=8))
D_PAD = {12: "up", 13: "down", 14: "left", 15: "right"}
KEYS = A_TO_SHOULDERS | BACK_AND_START | D_PAD


class BrowserPads(Pads):
    """A pad's seat is its number in the browser."""

    def __init__(self) -> None:
        super().__init__()
        self._pads = [Gamepad(seat, self.events) for seat in range(MOST_PADS)]
        self._plugged_in: set[Gamepad] = set()

    def take(self, report: str) -> None:
        """The JSON of a list with, for each pad, null or its pressed buttons and its stick."""
        for pad, state in zip(self._pads, json.loads(report), strict=False):
            if state:
                buttons, x, y = state
                self._plugged_in.add(pad)
                pad.update({KEYS[button] for button in buttons if button in KEYS}, x, y)
            elif pad in self._plugged_in:
                self._plugged_in.remove(pad)
                pad.unplug()
