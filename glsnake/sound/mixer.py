"""What is sounding now, handed out a block of samples at a time."""

from array import array
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from itertools import zip_longest
from threading import Lock

from glsnake.sound.cues import Mix
from glsnake.sound.schedule import FADE_SECONDS, Schedule
from glsnake.sound.score import sound_of
from glsnake.sound.synth import FULL_SCALE, RATE, render
from glsnake.sound.tunes import TUNES

FADE = round(FADE_SECONDS * RATE)
_COMPOSER = ThreadPoolExecutor(1)


@cache
def _effect(cue: str) -> Sequence[int]:
    sound = sound_of(cue)
    return render(sound) if sound else ()


@cache
def _tune(name: str) -> Future[Sequence[int]]:
    """It takes long enough that effects must not wait for it."""
    return _COMPOSER.submit(render, TUNES[name])


class Mixer:
    """One thread calls `update` while the device's calls `read`."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._schedule = Schedule()
        self._samples_read = 0
        """The schedule's clock."""
        self._effects: dict[str, Sequence[float]] = {}
        """What is left of each. One that waits begins with silence."""
        self._fading: Sequence[float] = []
        """What is left of all that were cut short."""
        self._effects_gain = 1.0
        self._wanted = Mix((), 0, 0)
        self._tune_heard, self._music_gain = self._wanted.tune, 0.0
        """As they were at the end of the last block."""
        self._places = dict.fromkeys(TUNES, 0)

    @property
    def silent(self) -> bool:
        return not (self._effects or self._fading or self._wanted.music or self._music_gain)

    def update(self, mix: Mix) -> None:
        """Follow the schedule for the mix's cues, and set the two volumes."""
        for cue in mix.cues:
            _effect(cue)  # Synthesis happens outside the lock, so the device never waits for it.
        with self._lock:
            plan = self._schedule.plan(mix, self._samples_read / RATE)
            for cue in plan.cuts:
                end = _ramp(self._effects.pop(cue, [])[:FADE], 1, 0)
                self._fading = _added(self._fading, end)
            for cue, delay in plan.starts.items():
                self._effects[cue] = [0] * round(delay * RATE) + [*_effect(cue)]
            self._effects_gain = mix.effects or self._effects_gain  # At 0, they still fade.
        if mix.music:
            _tune(mix.tune)
        self._wanted = mix

    def read(self, count: int) -> "array[int]":
        """The next samples."""
        with self._lock:
            self._samples_read += count
            effects = _added(*(rest[:count] for rest in (self._fading, *self._effects.values())))
            self._fading = self._fading[count:]
            self._effects = {
                cue: rest[count:] for cue, rest in self._effects.items() if len(rest) > count
            }
        block = _added(self._read_tune(count), [sample * self._effects_gain for sample in effects])
        # A crash, two warnings and a tune could just add up to more than full scale.
        return array("h", [max(-FULL_SCALE, min(round(sample), FULL_SCALE)) for sample in block])

    def _read_tune(self, count: int) -> Sequence[float]:
        wanted, before = self._wanted, self._music_gain
        # One tune fades out, and the next fades in once it is ready.
        name = self._tune_heard = self._tune_heard if before else wanted.tune
        is_wanted = wanted.music and name == wanted.tune and _tune(name).done()
        after = self._music_gain = wanted.music if is_wanted else 0
        if not (before or after):
            return [0] * count
        tune, start = _tune(name).result(), self._places[name]
        self._places[name] = (start + count) % len(tune)
        block = [*tune[start : start + count]]
        block += tune[: count - len(block)]
        return _ramp(block, before, after)


def _ramp(samples: Sequence[float], first: float, last: float) -> list[float]:
    """From one gain to another, smoothly: a sudden change is heard as a click."""
    count = len(samples)
    return [sample * (first + (last - first) * n / count) for n, sample in enumerate(samples)]


def _added(*tracks: Sequence[float]) -> list[float]:
    return [*map(sum, zip_longest(*tracks, fillvalue=0))]
