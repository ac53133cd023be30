"""Renders every sound as a file: to synthesise a tune would freeze a page."""

import json
import sys
import wave
from array import array
from pathlib import Path

from glsnake.art.catalogue import APPLE_NOTES, THINGS
from glsnake.folders import import_every_file
from glsnake.rules.events import EventKind
from glsnake.sound.cues import GameCue
from glsnake.sound.notes import Sound
from glsnake.sound.score import EFFECTS
from glsnake.sound.synth import RATE, render
from glsnake.sound.tunes import TUNES
from glsnake.web.site.node import run_node

LOOKS = "glsnake.field.twists"
OVERLAP = RATE
"""An MP3 gains silence at both ends. So a tune's start is repeated, and it loops within that."""


def write_sounds(folder: Path) -> None:
    folder.mkdir()
    effects, loops = every_effect(), {}
    for cue, sound in effects.items():
        with wave.open(str(folder / f"{cue}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array("h", render(sound)).tobytes())
    for name, tune in TUNES.items():
        samples = array("h", render(tune))
        (folder / f"{name}.mp3").write_bytes((samples + samples[:OVERLAP]).tobytes())
        loops[name] = OVERLAP / 2 / RATE, (OVERLAP / 2 + len(samples)) / RATE
    run_node("mp3.js", RATE, *folder.glob("*.mp3"))
    (folder / "index.json").write_text(json.dumps({"effects": sorted(effects), "tunes": loops}))


def every_effect() -> dict[str, Sound]:
    """Those of the screens, of each thing, and of the files of the twists' looks."""
    import_every_file(LOOKS)
    found: list[object] = [thing.cue(kind) for thing in THINGS.values() for kind in EventKind]
    for name, module in list(sys.modules.items()):
        if name.startswith(LOOKS):
            found += vars(module).values()
    cues = [cue for cue in (*found, *APPLE_NOTES) if isinstance(cue, GameCue)]
    return {**EFFECTS, **{cue: cue.sound for cue in cues}}
