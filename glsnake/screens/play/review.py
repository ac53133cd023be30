"""The end of a round, shown again slowly."""

from math import ceil

from glsnake.field.painter import Painter, crash_markers
from glsnake.match.match import Match
from glsnake.screens.status import status
from glsnake.ui.app import App
from glsnake.ui.clock import TickClock
from glsnake.ui.stage import Span
from glsnake.ui.view import View

SPEED = 0.55
AFTER_THE_CRASH = 0.6
"""For so many seconds its last tick stays up."""


class Review:
    """Plays a copy of the match, so the game itself stays as it ended."""

    def __init__(self, app: App, match: Match, milliseconds: int) -> None:
        self._app, game = app, match.game
        ticks = min(game.tick, ceil(milliseconds / game.interval))
        self._match = Match(match.run.snapshot())
        self._match.seek(match.number, game.tick - ticks)
        self._painter = Painter(self._match.game, match.lineup.skins)
        self._period = game.interval / 1000 / SPEED
        self._clock = TickClock()
        self._clock.start(app.now, 0)
        self._ends_at: float | None = None

    def advance(self) -> float | None:
        """Do what is due, and return when there is more to do. None means that it is over."""
        now = self._app.now
        if self._ends_at is not None:
            return self._ends_at if now < self._ends_at else None
        for _ in self._clock.due(now, lambda: self._period):
            self._match.step()
            self._painter.after_step(Span(now, self._period))
            if self._match.at_end:
                for cue in self._painter.feedback.cues():
                    self._app.sounds.cue(cue)
                self._ends_at = now + AFTER_THE_CRASH
                return self._ends_at
        return self._clock.deadline

    def draw(self, view: View) -> None:
        view.canvas = self._painter.canvas
        view.markers = crash_markers(self._match.game)
        view.status = status(self._match, self._app.snake_names())
