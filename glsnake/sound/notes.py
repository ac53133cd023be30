"""How a sound is written down.

A voice's notes are words, one for each step of time: ``C#5`` starts a note, ``-`` holds it and
``.`` is a rest. ``|`` marks a bar, for the reader only.
"""

from typing import NamedTuple

Timbre = tuple[float, ...]
"""The strength of each harmonic. Leaving out the high ones takes the harshness from a chip."""
SQUARE: Timbre = (1, 0, 1 / 3, 0, 1 / 5, 0, 1 / 7)
SAW: Timbre = (1, 1 / 2, 1 / 3, 1 / 4, 1 / 5, 1 / 6)
TRIANGLE: Timbre = (1, 0, -1 / 9, 0, 1 / 25)
BELL: Timbre = (1, 1 / 4, 0, 1 / 5)
NOISE: Timbre = ()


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
