"""Every cue that the game has, with its notes."""

from glsnake.art.catalogue import APPLE_NOTES, THINGS
from glsnake.field.twists import load_looks
from glsnake.field.twists.look import TwistLook
from glsnake.rules.events import EventKind
from glsnake.sound.cues import Cue
from glsnake.sound.score import sound_of

load_looks()
_cues = [*Cue, *APPLE_NOTES]
_cues += [cue for look in TwistLook.__subclasses__() for cue in look.sounds.values()]
_cues += [thing.cue(kind) for thing in THINGS.values() for kind in EventKind]
CUES = {str(cue): cue for cue in _cues if cue}
SOUNDS = {name: sound_of(cue) for name, cue in CUES.items()}
