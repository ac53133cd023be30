"""The terminal's loop: read keys, advance the app, draw what changed."""

from glsnake.sound.speaker import Speaker
from glsnake.terminal.console import Console, open_console
from glsnake.terminal.host import TerminalHost
from glsnake.terminal.keyboard import AWAY
from glsnake.terminal.layout import Size, largest_field, showing
from glsnake.terminal.picture import Picture
from glsnake.terminal.printing import printing_held_back
from glsnake.ui.app import App
from glsnake.ui.host import clock
from glsnake.ui.keys import QUIT_KEYS
from glsnake.ui.signals import HEARTBEAT, Signals


def run(app: App, host: TerminalHost, speaker: Speaker, signals: Signals) -> None:
    """Play until the app ends, a signal is caught or the terminal is gone."""
    with printing_held_back(), open_console() as console:
        loop = Loop(app, host, speaker, console)
        while app.running and not signals.caught and console.connected:
            loop.turn()


class Loop:
    """Carries input to the app, and its views to the console."""

    def __init__(self, app: App, host: TerminalHost, speaker: Speaker, console: Console) -> None:
        self._app, self._host, self._speaker, self._console = app, host, speaker, console
        self._picture = Picture(console.look)
        self._size: Size = console.size
        self._due: float | None = 0.0

    def turn(self) -> None:
        """Draw if a frame is due, then wait for the next one or for input."""
        if self._due is not None and clock() >= self._due:
            self._frame()
        wait = HEARTBEAT if self._due is None else min(HEARTBEAT, self._due - clock())
        for event in self._console.read(wait):
            if not self._app.running:
                return
            self._due = 0.0
            if event == "repaint":
                self._repaint()
            elif event == "ctrl-l":
                self._picture = Picture(self._console.look)  # A new one is drawn whole.
            elif event == AWAY:
                self._app.look_away(clock())
            elif event in ("ctrl-z", "stop"):
                self._app.hide(clock())
                self._speaker.update(*self._app.take_sound())
                self._console.suspend(whole_job=event == "ctrl-z")
                return
            else:
                self._press(event)

    def _frame(self) -> None:
        self._pause_if_unseen()
        self._due = self._app.advance(clock())
        if self._app.running:
            self._pause_if_unseen()
            self._console.paint(self._picture.draw(self._app.view(), self._size))
        self._speaker.update(*self._app.take_sound())

    def _repaint(self) -> None:
        self._size = self._console.size
        self._host.room = largest_field(self._size)
        self._app.hide(clock())
        self._picture = Picture(self._console.look)

    def _press(self, key: str) -> None:
        shown = showing(self._app.view(), self._size)
        if shown in ("field", "panel") or key in QUIT_KEYS or (shown, key) == ("plea", "escape"):
            self._app.press(key, clock())

    def _pause_if_unseen(self) -> None:
        """A menu can start a game that does not fit, and the autopilot starts by itself."""
        if (view := self._app.view()).lively and showing(view, self._size) != "field":
            self._app.hide(clock())
