"""The terminal's loop: read keys, advance the app, draw what changed."""

from glsnake.terminal.console import Console, open_console
from glsnake.terminal.host import TerminalHost
from glsnake.terminal.keyboard import AWAY, Paste, by_place
from glsnake.terminal.layout import Size, largest_field, showing
from glsnake.terminal.printing import printing_held_back
from glsnake.terminal.renderer import Renderer
from glsnake.terminal.repeats import RepeatFilter
from glsnake.ui.app import App
from glsnake.ui.clock import LONGEST_REST, earliest
from glsnake.ui.host import clock
from glsnake.ui.keys import QUIT_KEYS
from glsnake.ui.signals import HEARTBEAT, Signals


def run(app: App, host: TerminalHost, signals: Signals) -> None:
    """Play until the app ends, a signal is caught or the terminal is gone."""
    with printing_held_back(), open_console() as console:
        loop = Loop(app, host, console)
        while app.running and not signals.caught and console.connected:
            loop.turn()


class Loop:
    """Carries input to the app, and its views to the console."""

    def __init__(self, app: App, host: TerminalHost, console: Console) -> None:
        self._app = app
        self._host = host
        host.has_colours = console.capabilities.rich
        self._console = console
        self._renderer = Renderer(console.capabilities)
        self._repeats = RepeatFilter()
        self._size: Size = console.size
        self._due: float | None = 0.0

    def turn(self) -> None:
        """Draw if a frame is due, then wait for the next one or for input."""
        if self._due is not None and clock() >= self._due:
            self._frame()
        due = earliest(self._due, self._repeats.due)
        wait = HEARTBEAT if due is None else min(HEARTBEAT, due - clock())
        events = self._console.read(wait)
        if not events:
            self._press(self._repeats.silence(clock()))
        for event in events:
            if not self._app.running:
                return
            self._due = 0.0
            if isinstance(event, Paste):
                self._app.paste(event.text, clock())
            elif event == "repaint":
                self._repaint()
            elif event == "ctrl-l":
                self._renderer = Renderer(self._console.capabilities)  # A new one is drawn whole.
            elif event == AWAY:
                self._app.look_away(clock())
            elif event in ("ctrl-z", "stop"):
                self._app.hide(clock())
                self._app.play_sound()
                self._console.suspend(whole_job=event == "ctrl-z")
                return
            else:
                self._take_key(event)

    def _frame(self) -> None:
        self._pause_if_unseen()
        self._due = earliest(self._app.advance(clock()), clock() + LONGEST_REST)
        if self._app.running:
            self._pause_if_unseen()
            self._console.paint(self._renderer.draw(self._app.view(), self._size))
        self._app.play_sound()

    def _repaint(self) -> None:
        self._size = self._console.size
        self._host.room = largest_field(self._size)
        self._app.hide(clock())
        self._renderer = Renderer(self._console.capabilities)

    def _take_key(self, key: str) -> None:
        app = self._app
        if not (app.screens.top.takes_text or key.lower() in app.keymap.keys.values()):
            key = by_place(key)
        # A direction cannot wait to be told from a repeat, and a repeated one does no harm.
        steers = app.screens.top.lively and app.screens.top.needs(key)
        if steers and app.settings.steering == "turn" and not app.flags.step:
            self._press(self._repeats.feed_turn(key, clock()))  # But this one would spin the snake.
        else:
            self._press(self._repeats.feed(key, clock(), may_repeat=steers or app.repeats(key)))

    def _press(self, keys: list[str]) -> None:
        for key in keys:
            if self._app.running and self._accepts(key):
                self._app.press(key, clock())
                self._due = 0.0

    def _accepts(self, key: str) -> bool:
        """On a screen that is too small, only the keys that lead away from it work."""
        shown = showing(self._app.view(), self._size)
        if shown in ("field", "panel") or key in QUIT_KEYS:
            return True
        return shown == "too small" and key == "escape"

    def _pause_if_unseen(self) -> None:
        """A menu can start a game that does not fit, and the autopilot starts by itself."""
        view = self._app.view()
        if view.lively and showing(view, self._size) != "field":
            self._app.hide(clock())
