"""When each effect starts and which are cut short, so that they never fight.

It knows no samples and no device, and is given the time, so any front end can follow it.
"""

from typing import NamedTuple

from glsnake.sound.cues import Mix
from glsnake.sound.notes import Rank
from glsnake.sound.score import sound_of

MOST_SMALL_EFFECTS = 2
"""How many effects below a jingle's rank sound at once."""
FADE_SECONDS = 0.03
BARELY_BEGUN = 0.2
"""A jingle that a crash cuts within this many seconds is played again after it."""


class Plan(NamedTuple):
    """What a player of sound must do now, in this order."""

    cuts: list[str]
    """Fade each of these cues out over FADE_SECONDS, or drop it if it has not begun."""
    starts: dict[str, float]
    """Start each of these cues after so many seconds."""


class _Effect(NamedTuple):
    cue: str
    rank: Rank
    seconds: float
    start: float

    @property
    def end(self) -> float:
        return self.start + self.seconds


class Schedule:
    """The effects that are sounding or waiting. A cue is among them once at most."""

    def __init__(self) -> None:
        self._effects: list[_Effect] = []

    def plan(self, mix: Mix, now: float) -> Plan:
        """Fit in a mix's cues. `now` is in seconds, on any clock."""
        before = [effect for effect in self._effects if effect.end > now]
        self._effects = [*before]
        # Jingles go last, so that they wait for whatever was cued with them.
        for effect in sorted(_effects_of(mix, now), key=lambda new: new.rank is Rank.JINGLE):
            if effect.rank is Rank.JINGLE:
                self._add_jingle(effect, now)
            elif effect.rank is Rank.CRASH:
                self._add_crash(effect, now)
            else:
                self._add_small(effect)
        if not mix.effects:
            self._effects = []
        cuts = [effect.cue for effect in before if effect not in self._effects]
        starts = {new.cue: new.start - now for new in self._effects if new not in before}
        return Plan(cuts, starts)

    def _add_jingle(self, jingle: _Effect, now: float) -> None:
        """It waits until all before it have ended."""
        if all(effect.cue != jingle.cue for effect in self._effects):
            start = max((effect.end for effect in self._effects), default=now)
            self._effects.append(jingle._replace(start=start))

    def _add_crash(self, crash: _Effect, now: float) -> None:
        """It is heard at once, in place of any other crash or jingle."""
        jingles = [effect for effect in self._effects if effect.rank is Rank.JINGLE]
        self._effects = [*(effect for effect in self._effects if effect.rank < Rank.JINGLE), crash]
        for jingle in jingles:
            if now < jingle.start + BARELY_BEGUN:
                self._add_jingle(jingle, now)

    def _add_small(self, new: _Effect) -> None:
        """It starts afresh at once. If that makes too many, the one that matters least goes."""
        self._effects = [*(effect for effect in self._effects if effect.cue != new.cue), new]
        small = [effect for effect in self._effects if effect.rank < Rank.JINGLE]
        if len(small) > MOST_SMALL_EFFECTS:
            self._effects.remove(min(small, key=lambda effect: effect.rank))


def _effects_of(mix: Mix, now: float) -> list[_Effect]:
    sounds = {cue: sound for cue in mix.cues if (sound := sound_of(cue))}
    return [_Effect(cue, sound.rank, sound.seconds, now) for cue, sound in sounds.items()]
