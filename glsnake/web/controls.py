"""Tells the app of the page's keys, pointers and pads."""

from time import perf_counter as clock

from glsnake.pixels.mouse import Mouse
from glsnake.pixels.renderer import Renderer
from glsnake.ui.app import App
from glsnake.ui.screen import Touch
from glsnake.web.keys import name_key
from glsnake.web.pads import BrowserPads


class Controls:
    """Knows which keys are held, so that each is released under the name that it was pressed by."""

    def __init__(self, app: App, renderer: Renderer) -> None:
        self._app = app
        self._mouse = Mouse(app, renderer)
        self._pads = BrowserPads()
        self._held: dict[str, str] = {}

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
        self._app.host.has_keyboard = False
        self.mouse(touch, 0, x, y)

    def wheel(self, is_down: bool) -> None:
        self._mouse.turn_wheel("down" if is_down else "up", clock())

    def pads(self, report: str, has_focus: bool) -> None:
        self._pads.take(report)
        self._pads.tell(self._app, clock(), has_focus)

    def paste(self, text: str) -> None:
        self._app.paste(text, clock())
