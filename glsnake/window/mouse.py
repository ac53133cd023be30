"""GLUT's mouse callbacks: they tell the app which cell, button or menu item is meant."""

from OpenGL import GLUT

from glsnake.pixels.panel_layout import Choice
from glsnake.ui.app import App
from glsnake.ui.drawing import Box
from glsnake.ui.host import clock
from glsnake.ui.screen import Touch
from glsnake.ui.view import Timeline
from glsnake.window.scene import Scene

LEFT_BUTTON, RIGHT_BUTTON = 0, 2
WHEEL = {3: "up", 4: "down"}


class Mouse:
    """Finds what is under the pointer, and remembers which button is dragging."""

    def __init__(self, app: App, scene: Scene) -> None:
        self._app = app
        self._scene = scene
        self._held: int | None = None
        self._timeline: Box | None = None
        """Where a replay's timeline is, while it is being dragged."""

    def on_button(self, button: int, state: int, x: int, y: int) -> None:
        if state == GLUT.GLUT_UP:
            self._release(button, x, y)
        elif button in WHEEL:
            panel = self._app.view().panel
            if panel and panel.dims:
                self._app.press(WHEEL[button], clock())
        elif button in (LEFT_BUTTON, RIGHT_BUTTON) and self._held is None:
            self._press(button, x, y)

    def _press(self, button: int, x: int, y: int) -> None:
        app, frame = self._app, self._scene.frame
        hit = frame.hit_at(x, y) if button == LEFT_BUTTON else None
        if hit and isinstance(hit.what, Choice):
            app.click(*hit.what, clock())
        elif hit and isinstance(hit.what, str):  # A button that stands for a key.
            app.press(hit.what, clock())
        elif hit and hit.what is Timeline:
            self._scrub(hit.box, x, "down")
        elif frame.on_bar(x, y):
            app.press("escape", clock())
        elif not frame.on_panel(x, y):
            self._held = button
            self._point(x, y, "down")

    def _release(self, button: int, x: int, y: int) -> None:
        if button == LEFT_BUTTON and self._timeline:
            self._scrub(self._timeline, x, "up")
        elif button == self._held:
            self._point(x, y, "up")
            self._held = None

    def on_motion(self, x: int, y: int) -> None:
        app, frame = self._app, self._scene.frame
        if self._timeline:
            self._scrub(self._timeline, x, "drag")
        elif self._held is not None:
            self._point(x, y, "drag")
        elif (hit := frame.hit_at(x, y)) and isinstance(hit.what, Choice):
            app.hover(hit.what.number, clock())
        elif frame.on_field(x, y):
            self._point(x, y, "hover")

    def _point(self, x: int, y: int, touch: Touch) -> None:
        position = self._scene.frame.position_at(x, y)
        self._app.point(position, touch, self._held == RIGHT_BUTTON, clock())

    def _scrub(self, timeline: Box, x: int, touch: Touch) -> None:
        self._timeline = None if touch == "up" else timeline
        share = (x - timeline.x) / max(1, timeline.width - 1)
        self._app.scrub(max(0, min(share, 1)), touch, clock())
