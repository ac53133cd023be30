"""Turn note data into samples: 16 bits, one channel."""

from array import array
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import zip_longest
from math import exp, sin, tau
from random import Random

from glsnake.sound.notes import NOISE, Sound, Timbre, Voice

RATE = 22_050
FULL_SCALE = 32_767
RAMP = RATE // 200
"""Samples over which a note fades in and out: a sudden edge is heard as a click."""

_CYCLE = 1024
_SCALE = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")


def frequency(note: str) -> float:
    """The pitch of a note such as ``A4`` or ``C#5``, in hertz."""
    semitones = _SCALE.index(note[:-1]) - _SCALE.index("A") + 12 * (int(note[-1]) - 4)
    return 440 * 2 ** (semitones / 12)


def read_notes(notes: str) -> list[tuple[str, int]]:
    """Each note or rest, with the steps that it lasts."""
    read: list[tuple[str, int]] = []
    for word in notes.replace("|", " ").split():
        if word == "-":
            note, steps = read.pop()
            read.append((note, steps + 1))
        else:
            read.append((word, 1))
    return read


def render(sound: Sound) -> Sequence[int]:
    """The samples of a sound. They start and end at zero, so a loop has no seam."""
    return mix(_render_voice(voice, sound.step * RATE // 1000) for voice in sound.voices)


def mix(tracks: Iterable[Sequence[int]]) -> "array[int]":
    """Play tracks together, for as long as the longest."""
    return array("h", map(sum, zip_longest(*tracks, fillvalue=0)))


def _render_voice(voice: Voice, step: int) -> Sequence[int]:
    samples = array("h")
    for note, steps in read_notes(voice.notes):
        samples.extend(_render_note(voice, note, steps * step))
    return samples


@cache
def _render_note(voice: Voice, note: str, length: int) -> Sequence[int]:
    if note == ".":
        return array("h", [0]) * length
    pitch, peak = frequency(note), voice.volume * FULL_SCALE
    # A harmonic above half the sample rate would fold back down as a false note.
    cycle = _cycle(voice.timbre[: int(RATE / 2 / pitch)])
    stride = pitch * _CYCLE / RATE if voice.timbre else pitch * 8 / RATE
    wave = [
        peak * exp(-voice.decay * n / RATE) * cycle[int(n * stride) % _CYCLE] for n in range(length)
    ]
    for n in range(RAMP):
        wave[n] *= n / RAMP
        wave[-1 - n] *= n / RAMP
    return array("h", map(round, wave))


@cache
def _cycle(timbre: Timbre) -> list[float]:
    """One period of a wave, with a peak of 1."""
    if timbre == NOISE:
        chance = Random(0).random
        return [2 * chance() - 1 for _ in range(_CYCLE)]
    wave = [
        sum(strength * sin(tau * k * n / _CYCLE) for k, strength in enumerate(timbre, 1))
        for n in range(_CYCLE)
    ]
    peak = max(map(abs, wave))
    return [value / peak for value in wave]
