"""What every computer player has in common."""

from collections.abc import Sequence
from typing import Protocol

from glsnake.errors import InputError
from glsnake.rules.game import Game
from glsnake.rules.geometry import Direction


class Pilot(Protocol):
    """Steers one snake through one game, from any tick on."""

    @property
    def path(self) -> Sequence[int]:
        """The squares that it plans to walk next, nearest first. May be empty."""

    def __call__(self, game: Game) -> Direction | None:
        """The turn for the coming tick. Call it once before each tick."""


class PilotError(InputError):
    """A user's bot misbehaved. The message has the seed and the tick."""

    def __init__(self, message: str, what: str = "") -> None:
        super().__init__(message)
        self.what = what
        """Only the deed, such as "raised KeyError on line 4"."""


class LoadingError(PilotError):
    """It did so before the game began. The message has its file, and no seed or tick."""
