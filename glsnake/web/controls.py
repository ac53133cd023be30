"""Tells the app of the page's keys, pointers and pads."""

from time import perf_counter as clock

from glsnake.pixels.mouse import LEFT_BUTTON, Mouse
from glsnake.pixels.renderer import Renderer
from glsnake.ui.app import App
from glsnake.ui.drawing import Hit
from glsnake.ui.screen import Touch
from glsnake.ui.view import Timeline, View
from glsnake.web.host import WebHost
from glsnake.web.keys import name_key
from glsnake.web.pads import BrowserPads
from glsnake.web.spoken import spoken


class Controls:
    """Knows which keys are held, so that each is released under the name that it was pressed by."""

    def __init__(self, app: App, host: WebHost, renderer: Renderer) -> None:
        self._app, self._host, self._renderer = app, host, renderer
        self._mouse = Mouse(app, renderer)
        self._pads = BrowserPads()
        self._held: dict[str, str] = {}
        self._touched: Hit | None = None
        """The button that a finger has come down on."""

    def key_down(self, typed: str, place: str, control: bool, repeat: bool) -> bool:
        """Says whether the key is the game's, and so not the browser's."""
        key = name_key(typed, place, control, self._app.screens.top.takes_text)
        if key:
            self._app.host.has_keyboard = True
            self._held[place] = key
            self._app.press(key, clock(), repeat)
        return bool(key)

    def key_up(self, place: str) -> None:
        if key := self._held.pop(place, None):
            self._app.release(key, clock())

    def look_away(self) -> None:
        for place in list(self._held):
            self.key_up(place)
        self._app.look_away(clock())

    def mouse(self, touch: Touch, button: int, x: int, y: int) -> None:
        if touch == "down":
            self._mouse.press(button, x, y, clock())
        elif touch == "up":
            self._mouse.release(button, x, y, clock())
        else:
            self._mouse.move(x, y, clock())

    def finger(self, touch: Touch, x: int, y: int) -> None:
        """A button acts when the finger lifts: only then will a browser copy, paste or ask."""
        self._host.has_keyboard = False
        hit = self._renderer.frame.hit_at(x, y)
        if touch == "down":
            self._mouse.let_go()
            self._touched = hit if hit and hit.what is not Timeline else None
        if not self._touched:
            self.mouse(touch, LEFT_BUTTON, x, y)
        elif touch == "up" and hit and hit.what == self._touched.what:
            self.mouse("down", LEFT_BUTTON, x, y)

    def ask_for_text(self, view: View) -> None:
        """Without a keyboard, a screen that takes text gets it from a box of the browser's."""
        app, screen = self._app, self._app.screens.top

        def answer(text: str | None) -> None:
            if text is not None:
                screen.paste(text)
            app.press("escape" if text is None else "enter", clock())

        if screen.takes_text and view.thumb and view.panel and not self._host.is_asking:
            so_far = view.panel.choices[0].text.removesuffix("_")
            self._host.ask_text(spoken(view)["title"], so_far, answer)

    def wheel(self, is_down: bool) -> None:
        self._mouse.turn_wheel("down" if is_down else "up", clock())

    def pads(self, report: str, has_focus: bool) -> None:
        self._pads.take(report)
        self._pads.tell(self._app, clock(), has_focus)

    def paste(self, text: str) -> None:
        self._app.paste(text, clock())
