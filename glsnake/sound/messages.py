"""What the game tells the sound player's process: a line of JSON for each update."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from glsnake.sound.cues import GameCue
from glsnake.sound.notes import Sound, Voice
from glsnake.sound.score import sound_of


class Message(NamedTuple):
    """The arguments of `Mixer.update`."""

    cues: Sequence[str]
    effects: bool
    music: bool
    tune: str


def encode(message: Message) -> str:
    """Each cue goes with its notes, because the player knows no food or twist."""
    sounds = {cue: sound for cue in message.cues if (sound := sound_of(cue))}
    return json.dumps([sounds, message.effects, message.music, message.tune])


def decode(line: str) -> Message:
    sounds, effects, music, tune = json.loads(line)
    cues = []
    for name, (step, rows) in sounds.items():
        voices = [Voice(tuple(timbre), *rest) for timbre, *rest in rows]
        cues.append(GameCue(name, Sound(step, voices)))
    return Message(cues, effects, music, tune)
