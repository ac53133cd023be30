"""The short menu that Esc opens over a game."""

from collections.abc import Callable

from glsnake.screens.keeping import Keeping
from glsnake.screens.play.loop import Loop
from glsnake.ui.app import App
from glsnake.ui.menu import Content, Menu
from glsnake.ui.panel import Item, buttons, icon

KEPT = "An unfinished game stays saved."
REWIND = "Three seconds back, for no record."


class GameMenu(Menu):
    """A row that does not apply is dim, so that the others keep their places."""

    backspace_leaves = False

    def __init__(self, app: App, loop: Loop) -> None:
        self._loop = loop
        self._keeping = Keeping(app, loop.match.game.rules.level)
        super().__init__(app, "Menu", self._list)

    def _list(self) -> Content:
        app, session, match = self.app, self._loop.session, self._loop.match
        is_going = match.game.outcome is None
        fate = "This sprint is not saved." if session.saver.is_false_start else KEPT
        rewind = self._rewind if match.game.tick else None
        switch_pilot = self._switch_pilot if is_going and match.game.rules.players else None
        pilot = "Autopilot off" if match.options.autopilot else "Autopilot"
        again = _row("New game", "again", session.start_again, fate)
        is_watched = is_going and not match.seats.people
        return [
            _row("Back to the game" if is_going else "Back", "play", app.screens.pop, ""),
            *session.look.menu_rows(app, again),
            *self._keeping.items("Keep this level"),
            _row("More games", "home", app.open.home, "Every way to play."),
            self._fast_forward() if is_watched else _row("Rewind", "rewind", rewind, REWIND),
            _row(pilot, "robot", switch_pilot, "It wins nothing. Steer to take over."),
            buttons(
                _row("Options", "gear", app.open.options, "Look, sound and keys."),
                _row("Help", "help", app.open.help, "The keys, and what everything does."),
                _row("Quit", "quit", app.screens.quit, KEPT),
            ),
        ]

    def _fast_forward(self) -> Item:
        speed, change = f"x{self._loop.speed}", self._loop.change_speed
        return Item(
            "Fast forward", None, self.app.hint("Or press {speed}."), speed, change, icon("clock")
        )

    def _rewind(self) -> None:
        self._loop.rewind()
        self.app.screens.pop()

    def _switch_pilot(self) -> None:
        self._loop.set_autopilot(not self._loop.match.options.autopilot)
        self.app.screens.pop()


def _row(words: str, symbol: str, choose: Callable[[], object] | None, note: str) -> Item:
    return Item(words, choose, note, icon=icon(symbol), ink="text" if choose else "dim")
