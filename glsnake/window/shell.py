"""The window as the desktop sees it: opening it, its callbacks, full screen, and leaving."""

from collections.abc import Callable
from typing import Any, NoReturn

from OpenGL import GLUT

from glsnake.ui.app import App
from glsnake.ui.host import clock
from glsnake.ui.sizes import window_size
from glsnake.ui.view import View
from glsnake.window.controls import Controls
from glsnake.window.loader import start_glut
from glsnake.window.mouse import Mouse
from glsnake.window.scene import Scene

HIDDEN = (0, 3)
"""The window statuses that mean minimised, on another desktop or wholly covered."""
JOYSTICK_POLL = 15

Exit = Callable[[BaseException | None], NoReturn]


class Shell:
    """Opens the GLUT window, and connects its callbacks to the app."""

    def __init__(self, app: App, scene: Scene, exit_now: Exit) -> None:
        """`exit_now` cleans up and ends the process, for when GLUT will not give control back."""
        self.app, self.exit_now = app, exit_now
        self.controls, self.mouse = Controls(app), Mouse(app, scene)
        self.error: BaseException | None = None
        self.leaving = self.fullscreen = False

    def open(self) -> None:
        start_glut(self.exit_now)
        if GLUT.glutSetOption:
            GLUT.glutSetOption(
                GLUT.GLUT_ACTION_ON_WINDOW_CLOSE, GLUT.GLUT_ACTION_GLUTMAINLOOP_RETURNS
            )
        view = self.app.view()
        screen = GLUT.glutGet(GLUT.GLUT_SCREEN_WIDTH), GLUT.glutGet(GLUT.GLUT_SCREEN_HEIGHT)
        canvas = view.canvas
        self.size = view.window or window_size(canvas.width, canvas.height, screen)
        GLUT.glutInitWindowSize(*self.size)
        GLUT.glutCreateWindow(b"glsnake")
        self.follow(view)

    def loop(
        self,
        draw: Callable[[], None],
        advance: Callable[[], None],
        set_timer: Callable[[float], None],
    ) -> None:
        """Run until the window closes. `advance` is called after any input."""

        def wake() -> None:
            # Asking the X server anything makes it send what it still holds: a release's repeat.
            GLUT.glutGet(GLUT.GLUT_WINDOW_X)
            set_timer(clock())

        controls = self.controls
        GLUT.glutDisplayFunc(self.guarded(draw))
        GLUT.glutReshapeFunc(self.guarded(self.on_reshape))
        GLUT.glutWMCloseFunc(self.guarded(self.leave))
        GLUT.glutWindowStatusFunc(self.guarded(self.on_status))
        GLUT.glutKeyboardFunc(self.guarded(controls.on_key, advance))
        GLUT.glutSpecialFunc(self.guarded(controls.on_special_key, advance))
        GLUT.glutKeyboardUpFunc(self.guarded(controls.on_key_up, wake))
        GLUT.glutSpecialUpFunc(self.guarded(controls.on_special_key_up, wake))
        GLUT.glutMouseFunc(self.guarded(self.mouse.on_button, advance))
        GLUT.glutMotionFunc(self.guarded(self.mouse.on_motion, advance))
        GLUT.glutPassiveMotionFunc(self.guarded(self.mouse.on_motion, advance))
        if GLUT.glutDeviceGet(GLUT.GLUT_HAS_JOYSTICK) > 0:
            GLUT.glutJoystickFunc(self.guarded(controls.on_joystick, advance), JOYSTICK_POLL)
        GLUT.glutMainLoop()
        if self.error:
            raise self.error

    def look(self) -> None:
        """Call from the timer, before the game moves."""
        self.controls.repeats.look(clock())

    def on_reshape(self, width: int, height: int) -> None:
        self.size = max(1, width), max(1, height)
        GLUT.glutPostRedisplay()

    def on_status(self, status: int) -> None:
        if status in HIDDEN:
            self.app.hide(clock())

    def follow(self, view: View) -> None:
        """Make the window as the view asks."""
        fullscreen = view.fullscreen
        if fullscreen and not self.fullscreen:
            self.windowed_size = self.size
            GLUT.glutFullScreen()
        elif self.fullscreen and not fullscreen:
            GLUT.glutReshapeWindow(*self.windowed_size)
        self.fullscreen = fullscreen

    def guarded(self, callback: Callable[..., None], *then: Callable[[], None]) -> Any:
        """GLUT would print an exception and hang, so keep it and leave the loop instead."""

        def call(*arguments: object) -> None:
            if self.leaving:
                return
            try:
                callback(*arguments)
                for follow_up in then:
                    follow_up()
            except BaseException as error:
                self.error = error
                self.leave()

        return call

    def leave(self) -> None:
        self.leaving = True
        if GLUT.glutLeaveMainLoop:
            GLUT.glutLeaveMainLoop()
        else:
            self.exit_now(self.error)  # Apple's GLUT never returns from its loop.
