"""What the app asks of a screen. Screens are stacked, and the top one gets the input."""

from typing import Literal

from glsnake.ui.view import View

Touch = Literal["hover", "down", "drag", "up"]
Position = tuple[float, float]
"""In cells from the field's top left corner, so (0.5, 0.5) is the middle of the first cell."""


class Screen:
    """Does nothing. A screen overrides what it needs."""

    overlay = False
    """Whether the screen below shows through."""
    repeats_keys = True
    """Whether a key that is held down should repeat."""
    takes_text = False
    """Whether it wants the very letters typed, and not the Latin ones in their keys' places."""
    has_seats = False
    """Whether its keys say where they were pressed, as in "up pad2", for `Keymap.steering`."""

    @property
    def lively(self) -> bool:
        """Whether something is moving."""
        return False

    @property
    def plays_music(self) -> bool:
        return self.lively

    def draw(self, view: View) -> None:
        """Fill in the view."""

    def needs(self, key: str) -> bool:
        """Whether a key types or steers here, and so must arrive even if it is the mute key."""
        return False

    def press(self, key: str) -> None:
        """Take an abstract key."""

    def release(self, key: str) -> None:
        """Take the end of a key press."""

    def paste(self, text: str) -> bool:
        """Take pasted text, and say so. What no open screen takes is opened as a code or a link."""
        return False

    def click(self, choice: int, side: int) -> None:
        """Take a click on one of the panel's choices: `side` is -1 or 1 on an arrow, else 0."""

    def hover(self, choice: int) -> None:
        """Take the pointer's move onto one of the panel's choices."""

    def point(self, position: Position, touch: Touch, right_button: bool) -> None:
        """Take the pointer on the field, or beside it."""

    def scrub(self, share: float, touch: Touch) -> None:
        """Take the pointer on a timeline, from 0 at its left end to 1 at its right."""

    def advance(self) -> float | None:
        """Do what is due at ``app.now``, and return when there is more to do."""
        return None

    def suspend(self) -> None:
        """Stop the clock: the player cannot see this screen any more."""

    def look_away(self) -> None:
        """The player cannot steer just now, though they may still be watching."""

    def uncover(self) -> None:
        """The screen above has gone."""

    def may_quit(self) -> bool:
        """Whether the program may end now. A screen that says no asks the player instead."""
        return True

    def close(self) -> None:
        """Keep whatever must not be lost. Called once, however the screen or the program ends."""
