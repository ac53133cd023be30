"""How the keys twist looks and sounds."""

from typing import ClassVar

from glsnake.art.catalogue import declare
from glsnake.art.thing import Role, Thing
from glsnake.field.animator import Animator
from glsnake.field.twists.look import TwistLook
from glsnake.rules.events import Event, EventKind
from glsnake.rules.twists.keys import Keys
from glsnake.sound.cues import GameCue
from glsnake.sound.notes import BELL, NOISE, Rank, Sound, Voice

LOCK = declare(
    Thing(name="lock", role=Role.OBSTACLE, ink="portal0", glyphs="[?", gym_number=8, crumbles=True)
)
KEY = declare(Thing(name="key", role=Role.PRIZE, ink="bonus", glyphs="o=", gym_number=9))
UNLOCK_SOUND = GameCue(
    "unlock",
    Sound(
        50,
        [
            Voice(NOISE, 0.07, "A6 .  A6 .  .  . . .", decay=50),
            Voice(BELL, 0.16, ".  .  B5 D6 G6 - - -", decay=9),
        ],
        Rank.MEAL,
    ),
)


class KeysLook(TwistLook[Keys]):
    """A lock sparkles as it opens."""

    name = Keys.name
    sounds: ClassVar = {EventKind.UNLOCKED: UNLOCK_SOUND}

    def animate(self, event: Event, animator: Animator) -> None:
        if event.kind == EventKind.UNLOCKED:
            animator.sparkle(event.cell)
