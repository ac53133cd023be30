"""Measurements on samples."""

from cmath import exp
from itertools import accumulate
from math import log10, pi, sqrt, tan, tau

from glsnake.sound.synth import FULL_SCALE, RATE

NAMES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
PIANO = {f"{NAMES[key % 12]}{key // 12 - 1}": 440 * 2 ** ((key - 69) / 12) for key in range(40, 97)}


def strength(samples, hertz):
    turn = -1j * tau * hertz / RATE
    return abs(sum(sample * exp(turn * n) for n, sample in enumerate(samples))) / len(samples)


def loudest_note(samples, start_ms, end_ms, above=0):
    part = samples[start_ms * RATE // 1000 : end_ms * RATE // 1000]
    notes = [note for note, hertz in PIANO.items() if hertz > above]
    return max(notes, key=lambda note: strength(part, PIANO[note]))


def peak(samples):
    return max(map(abs, samples))


def high_passed(samples, hertz=300):
    """As a laptop's speaker plays them: a Butterworth filter of the second order."""
    k = tan(pi * hertz / RATE)
    scale = 1 + sqrt(2) * k + k * k
    a1, a2 = 2 * (k * k - 1), 1 - sqrt(2) * k + k * k
    x, y = [0, 0, *samples], [0, 0]
    for n in range(2, len(x)):
        y.append((x[n] - 2 * x[n - 1] + x[n - 2] - a1 * y[-1] - a2 * y[-2]) / scale)
    return y[2:]


def loudness(samples):
    """The power of the loudest tenth of a second above 300 Hz, in dB below full scale."""
    window = RATE // 10
    energy = [0, *accumulate(sample**2 for sample in high_passed([*samples, *[0] * window]))]
    loudest = max(after - before for before, after in zip(energy, energy[window:], strict=False))
    return 10 * log10(loudest / window / FULL_SCALE**2)
