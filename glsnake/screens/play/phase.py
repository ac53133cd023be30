"""Where a game on screen stands."""

from enum import Enum, auto


class Phase(Enum):
    """A game passes from one to another in `Loop`, and nowhere else."""

    WAITING = auto()
    """For a direction key: at the start, and after a pause, a resume or a rewind."""
    COUNTING = auto()
    RUNNING = auto()
    GRACE = auto()
    """A fatal step waits a moment for a saving turn."""
    PAUSED = auto()
    CRASHED = auto()
    """The moment between a crash and its card."""
    REVIEW = auto()
    """The end of a round is shown again, slowly."""
    OVER = auto()

    @property
    def is_moving(self) -> bool:
        return self in (Phase.RUNNING, Phase.GRACE)

    @property
    def is_resting(self) -> bool:
        return self in (Phase.WAITING, Phase.PAUSED)

    @property
    def has_ended(self) -> bool:
        return self in (Phase.CRASHED, Phase.REVIEW, Phase.OVER)
