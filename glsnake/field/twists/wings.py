"""How the wings twist looks and sounds."""

from collections.abc import Iterable

from glsnake.art.catalogue import declare
from glsnake.art.thing import Role, Thing
from glsnake.art.tiles import Tile
from glsnake.field.animator import Animator
from glsnake.field.twists.look import TwistLook
from glsnake.rules.events import Event, EventKind
from glsnake.rules.twists.wings import Wings

WINGED = declare(
    Thing(name="winged", role=Role.PRIZE, ink="apple", glyphs="\\/", gym_number=None, flaps=True)
)


class WingsLook(TwistLook[Wings]):
    """Its apples flap their wings, and glide from cell to cell."""

    name = Wings.name

    def apple_tile(self, square: int) -> Tile | None:
        if square in self.twist.brought:
            return WINGED.tile._replace(frame=self.game.tick % 2)
        return None

    def animated_squares(self) -> Iterable[int]:
        return self.twist.brought

    def animate(self, event: Event, animator: Animator) -> None:
        if event.kind == EventKind.MOVED:
            animator.slide(event)
