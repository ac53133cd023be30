"""How the warp twist looks and sounds."""

from collections.abc import Collection
from typing import ClassVar

from glsnake.art.catalogue import declare
from glsnake.art.thing import Role, Thing
from glsnake.art.tiles import Tile
from glsnake.field.animator import Animator
from glsnake.field.twists.look import TwistLook
from glsnake.rules.board import SNAKE
from glsnake.rules.events import Event, EventKind
from glsnake.rules.game import Game
from glsnake.rules.geometry import Direction
from glsnake.rules.twists.warp import Warp
from glsnake.sound.cues import GameCue
from glsnake.sound.notes import BELL, Sound, Voice
from glsnake.ui.drawing import Box
from glsnake.ui.stage import Stage

PAIRED = declare(Thing(name="paired", role=Role.PRIZE, ink="apple", glyphs="<>", gym_number=None))
WARP_SOUND = GameCue(
    "warp", Sound(22, [Voice(BELL, 0.12, "C6 G5 D5 G4 D5 G5 C6 G6 - -", decay=10)])
)


class WarpLook(TwistLook[Warp]):
    """Its apples come in pairs, and a rift stays open while the body passes through."""

    name = Warp.name
    sounds: ClassVar = {EventKind.WARPED: WARP_SOUND}

    def start(self) -> None:
        self._layer = self.canvas.add_layer(above=True)
        self._rifts: list[Rift] = []

    def update(self, marked: Collection[int]) -> None:
        game = self.game
        if game.snake.crash:
            return
        self._rifts = [rift for rift in self._rifts if rift.is_in_use(game)]
        self._rifts += [Rift(game, e) for e in game.events if e.kind == EventKind.WARPED]
        self._layer.figures = [*self._rifts]

    def apple_tile(self, square: int) -> Tile | None:
        return PAIRED.tile if self.twist.aim(square) != square else None

    def animate(self, event: Event, animator: Animator) -> None:
        if event.kind == EventKind.WARPED:
            animator.sparkle(event.cell)
            animator.sparkle(event.origin or event.cell)


class Rift:
    """The two slits by which a body goes in at one apple and comes out at the other."""

    def __init__(self, game: Game, warp: Event) -> None:
        snake = game.snake
        self._slits: dict[int, Direction] = {}
        """The side of each square that its slit is on. A snake of one cell needs none."""
        if not snake.links:
            return
        if any(event.kind == EventKind.FLIPPED for event in game.events):
            entrance, way = snake.body[-2], snake.links[-1].opposite
        else:
            entrance, way = snake.body[1], snake.links[0]
        self._slits = {entrance: way, game.grid.square(warp.cell): way.opposite}

    def is_in_use(self, game: Game) -> bool:
        """Whether the body still passes through."""
        on_snake = [game.board.table[square] == SNAKE for square in self._slits]
        return bool(on_snake) and all(on_snake)

    def draw(self, stage: Stage) -> None:
        art = stage.art
        if art == 1:
            return
        for square, side in self._slits.items():
            x, y = stage.corner(square)
            slit = {
                Direction.UP: Box(x, y - 1, art, 2),
                Direction.RIGHT: Box(x + art - 1, y, 2, art),
                Direction.DOWN: Box(x, y + art - 1, art, 2),
                Direction.LEFT: Box(x - 1, y, 2, art),
            }[side]
            stage.fill(slit.grown(art // 16), "shade")
            stage.fill(slit, "portal2")
