"""A menu with a small game in it, which the computer plays."""

from collections.abc import Callable
from dataclasses import replace

from glsnake.errors import InputError
from glsnake.field.painter import Painter
from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.rules.geometry import Edges
from glsnake.ui.app import App
from glsnake.ui.canvas import Canvas
from glsnake.ui.menu import Content, Menu
from glsnake.ui.panel import Block, picture
from glsnake.ui.stage import Span

REST_AFTER = 30.0
"""The preview stops after so many seconds without input."""
BEFORE_A_GAME = 0.3
BETWEEN_GAMES = 1.0


class PreviewMenu(Menu):
    """Its content calls `preview` with the options to show."""

    def __init__(self, app: App, title: str, content: Callable[[], Content]) -> None:
        self._shown: Options | None = None
        self._match: Match | None = None
        self._due = 0.0
        self.problem = ""
        """Why those options cannot be played."""
        super().__init__(app, title, content)

    def preview(self, options: Options, height: int, apples: int = 0) -> Block:
        """A picture of a game with these options. It starts again after `apples`, unless 0."""
        options = replace(options, seed=None, step=False, unattended=True, autopilot=True)
        self._rests_at, self._apples = self.app.now + REST_AFTER, apples
        if options != self._shown:
            self._shown = options
            self._begin(options)
        return picture(self._painter.canvas if self._match else Canvas(1, 1, Edges.SOLID), height)

    def moved(self) -> None:
        self.refresh()

    def advance(self) -> float | None:
        match, now = self._match, self.app.now
        if not match or now >= self._rests_at:
            return None
        if now < self._due:
            return self._due
        if self._is_over(match):
            self._start_again()
            return self._due
        match.step(*match.turns())
        period = match.game.interval / 1000
        self._painter.after_step(Span(now, period))
        self._due = now + (2 * period if match.has_jumped else period)
        if self._is_over(match):
            self._due += BETWEEN_GAMES
        self.panel = self.panel._replace(moment=match.game.tick)
        return self._due

    def _start_again(self) -> None:
        rests_at = self._rests_at
        self._shown = None
        self.refresh()
        self._rests_at = rests_at  # A refresh puts the rest off, but this one was not input.

    def _is_over(self, match: Match) -> bool:
        has_eaten_enough = self._apples > 0 and match.game.snake.apples >= self._apples
        return bool(match.game.outcome) or has_eaten_enough

    def _begin(self, options: Options) -> None:
        try:
            self._match, self.problem = Match.begin(options), ""
        except InputError as error:
            self._match, self.problem = None, str(error)
        else:
            self._painter = Painter(self._match.game, self._match.lineup.skins)
            self._due = self.app.now + BEFORE_A_GAME
