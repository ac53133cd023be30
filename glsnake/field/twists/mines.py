"""How the mines twist looks and sounds."""

from typing import ClassVar

from glsnake.art.catalogue import DANGER_MARK, declare
from glsnake.art.thing import Role, Thing
from glsnake.art.tiles import Tile
from glsnake.field.animator import Animator
from glsnake.field.effects import Burst, Shake
from glsnake.field.twists.look import TwistLook
from glsnake.rules.events import Event, EventKind
from glsnake.rules.twists.mines import Mines
from glsnake.sound.cues import GameCue
from glsnake.sound.notes import NOISE, SQUARE, Rank, Sound, Voice
from glsnake.ui.stage import Span

FUSE_SOUND = GameCue(
    "fuse",
    Sound(
        50,
        [
            Voice(NOISE, 0.10, "A7 -  -   -  -", decay=6),
            Voice(SQUARE, 0.16, "A5 D#6 A5 D#6 -", decay=12),
        ],
        Rank.WARNING,
    ),
)
BLAST_SOUND = GameCue(
    "blast",
    Sound(
        70,
        [
            Voice(NOISE, 0.18, "E5 C4 - - - - - -", decay=6),
            Voice(SQUARE, 0.125, "G4 D4 F3 C3 - - - -", decay=6),
        ],
        Rank.WARNING,
    ),
)
CAUGHT_SOUND = GameCue(
    "caught",
    Sound(
        70,
        [
            Voice(NOISE, 0.25, "E6 C5 - - - - - -", decay=4),
            Voice(SQUARE, 0.25, "B4 F4 D4 F3 - - - -", decay=4),
        ],
        Rank.CRASH,
    ),
)
MINE = declare(
    Thing(
        name="mine",
        role=Role.OBSTACLE,
        ink="snake5",
        glyphs="(*",
        gym_number=12,
        tiny_ink="danger",
        counts_down=True,
    )
)
BLAST = declare(
    Thing(
        name="blast",
        role=Role.FLASH,
        ink="danger",
        glyphs="**",
        gym_number=None,
        crash_line="The blast caught you.",
        sounds={EventKind.CRASHED: CAUGHT_SOUND},
    )
)


class MinesLook(TwistLook[Mines]):
    """A lit mine counts down, and marks the squares that it will blast."""

    name = Mines.name
    sounds: ClassVar = {EventKind.LIT: FUSE_SOUND, EventKind.BLASTED: BLAST_SOUND}

    def marks(self) -> dict[int, Tile]:
        mines = self.twist
        warnings = {at: DANGER_MARK.tile for mine in mines.fuses for at in mines.blast(mine)}
        blasts = {at: BLAST.tile for mine in self._exploding() for at in mines.blast(mine)}
        return warnings | blasts

    def thing_tile(self, square: int) -> Tile | None:
        fuse = self.twist.fuses.get(square, 0)
        if fuse == 1 and self.game.snake.crash and self.marks().get(square) == BLAST.tile:
            return None
        return MINE.tile._replace(frame=fuse)

    def animate(self, event: Event, animator: Animator) -> None:
        if event.kind == EventKind.BLASTED:
            start = animator.tick.start
            animator.play_over(Shake(Span(start, 0.2)))
            smoke = Burst(Span(start, 0.5), event.cell, "puff", "text", count=12, reach=3)
            animator.play_under(smoke)

    def _exploding(self) -> list[int]:
        """A blast that kills ends the game before the rules take its mine away."""
        game, crash = self.game, self.game.snake.crash
        blasts = [event for event in game.events if event.kind == EventKind.BLASTED]
        mines = [game.grid.square(event.cell) for event in blasts]
        if crash and crash.cause == BLAST.name:
            mines += [mine for mine, ticks in self.twist.fuses.items() if ticks == 1]
        return mines
