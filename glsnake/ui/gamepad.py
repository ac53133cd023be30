"""Turns a gamepad's stick and buttons into named keys, each marked with the pad's seat."""

from typing import Literal

from glsnake.ui.app import App
from glsnake.ui.keys import on_pad

BUTTONS = ("enter", "escape", "backspace", "space", "hurry", "hurry", "escape", "space")
"""In the usual numbering: A, B, X, Y, the two shoulders, Back, Start."""
PUSHED, RELEASED = 500, 300
"""A stick counts as pushed beyond the first, and until it is back within the second."""

PadEvent = tuple[Literal["press", "release", "unplug"], str]


class Gamepad:
    """Is told a pad's buttons and stick, and adds what has changed to a list of events."""

    def __init__(self, seat: int, events: list[PadEvent]) -> None:
        self.seat = seat
        self._events = events
        self._held: set[str] = set()
        self._stick: str | None = None
        self._used = False

    def update(self, held: set[str], x: int, y: int, silently: bool = False) -> None:
        """The axes go from -1000 to 1000. `silently` presses nothing, for a pad just found."""
        pressed = sorted(held - self._held) + self._stick_presses(x, y)
        self._events += [("release", on_pad(key, self.seat)) for key in sorted(self._held - held)]
        self._held = held
        if pressed and not silently:
            self._events += [("press", on_pad(key, self.seat)) for key in pressed]
            self._used = True

    def unplug(self) -> None:
        self.update(set(), 0, 0)
        if self._used:
            self._events.append(("unplug", ""))

    def _stick_presses(self, x: int, y: int) -> list[str]:
        """The direction in which the stick has just been pushed, if any."""
        lean = {"left": -x, "right": x, "up": -y, "down": y}
        most = max(lean, key=lambda direction: lean[direction])
        held = lean[self._stick] if self._stick else 0
        # The margins keep a stick that trembles on a diagonal or a threshold from repeating.
        if lean[most] >= PUSHED and lean[most] - held >= PUSHED - RELEASED:
            self._stick = most
            return [most]
        if held < RELEASED:
            self._stick = None
        return []


class Pads:
    """All of a machine's gamepads. This base class finds none."""

    def __init__(self) -> None:
        self.events: list[PadEvent] = []

    def search(self) -> bool:
        """Notice pads that have come or gone, and say whether there are any."""
        return False

    def read(self) -> None:
        """Add what the pads have done since the last call to `events`."""

    def tell(self, app: App, now: float, has_focus: bool) -> bool:
        """Pass the events on, and return whether there were any."""
        events = self.events.copy()
        self.events.clear()
        for what, key in events:
            if what == "release":
                app.release(key, now)
            elif what == "unplug":
                app.look_away(now)
            elif has_focus:  # Every program hears a pad, whichever has the focus.
                app.press(key, now)
        return bool(events)
