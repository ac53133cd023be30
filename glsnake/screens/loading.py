"""What is on screen while a saved game is fetched, or played up to where it was left."""

from collections.abc import Callable

from glsnake.match.match import Match
from glsnake.rules.rules import Rules
from glsnake.ui.app import App
from glsnake.ui.canvas import Canvas
from glsnake.ui.panel import Item, Panel, buttons, text
from glsnake.ui.screen import Screen
from glsnake.ui.view import View
from glsnake.work import Job, Work

SLICE = 5000
"""Ticks between two looks at the keyboard."""


class Loading(Screen):
    """Calls `then` once the work on a game with these rules is done."""

    def __init__(self, app: App, rules: Rules, work: Work[None], then: Callable[[], None]) -> None:
        self.app, self._then = app, then
        self._canvas = Canvas(rules.width, rules.height, rules.edges)
        self._job = app.jobs.start(work, self._finish)

    def draw(self, view: View) -> None:
        percent = text(f"{int(100 * self._job.progress)}%")
        view.canvas = self._canvas
        stop = Item("Stop", value=self.app.hint("{escape}"))
        view.panel = Panel("Loading the game", (percent, buttons(stop)))

    def press(self, key: str) -> None:
        if key == "escape":
            self.app.screens.pop()

    def click(self, choice: int, side: int) -> None:
        self.app.screens.pop()

    def close(self) -> None:
        self._job.cancel()

    def _finish(self, job: Job[None]) -> None:
        def go_on() -> None:
            job.result()
            self._then()

        self.app.attempt(go_on)
        self.app.screens.remove(self)


def catching_up(match: Match) -> Work[None]:
    while not match.catch_up(SLICE):
        yield match.game.tick / match.record.ticks


class KeyKeeper(Screen):
    """Stands in for a moment for a screen that is on its way, and keeps the keys meant for it."""

    overlay = has_seats = True

    def __init__(self, below: Screen) -> None:
        self._below = below
        self.keys: list[str] = []

    def draw(self, view: View) -> None:
        if self._below.overlay:  # Otherwise a menu would vanish for a frame.
            self._below.draw(view)

    def press(self, key: str) -> None:
        self.keys.append(key)
