"""The sounds that screens have asked for, until the host plays them."""

from glsnake.settings.config import Settings
from glsnake.settings.setting import LOUDEST, Volume
from glsnake.sound.cues import AnyCue, Mix


class Sounds:
    """Collects cues. One that is asked for twice between two frames is played once."""

    def __init__(self, tune: str) -> None:
        self.tune = tune
        self._cues: list[AnyCue] = []

    def cue(self, cue: AnyCue) -> None:
        if cue not in self._cues:
            self._cues.append(cue)

    def take(self, settings: Settings, plays_music: bool) -> Mix:
        """The cues since the last call, with the volumes as they are now."""
        cues, self._cues = self._cues, []
        effects = _gain(Settings.effects_volume, settings)
        music = _gain(Settings.music_volume, settings) if plays_music else 0
        return Mix(cues, effects, music, self.tune)


def _gain(volume: Volume, settings: Settings) -> float:
    """The ear hears ratios, so each step down is a ratio: 3 dB, and two steps halve the gain."""
    level = 0 if settings.mute else volume.level_in(settings)
    return 2 ** ((level - LOUDEST) / 2) if level else 0
