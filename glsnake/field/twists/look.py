"""The points at which a twist can change what is seen and heard."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import ClassVar, Generic, TypeVar

from glsnake.art.catalogue import thing_named
from glsnake.art.tiles import Tile
from glsnake.field.animator import Animator
from glsnake.field.body import Body
from glsnake.rules.events import Event, EventKind
from glsnake.rules.game import Game
from glsnake.rules.geometry import Cell, Direction
from glsnake.rules.twists.twist import Twist
from glsnake.sound.cues import GameCue
from glsnake.ui.canvas import Canvas
from glsnake.ui.stage import Span

T = TypeVar("T", bound=Twist)


class TwistLook(Generic[T]):
    """Shows a twist's things, and no more. A twist's own look overrides the hooks that it needs."""

    name: ClassVar[str] = ""
    """That of its twist."""
    sounds: ClassVar[Mapping[EventKind, GameCue]] = {}
    """What is heard at each kind of event."""
    height: ClassVar[int] = 0
    """The layers of a higher look lie over those of a lower one."""

    def __init__(self, twist: T, game: Game, canvas: Canvas, bodies: list[Body]) -> None:
        self.twist, self.game, self.canvas, self.bodies = twist, game, canvas, bodies
        self.start()

    def start(self) -> None:
        """Add layers to the canvas, or change its ground."""

    def after_step(self, tick: Span | None) -> None:
        """Move what glides during the tick just played."""

    def marks(self) -> dict[int, Tile]:
        """What it draws on the floor just now, by square."""
        return {}

    def update(self, marked: Collection[int]) -> None:
        """Bring its layers up to date, at the start and after each tick.

        It is told which squares have a mark of any twist.
        """

    def thing_tile(self, square: int) -> Tile | None:
        """How the thing that its twist has put on a square looks. None hides it."""
        return thing_named(self.twist.things[square]).tile

    def apple_tile(self, square: int) -> Tile | None:
        """How the apple on a square looks, if it is not a plain one."""
        return None

    def animated_squares(self) -> Iterable[int]:
        """Those that look different on every tick, though nothing has come or gone."""
        return ()

    def turn_face(self, direction: Direction) -> None:
        """The player has turned the head, ahead of the tick that will move it."""

    def animate(self, event: Event, animator: Animator) -> None:
        """Start the effects for one of the tick's events."""

    @staticmethod
    def still_tiles(game: Game) -> Iterator[tuple[Cell, Tile]]:
        """What the Gymnasium environment, which has no canvas, must draw besides the things."""
        return iter(())
