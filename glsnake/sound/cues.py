"""What there is to hear. A cue is the name of a sound effect."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple, Self

from glsnake.sound.notes import Sound


class Cue(StrEnum):
    """A sound effect of the screens, or of every game. `score` has the notes of each."""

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
    CRASH = auto()
    PORTAL = auto()
    STEP = auto()
    BUMP = auto()
    JOIN = auto()
    KNOCK_OUT = auto()
    ALARM = auto()
    SPIKES = auto()


class GameCue(str):
    """The sound effect of a food or a twist: a name that carries its own notes.

    So it can be declared beside the food or the twist, and no list of them has to be kept.
    """

    sound: Sound

    def __new__(cls, name: str, sound: Sound) -> Self:
        cue = super().__new__(cls, name)
        cue.sound = sound
        return cue


AnyCue = Cue | GameCue


class Mix(NamedTuple):
    """What is to be heard. A `Schedule` says when each of its cues starts."""

    cues: Sequence[str]
    """Those asked for since the last mix."""
    effects: float
    """What the effects' samples are multiplied by: from 0, for silence, to 1."""
    music: float
    """The same for the tune, which pauses at 0."""
    tune: str = "garden"
