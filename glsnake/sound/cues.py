"""What there is to hear. `score` has the notes of each."""

from enum import StrEnum, auto


class Cue(StrEnum):
    """A sound effect of the screens. Those of a food or a twist are declared with it."""

    MOVE = auto()
    SELECT = auto()
    BACK = auto()
    COUNT = auto()
    GO = auto()
    REWIND = auto()
    ROUND = auto()
    LEVEL = auto()
    RECORD = auto()
    WIN = auto()
    PATTERN = auto()
    BRONZE = auto()
    SILVER = auto()
    GOLD = auto()
    STAR = auto()
    STAR2 = auto()
    STAR3 = auto()
