"""What is sounding now, handed out a block of samples at a time."""

from array import array
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from threading import Lock

from glsnake.sound.score import sound_of
from glsnake.sound.synth import mix, render
from glsnake.sound.tunes import TUNES

MOST_EFFECTS = 3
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
        self._effects: dict[str, Sequence[int]] = {}
        """What is left of each, the oldest first."""
        self._wanted = self._heard = ""
        """The tune that should sound, and the one in the last block; none for silence."""
        self._places = dict.fromkeys(TUNES, 0)

    @property
    def silent(self) -> bool:
        return not (self._effects or self._wanted or self._heard)

    def update(self, cues: Sequence[str], effects: bool, music: bool, tune: str = "garden") -> None:
        """Start the cues, afresh if they are still sounding, and set the two switches."""
        # Synthesis happens outside the lock, so that the device never waits for it.
        started = {cue: _effect(cue) for cue in cues if sound_of(cue)}
        with self._lock:
            older = [(cue, rest) for cue, rest in self._effects.items() if cue not in started]
            self._effects = dict([*older, *started.items()][-MOST_EFFECTS:]) if effects else {}
        if music:
            _tune(tune)
        self._wanted = tune if music else ""

    def read(self, count: int) -> "array[int]":
        """The next samples."""
        with self._lock:
            tracks = [rest[:count] for rest in self._effects.values()]
            self._effects = {
                cue: rest[count:] for cue, rest in self._effects.items() if len(rest) > count
            }
        return mix([self._read_tune(count), *tracks])

    def _read_tune(self, count: int) -> Sequence[int]:
        before, after = self._heard, self._wanted
        if (before and before != after) or (after and not _tune(after).done()):
            after = ""  # One tune fades out, and the next fades in once it is ready.
        self._heard = after
        if not (before or after):
            return [0] * count
        name = before or after
        tune, start = _tune(name).result(), self._places[name]
        self._places[name] = (start + count) % len(tune)
        block = [*tune[start : start + count]]
        block += tune[: count - len(block)]
        if before == after:
            return block
        # Pausing or resuming in the middle of a note would click, so this block fades.
        levels = range(count) if after else range(count, 0, -1)
        return [sample * level // count for sample, level in zip(block, levels, strict=False)]
