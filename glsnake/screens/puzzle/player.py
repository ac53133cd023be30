"""A puzzle in play: what a move, an undo, a new start and a hint each lead to."""

from glsnake.match.attempt import Attempt
from glsnake.match.match import Match
from glsnake.rules.geometry import Direction
from glsnake.rules.puzzle.gravity import FALL
from glsnake.rules.puzzle.pieces import CRATE, LOCK, THORNS
from glsnake.rules.snake import Cause
from glsnake.rules.twists.mirror import Mirror
from glsnake.screens.play.saver import Saver
from glsnake.screens.puzzle.hints import Hints
from glsnake.screens.puzzle.view import PuzzleView
from glsnake.sound.cues import Cue
from glsnake.ui.app import App
from glsnake.ui.clock import earliest

SAVE_WITHIN = 1
"""Seconds. Each move may have taken much thought."""
MISHAPS = {THORNS: "Thorns!", FALL: "Splash!", Mirror.name: "You met your twin!"}
"""The losing moves that are shown, and then taken back. Any other is only a bump."""
BUMPS = {LOCK: "It needs the key", CRATE: "It will not budge", Cause.EDGE: "That is the edge"}
NO_SOLUTION = "It has no solution"
HINTS = {
    Direction.UP: "Go up",
    Direction.RIGHT: "Go right",
    Direction.DOWN: "Go down",
    Direction.LEFT: "Go left",
}


class Player:
    """No key waits: one that is pressed while a mishap is on show ends that at once."""

    def __init__(self, app: App, match: Match) -> None:
        self._app = app
        self.attempt, self.saver = Attempt(match), Saver(app, match)
        self.hints, self.view = Hints(app, match), PuzzleView(app, match)
        self.remark = ""
        """On the last thing that was tried."""
        self.is_stuck = False
        """Whether a hint has found no way on from here."""
        self._wants_a_hint = False
        self._mishap: Direction | None = None
        self._mishap_ends = 0.0

    @property
    def has_no_move(self) -> bool:
        game = self.attempt.match.game
        return not (game.outcome or any(map(game.is_safe, Direction)))

    def move(self, way: Direction) -> None:
        if way is self._mishap:  # Its key is being held, and the same would happen again.
            return
        self._end_the_mishap()
        cause = self.attempt.move(way)
        if cause is None:
            self.view.show_move()
            self._changed()
        elif cause in MISHAPS:
            self._mishap, self._mishap_ends = way, self.view.show_mishap(way)
            self.remark = MISHAPS[cause]
        else:
            self.view.show_bump(way)
            self.remark = BUMPS.get(cause, "" if self._app.host.has_pixels else "Blocked")

    def undo(self) -> None:
        """While a mishap is on show, that is the last move."""
        if self._mishap:
            self._end_the_mishap()
        elif self.attempt.undo():
            self._jumped(Cue.BACK)

    def start_again(self) -> None:
        self._end_the_mishap()
        if self.attempt.go_back_to(0):
            self._jumped(Cue.REWIND)

    def go_back_to_a_way(self) -> None:
        self._end_the_mishap()
        if self.attempt.go_back_to(self.hints.last_tick_with_a_way()):
            self._jumped(Cue.REWIND)

    def ask_for_a_hint(self) -> None:
        self._end_the_mishap()
        self._wants_a_hint, self.remark = True, "Thinking..."

    def advance(self) -> float | None:
        """Do what is due, and return when there is more to do."""
        now = self._app.now
        if self._mishap and now >= self._mishap_ends:
            self._end_the_mishap()
            self._app.sounds.cue(Cue.BACK)
        if self._wants_a_hint and self.hints.is_ready and not self._mishap:
            self._give_the_hint()
        still_at = self.view.still_at if self.view.still_at > now else None
        return earliest(still_at, self._mishap_ends if self._mishap else None, self.saver.advance())

    def close(self) -> None:
        self.hints.close()
        self.saver.close()

    def _give_the_hint(self) -> None:
        hints, self._wants_a_hint = self.hints, False
        if hints.par is None:
            self.remark = NO_SOLUTION if hints.knows_every_way else "Too large for hints"
            return
        way = hints.next_move()
        self.view.show_arrow(way)
        self.remark = HINTS[way] if way else ""
        self.is_stuck = way is None
        self._app.sounds.cue(Cue.SELECT if way else Cue.BUMP)
        self.attempt.note_a_hint()
        self.saver.note_a_change(SAVE_WITHIN)

    def _end_the_mishap(self) -> None:
        if self._mishap:
            self._mishap, self.remark = None, ""
            self.view.set_up()

    def _jumped(self, cue: Cue) -> None:
        self.view.set_up()
        self._app.sounds.cue(cue)
        self._changed()

    def _changed(self) -> None:
        """A hint is for one position only."""
        self.remark, self.is_stuck, self._wants_a_hint = "", False, False
        self.view.show_arrow(None)
        self.saver.note_a_change(SAVE_WITHIN)
