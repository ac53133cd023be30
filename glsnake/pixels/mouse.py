"""Tells the app which cell, button or menu item is under the pointer."""

from glsnake.pixels.panel_layout import Choice, PageTurn
from glsnake.pixels.renderer import Renderer
from glsnake.ui.app import App
from glsnake.ui.drawing import Box
from glsnake.ui.screen import Touch
from glsnake.ui.view import Timeline

LEFT_BUTTON, RIGHT_BUTTON = 0, 2
"""GLUT and the browsers number them alike."""


class Mouse:
    """Looks places up in the renderer's last frame, and remembers which button is dragging."""

    def __init__(self, app: App, renderer: Renderer) -> None:
        self._app = app
        self._renderer = renderer
        self._held: int | None = None
        self._timeline: Box | None = None
        """Where a replay's timeline is, while it is being dragged."""

    def press(self, button: int, x: int, y: int, now: float) -> None:
        if button not in (LEFT_BUTTON, RIGHT_BUTTON) or self._held is not None:
            return
        app, frame = self._app, self._renderer.frame
        hit = frame.hit_at(x, y) if button == LEFT_BUTTON else None
        if hit and isinstance(hit.what, Choice):
            app.click(*hit.what, now)
        elif hit and isinstance(hit.what, PageTurn):
            app.hover(hit.what.choice, now)
        elif hit and isinstance(hit.what, str):  # A button that stands for a key.
            app.press(hit.what, now)
        elif hit and hit.what is Timeline:
            self._scrub(hit.box, x, "down", now)
        elif frame.on_bar(x, y) and not self._renderer.view.thumb:  # A swipe may begin anywhere.
            app.press("escape", now)
        elif not frame.on_panel(x, y):
            self._held = button
            self._point(x, y, "down", now)

    def release(self, button: int, x: int, y: int, now: float) -> None:
        if button == LEFT_BUTTON and self._timeline:
            self._scrub(self._timeline, x, "up", now)
        elif button == self._held:
            self._point(x, y, "up", now)
            self._held = None

    def let_go(self) -> None:
        """Forget a press whose end will not come, as when another finger takes over."""
        self._held = self._timeline = None

    def move(self, x: int, y: int, now: float) -> None:
        frame = self._renderer.frame
        if self._timeline:
            self._scrub(self._timeline, x, "drag", now)
        elif self._held is not None:
            self._point(x, y, "drag", now)
        elif (hit := frame.hit_at(x, y)) and isinstance(hit.what, Choice):
            self._app.hover(hit.what.number, now)
        elif frame.on_field(x, y):
            self._point(x, y, "hover", now)

    def turn_wheel(self, key: str, now: float) -> None:
        """It presses "up" or "down", but only in a menu."""
        panel = self._app.view().panel
        if panel and panel.dims:
            self._app.press(key, now)

    def _point(self, x: int, y: int, touch: Touch, now: float) -> None:
        position = self._renderer.frame.position_at(x, y)
        self._app.point(position, touch, self._held == RIGHT_BUTTON, now)

    def _scrub(self, timeline: Box, x: int, touch: Touch, now: float) -> None:
        self._timeline = None if touch == "up" else timeline
        share = (x - timeline.x) / max(1, timeline.width - 1)
        self._app.scrub(max(0, min(share, 1)), touch, now)
