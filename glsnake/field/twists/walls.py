"""How the walls twist looks and sounds. Its block is all that there is to it."""

from glsnake.art.catalogue import declare
from glsnake.art.thing import Role, Thing
from glsnake.rules.events import EventKind
from glsnake.sound.cues import GameCue
from glsnake.sound.notes import NOISE, TRIANGLE, Sound, Voice

BLOCK_SOUND = GameCue(
    "block",
    Sound(
        50,
        [Voice(TRIANGLE, 0.155, "G4 D4 - -", decay=12), Voice(NOISE, 0.07, ". C4 - -", decay=20)],
    ),
)
BLOCK = declare(
    Thing(
        name="block",
        role=Role.OBSTACLE,
        ink="snake5",
        glyphs="%%",
        gym_number=7,
        tiny_ink="wall",
        letter="#",
        sounds={EventKind.APPEARED: BLOCK_SOUND},
    )
)
