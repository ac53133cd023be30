"""How the crates twist looks and sounds."""

from typing import ClassVar

from glsnake.art.catalogue import declare
from glsnake.art.thing import Role, Thing
from glsnake.field.animator import Animator
from glsnake.field.effects import Burst
from glsnake.field.twists.look import TwistLook
from glsnake.rules.events import Event, EventKind
from glsnake.rules.game import Game
from glsnake.rules.twists.crates import Crates
from glsnake.sound.cues import GameCue
from glsnake.sound.notes import NOISE, SQUARE, TRIANGLE, Rank, Sound, Voice
from glsnake.ui.stage import Span

CRATE = declare(Thing(name="crate", role=Role.OBSTACLE, ink="double", glyphs="[X", gym_number=10))
PLATE = declare(
    Thing(
        name="plate",
        role=Role.TARGET,
        ink="double",
        glyphs="[_",
        gym_number=11,
        tiny_ink="path",
        letter="_",
    )
)
PUSH_SOUND = GameCue(
    "push",
    Sound(45, [Voice(NOISE, 0.11, "E4 -", decay=14), Voice(TRIANGLE, 0.135, "F4 G4", decay=10)]),
)
OPEN_SOUND = GameCue(
    "open",
    Sound(
        50,
        [
            Voice(NOISE, 0.075, "E5 -  .  .  . .", decay=25),
            Voice(SQUARE, 0.145, ".  E5 G5 C6 - -", decay=10),
        ],
        Rank.MEAL,
    ),
)


class CratesLook(TwistLook[Crates]):
    """A crate slides when it is pushed, and bursts on its plate."""

    name = Crates.name
    sounds: ClassVar = {EventKind.PUSHED: PUSH_SOUND, EventKind.OPENED: OPEN_SOUND}

    def animate(self, event: Event, animator: Animator) -> None:
        animate_crate(event, self.game, animator)


def animate_crate(event: Event, game: Game, animator: Animator) -> None:
    start = animator.tick.start
    if event.kind == EventKind.OPENED:
        animator.play_over(Burst(Span(start, 0.4), event.cell, "crumb", CRATE.ink, count=10))
    elif event.kind == EventKind.PUSHED:
        if any(other.kind == EventKind.OPENED for other in game.events):
            animator.dwindle(event.origin or event.cell, start)
        else:
            animator.slide(event)
