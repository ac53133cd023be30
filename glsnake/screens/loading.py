"""Plays a long saved game up to where it was left, a slice at a time, so that keys still work."""

from collections.abc import Callable

from glsnake.match.match import Match
from glsnake.ui.app import App
from glsnake.ui.canvas import Canvas
from glsnake.ui.panel import Item, Panel, buttons, text
from glsnake.ui.screen import Screen
from glsnake.ui.view import View

SLICE = 5000
"""Ticks between two looks at the keyboard."""


class Loading(Screen):
    """Calls `then` once the match has caught up with its record."""

    def __init__(self, app: App, match: Match, then: Callable[[], None]) -> None:
        self.app, self._match, self._then = app, match, then
        rules = match.game.rules
        self._canvas = Canvas(rules.width, rules.height, rules.edges)

    def advance(self) -> float | None:
        if self._match.catch_up(SLICE):
            self.app.attempt(self._finish)
        return self.app.now

    def draw(self, view: View) -> None:
        percent = 100 * self._match.game.tick // self._match.record.ticks
        view.canvas = self._canvas
        view.panel = Panel(
            "Loading the game", (text(f"{percent}%"), buttons(Item("Stop", value="Esc")))
        )

    def press(self, key: str) -> None:
        if key == "escape":
            self.app.pop()

    def click(self, choice: int, side: int) -> None:
        self.app.pop()

    def _finish(self) -> None:
        self.app.screens.remove(self)
        self._then()
