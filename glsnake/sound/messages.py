"""What the game tells the sound player's process: a line of JSON for each update."""

import json

from glsnake.sound.cues import GameCue, Mix
from glsnake.sound.notes import Rank, Sound, Voice
from glsnake.sound.score import sound_of


def encode(mix: Mix) -> str:
    """Each cue goes with its notes, because the player knows no food or twist."""
    sounds = {cue: sound for cue in mix.cues if (sound := sound_of(cue))}
    return json.dumps([sounds, mix.effects, mix.music, mix.tune])


def decode(line: str) -> Mix:
    sounds, effects, music, tune = json.loads(line)
    cues = []
    for name, (step, rows, rank) in sounds.items():
        voices = [Voice(tuple(timbre), *rest) for timbre, *rest in rows]
        cues.append(GameCue(name, Sound(step, voices, Rank(rank))))
    return Mix(cues, effects, music, tune)
