"""How the statues twist looks and sounds."""

from typing import ClassVar

from glsnake.art.catalogue import declare
from glsnake.art.thing import Role, Thing
from glsnake.field.twists.look import TwistLook
from glsnake.rules.events import EventKind
from glsnake.rules.twists.statues import Statues
from glsnake.sound.cues import GameCue
from glsnake.sound.notes import BELL, NOISE, Sound, Voice

STONE_SOUND = GameCue(
    "stone",
    Sound(40, [Voice(NOISE, 0.075, "G4 . .", decay=30), Voice(BELL, 0.13, "D5 G4 -", decay=18)]),
)
CRUMBLE_SOUND = GameCue(
    "crumble", Sound(40, [Voice(NOISE, 0.21, "A4 E4 . F4 C4 . G3 -", decay=22)])
)
STONE = declare(
    Thing(
        name="stone",
        role=Role.OBSTACLE,
        ink="snake5",
        glyphs="&&",
        gym_number=15,
        tiny_ink="wall",
        letter="#",
        crumbles=True,
        sounds={EventKind.VANISHED: CRUMBLE_SOUND},
    )
)


class StatuesLook(TwistLook[Statues]):
    """A statue is heard when its last stone has set."""

    name = Statues.name
    sounds: ClassVar = {EventKind.HARDENED: STONE_SOUND}
