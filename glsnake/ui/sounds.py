"""The sounds that screens have asked for, until the host plays them."""

from glsnake.settings.config import Settings
from glsnake.sound.cues import AnyCue, Mix


class Sounds:
    """Collects cues. One that is asked for twice between two frames is played once."""

    def __init__(self, tune: str) -> None:
        self.tune = tune
        self._cues: list[AnyCue] = []

    def cue(self, cue: AnyCue) -> None:
        if cue not in self._cues:
            self._cues.append(cue)

    def take(self, settings: Settings, is_moving: bool) -> Mix:
        """The cues since the last call. Music plays only while a game is moving."""
        cues, self._cues = self._cues, []
        effects = settings.effects and not settings.mute
        music = settings.music and not settings.mute and is_moving
        return Mix(cues, effects, music, self.tune)
