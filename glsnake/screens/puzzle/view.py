"""What a puzzle's field looks and sounds like: moves, bumps, mishaps and the hint's arrow."""

from glsnake.art.tiles import FLOOR, Tile
from glsnake.field.fall import fall_of
from glsnake.field.painter import Painter, crash_markers
from glsnake.match.match import Match
from glsnake.rules.game import Game
from glsnake.rules.geometry import Direction
from glsnake.rules.puzzle.gravity import FALL
from glsnake.sound.cues import Cue
from glsnake.ui.app import App
from glsnake.ui.stage import Span
from glsnake.ui.view import View

MOVE_SECONDS = 0.11
MISHAP_SECONDS = 0.6
"""How long the end of a losing move stays on show."""


class PuzzleView:
    """Only looks and listens: it never changes the match."""

    def __init__(self, app: App, match: Match) -> None:
        self._app, self._match = app, match
        self.set_up()

    def set_up(self, game: Game | None = None) -> None:
        """Show the match's game afresh, or another."""
        self._game = game or self._match.game
        self._painter = Painter(self._game)
        self._arrows = self._painter.canvas.add_layer(above=True)
        self._painter.rest(self._app.now or None)
        self.still_at = 0.0
        """When the last move, with its fall, has been shown."""

    def show_move(self) -> None:
        """The game has just made it."""
        tick = Span(self._app.now, MOVE_SECONDS)
        self._painter.after_step(tick)
        fall = fall_of(self._game, tick)
        self.still_at = fall.span.end if fall else tick.end
        for cue in self._painter.feedback.cues() or [Cue.STEP]:
            if cue is not Cue.CRASH or not fall:
                self._app.sounds.cue(cue)

    def show_bump(self, way: Direction) -> None:
        self._painter.bodies[self._game.snake].glider.bump(self._app.now, way)
        self._app.sounds.cue(Cue.BUMP)

    def show_mishap(self, way: Direction) -> float:
        """Play a losing move on a copy of the game. Returns when it should be taken back."""
        self.set_up(self._match.record.replay())
        self._game.step(way)
        self.show_move()
        return self.still_at + MISHAP_SECONDS

    def show_arrow(self, way: Direction | None) -> None:
        """On the cell that the head should enter next."""
        for square in [*self._arrows.tiles]:
            self._arrows[square] = FLOOR
        if way:
            grid = self._game.grid
            ahead = grid.adjacent(self._game.snake.head, way)
            self._arrows[grid.square(ahead)] = Tile("start", "accent", way)

    def celebrate(self, confetti: int) -> None:
        self._painter.feedback.celebrate(self.still_at, confetti)

    def draw(self, view: View) -> None:
        view.canvas = self._painter.canvas
        crash = self._game.snake.crash
        has_splashed = crash and crash.cause == FALL  # That needs no cross.
        if view.motion == "off" or (self._app.now >= self.still_at and not has_splashed):
            view.markers = crash_markers(self._game)
