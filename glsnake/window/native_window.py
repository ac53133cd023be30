"""The window as the desktop sees it: opening it, connecting its callbacks, and closing it."""

import sys
from collections.abc import Callable
from typing import Any

from OpenGL import GLUT

from glsnake.pixels.emblem import emblem
from glsnake.pixels.mouse import Mouse
from glsnake.ui.app import App
from glsnake.ui.gamepad import Pads
from glsnake.ui.host import clock
from glsnake.ui.view import View
from glsnake.window.controls import Controls
from glsnake.window.loader import start_glut
from glsnake.window.placement import Placement
from glsnake.window.scene import Scene
from glsnake.window.systems.base import Exit, Icon

if sys.platform == "win32":
    from glsnake.window.systems.windows import Windows as ThisSystem
elif sys.platform == "darwin":
    from glsnake.window.systems.mac import Mac as ThisSystem
else:
    from glsnake.window.systems.x11 import X11 as ThisSystem  # noqa: N811
if sys.platform == "linux":
    from glsnake.window.systems.joydev import LinuxPads as ThesePads
elif sys.platform == "darwin":
    ThesePads = Pads  # None: Apple's GLUT gives a stick's height in each pad's own units.
else:
    from glsnake.window.joystick import GlutPads as ThesePads

HIDDEN = (0, 3)
"""The window statuses that mean minimised, on another desktop or wholly covered."""
PAD_POLL_MS = 10
WHEEL = {3: "up", 4: "down"}
"""GLUT reports it as two more buttons."""
ICON_SCALES = 1, 2, 4


class NativeWindow:
    """Opens the GLUT window, and connects its callbacks to the app."""

    def __init__(self, app: App, scene: Scene, exit_now: Exit) -> None:
        """`exit_now` cleans up and ends the process, for when GLUT will not give control back."""
        self._app = app
        self._exit_now = exit_now
        self._mouse = Mouse(app, scene)
        self._error: BaseException | None = None
        self._closing = False
        self._hidden = False
        self._polling_pads = False

    @property
    def size(self) -> tuple[int, int]:
        return self._placement.size

    @property
    def size_in_pixels(self) -> tuple[int, int]:
        """Twice `size` on a Mac's Retina screen, where GLUT counts in points."""
        width, height = self.size
        scale = self._system.pixels_per_point()
        return round(width * scale), round(height * scale)

    def open(self) -> None:
        self._system = ThisSystem(self._exit_now)
        start_glut(self._exit_now)
        if GLUT.glutSetOption:  # Apple's GLUT has none.
            GLUT.glutSetOption(
                GLUT.GLUT_ACTION_ON_WINDOW_CLOSE, GLUT.GLUT_ACTION_GLUTMAINLOOP_RETURNS
            )
        view = self._app.view()
        icons = [_icon(scale) for scale in ICON_SCALES]
        size = self._app.settings.window
        is_remembered = size == tuple(self._app.state.window)
        self._placement = Placement(self._system, view.canvas, size, is_remembered)
        GLUT.glutCreateWindow(b"glsnake")
        self._system.attach(icons)
        self.show_part = self._system.show_part
        pads: Pads = ThesePads()
        self._controls = Controls(self._app, self._system, pads)
        self.apply_size(view)

    def main_loop(
        self,
        draw: Callable[[], None],
        on_input: Callable[[], None],
        set_timer: Callable[[float], None],
    ) -> None:
        """Run until the window closes. `on_input` is called once the app has had any input."""
        self._on_input = on_input
        controls = self._controls

        def poll_soon() -> None:
            set_timer(clock())  # The system may hold keys that GLUT does not report.

        GLUT.glutDisplayFunc(self.guarded(draw))
        GLUT.glutReshapeFunc(self.guarded(self._placement.on_reshape))
        GLUT.glutWMCloseFunc(self.guarded(self.close))
        GLUT.glutWindowStatusFunc(self.guarded(self._on_status))
        GLUT.glutKeyboardFunc(self.guarded(controls.on_key, on_input, poll_soon))
        GLUT.glutSpecialFunc(self.guarded(controls.on_key, on_input, poll_soon))
        GLUT.glutKeyboardUpFunc(self.guarded(controls.on_key_up, poll_soon))
        GLUT.glutSpecialUpFunc(self.guarded(controls.on_key_up, poll_soon))
        GLUT.glutMouseFunc(self.guarded(self._on_button, on_input))
        GLUT.glutMotionFunc(self.guarded(self._on_motion, on_input))
        GLUT.glutPassiveMotionFunc(self.guarded(self._on_motion, on_input))
        self._system.before_loop()
        GLUT.glutMainLoop()
        if self._error:
            raise self._error

    def poll(self) -> None:
        """Find out what GLUT has no callback for. Call from the timer, before the game moves."""
        self._controls.poll()
        if self._controls.has_pads and not self._polling_pads:
            self._poll_pads()
        if self._hidden:
            self._system.keep_visible()
        if size := self._placement.take_chosen_size():
            self._app.state.keep_window(size, self._app.settings)

    def apply_size(self, view: View) -> None:
        """Resize the window, or fill the screen with it, if a person has asked for that."""
        self._placement.set_fullscreen(view.fullscreen)
        if self._app.wants_window_fitted:
            self._app.wants_window_fitted = False
            if self._placement.is_free:
                self._placement.fit(view.canvas)

    def guarded(self, callback: Callable[..., None], *then: Callable[[], None]) -> Any:
        """The callback, followed by those in `then`, made safe to hand to GLUT.

        GLUT would print an exception and hang, so this keeps it and closes the window instead.
        """

        def call(*arguments: object) -> None:
            if self._closing:
                return
            try:
                callback(*arguments)
                for follow_up in then:
                    follow_up()
            except BaseException as error:
                self._error = error
                self.close()

        return call

    def close(self) -> None:
        self._closing = True
        if GLUT.glutLeaveMainLoop:
            GLUT.glutLeaveMainLoop()
            # freeglut 3.0 sleeps once more, until the next timer or for ever.
            GLUT.glutTimerFunc(100, lambda _: None, 0)
        else:
            self._exit_now(self._error)  # Apple's GLUT never returns from its loop.

    def _poll_pads(self, timer: int = 0) -> None:
        self._polling_pads = self._controls.has_pads
        if self._polling_pads:
            GLUT.glutTimerFunc(PAD_POLL_MS, self.guarded(self._poll_pads), 0)
        if self._controls.read_pads():
            self._on_input()

    def _on_button(self, button: int, state: int, x: int, y: int) -> None:
        button = self._system.mouse_button(button)
        if state == GLUT.GLUT_UP:
            self._mouse.release(button, x, y, clock())
        elif button in WHEEL:
            self._mouse.turn_wheel(WHEEL[button], clock())
        else:
            self._mouse.press(button, x, y, clock())

    def _on_motion(self, x: int, y: int) -> None:
        self._mouse.move(x, y, clock())

    def _on_status(self, status: int) -> None:
        self._hidden = status in HIDDEN
        if self._hidden:
            self._app.hide(clock())


def _icon(scale: int) -> Icon:
    side, rgba = emblem(scale)
    bgra = bytearray(rgba)
    bgra[0::4], bgra[2::4] = rgba[2::4], rgba[0::4]
    return Icon(side, bytes(bgra))
