"""How a puzzle's pieces look and sound. Its key, locks, crates and plates are the twists' own."""

from collections.abc import Collection, Iterable
from typing import ClassVar, NamedTuple

from glsnake.art.catalogue import by_theme, declare
from glsnake.art.thing import Role, Thing
from glsnake.art.tiles import FLOOR, Tile
from glsnake.field.animator import Animator
from glsnake.field.effects import Burst, Frames
from glsnake.field.fall import fall_of
from glsnake.field.twists.crates import CratesLook, animate_crate
from glsnake.field.twists.keys import KeysLook
from glsnake.field.twists.look import TwistLook
from glsnake.rules.events import Event, EventKind
from glsnake.rules.game import Game
from glsnake.rules.puzzle import pieces
from glsnake.rules.twists.mirror import Mirror
from glsnake.sound.cues import GameCue
from glsnake.sound.notes import BELL, TRIANGLE, Rank, Sound, Voice
from glsnake.ui.drawing import Box
from glsnake.ui.stage import Span, Stage

THORNS = declare(
    Thing(
        name=pieces.THORNS,
        role=Role.POISON,
        colours=by_theme(
            "default=6a1f7a plain=b0b0b0 lcd=26331a light=6a1f7a contrast=ff8fc8 night=f08ad8"
        ),
        glyphs="^^",
        gym_number=None,
        crash_line="You met the thorns.",
    )
)
EXIT = declare(
    Thing(
        name=pieces.EXIT,
        role=Role.GOAL,
        ink="snake5",
        glyphs="|E",
        gym_number=None,
        open_ink="bonus",
        open_glyphs="EX",
    )
)
SHUT, OPEN, RISING = 0, 1, (2, 3)
"""The exit's frames."""
SMALL = -2
"""The frame in which any thing has nearly grown to its size."""
EXIT_SOUND = GameCue(
    "exit", Sound(55, [Voice(BELL, 0.15, ". . C5 G5 C6 E6 G6 - - -", decay=6)], Rank.MEAL)
)
FALL_SOUND = GameCue("fall", Sound(35, [Voice(TRIANGLE, 0.155, ". . . A4 F4 D4 A3 D3", decay=8)]))


class PlainEye(NamedTuple):
    """Tells the head from the tail in a style that draws both as a filled square."""

    game: Game

    def draw(self, stage: Stage) -> None:
        if "head" in stage.decor.theme.style.filled_shapes:
            x, y = stage.middle(self.game.snake.head)
            stage.fill(Box(x, y, 0, 0).grown(max(1, stage.art // 8)), "floor")


class PuzzleLook(TwistLook[pieces.Pieces]):
    """The exit is only an outline until the last apple goes. A snake that lands raises dust."""

    name = pieces.Pieces.name
    sounds: ClassVar = {
        **KeysLook.sounds,
        **CratesLook.sounds,
        EventKind.EXIT_OPENED: EXIT_SOUND,
        EventKind.FELL: FALL_SOUND,
    }
    height = 1

    def start(self) -> None:
        self._on_top = self.canvas.add_layer(above=True)
        self._on_top.figures.append(PlainEye(self.game))

    def update(self, marked: Collection[int]) -> None:
        """The head goes in at the exit, and the twin may hide nothing that it passes over."""
        mirror = self.game.twist(Mirror)
        covered = set(mirror.things) if mirror else set()
        if self.game.winner and self.twist.exit is not None:
            covered.add(self.twist.exit)
        for square in covered | self._on_top.tiles.keys():
            tile = None
            if square in covered and self.game.grid.cell(square) in self.game.food:
                tile = Tile("apple", "apple", frame=SMALL)
            elif square in covered and square in self.twist.things:
                tile = self.thing_tile(square)
            self._on_top[square] = tile or FLOOR

    def thing_tile(self, square: int) -> Tile | None:
        if square == self.twist.exit:
            return EXIT.tile._replace(frame=OPEN if self.twist.is_cleared else SHUT)
        return super().thing_tile(square)

    def animated_squares(self) -> Iterable[int]:
        return () if self.twist.exit is None else (self.twist.exit,)

    def animate(self, event: Event, animator: Animator) -> None:
        animate_crate(event, self.game, animator)
        if event.kind == EventKind.UNLOCKED:
            animator.sparkle(event.cell)
        elif event.kind == EventKind.EXIT_OPENED:
            door = [EXIT.tile._replace(frame=frame) for frame in (SHUT, *RISING)]
            span = Span(animator.bite, 0.3)
            animator.play_under(Frames(span, self.game.grid.square(event.cell), door))
            animator.play_over(
                Burst(Span(span.end, 0.45), event.cell, "sparkle", "accent", reach=1.8)
            )
        elif event.kind == EventKind.FELL and not self.game.outcome:
            self._raise_dust(animator)

    def _raise_dust(self, animator: Animator) -> None:
        fall, walls = fall_of(self.game, animator.tick), self.game.grid.level.walls
        for x, y in self.game.snake:
            if fall and (x, y + 1) in walls:
                span = Span(fall.span.end, 0.25)
                animator.play_under(Burst(span, (x, y), "crumb", "wall", count=4, reach=0.9))
