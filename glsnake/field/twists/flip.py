"""How the flip twist looks and sounds."""

from typing import ClassVar

from glsnake.field.animator import Animator
from glsnake.field.twists.look import TwistLook
from glsnake.rules.events import Event, EventKind
from glsnake.rules.twists.flip import Flip
from glsnake.sound.cues import GameCue
from glsnake.sound.notes import TRIANGLE, Sound, Voice

FLIP_SOUND = GameCue("flip", Sound(28, [Voice(TRIANGLE, 0.135, "C5 E5 A5 . A5 E5 C5 -", decay=10)]))


class FlipLook(TwistLook[Flip]):
    """The new head sparkles."""

    name = Flip.name
    sounds: ClassVar = {EventKind.FLIPPED: FLIP_SOUND}

    def animate(self, event: Event, animator: Animator) -> None:
        if event.kind == EventKind.FLIPPED:
            animator.sparkle(event.cell)
