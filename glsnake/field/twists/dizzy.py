"""How the dizzy twist looks and sounds."""

from collections.abc import Collection
from typing import ClassVar

from glsnake.art.catalogue import declare
from glsnake.art.thing import Role, Thing
from glsnake.art.tiles import Tile
from glsnake.field.animator import Animator
from glsnake.field.twists.look import TwistLook
from glsnake.rules.events import Event, EventKind
from glsnake.rules.game import Game
from glsnake.rules.twists.dizzy import Dizzy
from glsnake.sound.cues import GameCue
from glsnake.sound.notes import TRIANGLE, Rank, Sound, Voice
from glsnake.ui.stage import Stage

TOADSTOOL = declare(
    Thing(name="toadstool", role=Role.BAIT, ink="poison", glyphs="T3", gym_number=13)
)
DIZZY_SOUND = GameCue(
    "dizzy",
    Sound(45, [Voice(TRIANGLE, 0.17, "E5 G#5 C6 G#5 D5 F#5 A#5 F#5 C5 E5 G#5 E5 -")], Rank.MEAL),
)


class DizzyLook(TwistLook[Dizzy]):
    """The snake's eyes swirl, and the ticks count down on its neck."""

    name = Dizzy.name
    sounds: ClassVar = {EventKind.DIZZIED: DIZZY_SOUND}
    height = 2  # The count can be read in the dark.

    def start(self) -> None:
        self.canvas.add_layer(above=True).figures.append(Countdown(self.game, self.twist))

    def update(self, marked: Collection[int]) -> None:
        for body in self.bodies:
            face = body.glider.face
            face.is_woozy = self.twist.ticks > 0
            body.turn_face(face.facing)

    def animate(self, event: Event, animator: Animator) -> None:
        if event.kind == EventKind.DIZZIED:
            animator.crumbs(event.cell, TOADSTOOL.ink)
            animator.show_points(event)


class Countdown:
    """A number on the snake's neck, where it hides no cell that the head could enter."""

    def __init__(self, game: Game, dizzy: Dizzy) -> None:
        self._game, self._dizzy = game, dizzy

    def draw(self, stage: Stage) -> None:
        body = self._game.snake.body
        if self._dizzy.ticks and not self._game.outcome and len(body) > 2 and stage.art == 16:
            number = Tile("heading", "accent", text=str(self._dizzy.ticks))
            stage.centre(*stage.middle(self._game.grid.cell(body[2])), number)
