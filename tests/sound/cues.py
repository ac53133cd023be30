"""Every cue that the game has, with its notes."""

from glsnake.art.catalogue import APPLE_NOTES, THINGS
from glsnake.field.twists import look_of
from glsnake.rules.events import EventKind
from glsnake.rules.twists import TWISTS
from glsnake.sound.cues import Cue
from glsnake.sound.score import sound_of

_cues = [*Cue, *APPLE_NOTES]
_cues += [cue for name in TWISTS for cue in look_of(name).sounds.values()]
_cues += [thing.cue(kind) for thing in THINGS.values() for kind in EventKind]
CUES = {str(cue): cue for cue in _cues if cue}
SOUNDS = {name: sound_of(cue) for name, cue in CUES.items()}
