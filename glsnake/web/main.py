"""The game in a browser's tab. It takes the same way as window/main.py:

1. The page calls `on_timer` when the next tick is due, and `on_input` after a key or a touch.
2. `advance` moves the game on, and a frame is asked for.
3. The page calls `on_frame`, and the `Scene` (web/scene.py) sends it the shapes that have changed.
"""

from functools import partial
from math import ceil, inf
from time import perf_counter as clock

from glsnake.editor.doors import AllDoors
from glsnake.match.options import Options
from glsnake.records.paths import find_paths
from glsnake.screens.title import open_front_door
from glsnake.settings.config import load_settings
from glsnake.ui.app import App
from glsnake.ui.clock import EARLY, LONGEST_REST
from glsnake.ui.screen import Screen
from glsnake.ui.stage import FRAME_RATE
from glsnake.web.bridge import Page, Standing
from glsnake.web.controls import Controls
from glsnake.web.elsewhere import Elsewhere
from glsnake.web.host import Answer, WebHost
from glsnake.web.scene import Scene
from glsnake.web.spoken import spoken

SECONDS_PER_FRAME = 1 / FRAME_RATE
SLICES = 0.008
"""Seconds for slow work, such as the solver's, before the browser gets a turn."""
THUMB = 44
"""The least side of a button on a touch screen, in the pixels of CSS."""
REFUSED = "This browser will not let the game save"
FULL = "Cannot save: this browser's storage is full"


class Tab:
    """The page calls `resize` and `begin`, and from then on its other methods."""

    def __init__(self, page: Page, has_keyboard: bool) -> None:
        self.page = page
        self.host = WebHost(page, has_keyboard)
        self.scene = Scene(page.canvas)
        self.size, self._thumb = (1, 1), 0
        self._app_due = 0.0
        self._said: dict[str, str] = {}
        self._linked: Screen | None = None
        """The screen that the address's link has opened."""
        self._trouble = ""
        """Why nothing is being stored."""
        self._warned: Screen | None = None

    def begin(self, standing: Standing) -> None:
        """Start on the files that the page has put in place, and draw the first frame."""
        paths = find_paths()
        self.standing = standing
        self.app = App(self.host, AllDoors, paths, load_settings(paths.config), Options())
        self.controls = Controls(self.app, self.host, self.scene)
        self._trouble = REFUSED if standing == "refused" else ""
        if standing == "elsewhere":
            self.app.screens.push(Elsewhere(self.app, self.page.take_over))
        else:
            open_front_door(self.app)
            self._open_link()
        self._take_the_view()
        self._draw()
        self.page.set_timer(0)

    def warm_up(self) -> None:
        """Once the first frame is on the screen."""
        from glsnake.web.warm_up import warm_up

        warm_up(self.app.paths.store)

    def end(self) -> None:
        """Keep everything, for another tab to take over."""
        self.app.close()

    # What the page tells of.

    def on_timer(self) -> None:
        self._advance()
        self.page.request_frame()
        self.page.set_timer(self._app_due - clock())

    def on_input(self) -> None:
        """After any call of the `controls`."""
        self.on_timer()

    def on_frame(self) -> None:
        if clock() >= self._app_due - EARLY:
            self._advance()
        scene = self.scene
        if self.view is not scene.view or clock() >= scene.due - SECONDS_PER_FRAME / 2:
            self._draw()
        next_frame = scene.due - 2 * SECONDS_PER_FRAME  # Early, as a timer is not exact.
        if clock() >= next_frame:
            self.page.request_frame()
            next_frame = inf
        self.page.set_timer(min(self._app_due, next_frame) - clock())

    def on_answer(self, answer: Answer) -> None:
        self.app.attempt(partial(self.host.take_answer, answer))
        self.on_input()

    def on_link(self) -> None:
        if self.standing != "elsewhere":
            self._open_link()
            self.on_input()

    def on_stored(self, has_worked: bool) -> None:
        self._trouble = "" if has_worked else FULL

    def resize(self, width: int, height: int, density: float) -> None:
        """The size is in the screen's own pixels, of which `density` make one of CSS."""
        self.size, self._thumb = (width, height), ceil(THUMB * density)

    def hide(self) -> None:
        """Pause, and write everything now: a hidden page may never run again."""
        self.app.hide(clock())
        self.app.attempt(partial(self.app.store.deliver, wait=True))
        self.on_input()

    # The loop.

    def _advance(self) -> None:
        app, stop = self.app, clock() + SLICES
        due = app.advance(clock())
        app.attempt(app.store.deliver)  # Now, and not just before the next tick.
        while app.jobs.is_busy and app.running and clock() < stop:
            due = app.advance(clock())
        if not app.running:  # A page cannot quit, so it goes back to the title.
            app.close()
            self.page.forget_link()
            self.begin(self.standing)
            return
        self._app_due = min(app.now + LONGEST_REST, inf if due is None else due)
        if self._linked and self._linked not in app.screens:
            self._linked = None
            self.page.forget_link()
        if self._trouble and self._warned is not app.screens.bottom:  # Once in each game.
            self._warned, self._app_due = app.screens.bottom, app.now
            app.notice.show(self._trouble)
        self._take_the_view()
        self.controls.ask_for_text(self.view)
        app.play_sound()

    def _take_the_view(self) -> None:
        self.view = self.app.view()
        self.view.thumb = 0 if self.host.has_keyboard else self._thumb

    def _draw(self) -> None:
        if self.scene.update(self.view, self.size, clock()):
            self.scene.send()
            self._announce()

    def _announce(self) -> None:
        for part, words in spoken(self.view).items():
            if words != self._said.get(part):
                self._said[part] = words
                self.page.announce(part, words)

    def _open_link(self) -> None:
        """It stays in the address while its game is open, so that a reload comes back to that."""
        app, link = self.app, self.page.link()
        if link:
            app.attempt(partial(app.open.shared, link))
            app.attempt(partial(app.store.deliver, wait=True))
            self._linked = app.screens.top
