"""How a sound is written down.

A voice's notes are words, one for each step of time: ``C#5`` starts a note, ``-`` holds it and
``.`` is a rest. ``|`` marks a bar, for the reader only.
"""

from enum import IntEnum, auto
from typing import NamedTuple

Timbre = tuple[float, ...]
"""The strength of each harmonic. Leaving out the high ones takes the harshness from a chip."""
SQUARE: Timbre = (1, 0, 1 / 3, 0, 1 / 5, 0, 1 / 7)
SAW: Timbre = (1, 1 / 2, 1 / 3, 1 / 4, 1 / 5, 1 / 6)
TRIANGLE: Timbre = (1, 0, -1 / 9, 0, 1 / 25)
BELL: Timbre = (1, 1 / 4, 0, 1 / 5)
NOISE: Timbre = ()


class Rank(IntEnum):
    """How much an effect matters. Each is louder than all of a lower rank."""

    CLICK = auto()
    """A menu's, or a step's."""
    ACTION = auto()
    """Something has moved, come or gone."""
    MEAL = auto()
    """Or another small gain."""
    WARNING = auto()
    JINGLE = auto()
    """Something is won."""
    CRASH = auto()


class Voice(NamedTuple):
    """One line of notes, in one timbre."""

    timbre: Timbre
    volume: float
    """Its peak, as a part of full scale."""
    notes: str
    decay: float = 4.0
    """How fast a note dies away, per second."""


class Sound(NamedTuple):
    """Voices that play together, at one pace."""

    step: int
    """Milliseconds to each word of the notes."""
    voices: list[Voice]
    rank: Rank = Rank.ACTION
    """Of an effect. It means nothing for a tune."""

    @property
    def seconds(self) -> float:
        return len(self.voices[0].notes.replace("|", " ").split()) * self.step / 1000
