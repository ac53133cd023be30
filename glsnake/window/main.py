"""The GLUT window: a timer that moves the game on, and a draw callback that renders quads.

The move itself, the tail put at the head, is `Game.step` in rules/game.py.
"""

from collections.abc import Callable
from math import ceil
from time import monotonic
from typing import Any, NoReturn

from OpenGL import GL, GLUT

from glsnake.sound.speaker import Speaker
from glsnake.ui.app import App
from glsnake.ui.signals import HEARTBEAT, Signals
from glsnake.ui.sizes import window_size
from glsnake.ui.view import Box
from glsnake.window import quads
from glsnake.window.controls import Controls
from glsnake.window.loader import start_glut
from glsnake.window.scene import Scene

HIDDEN = (0, 3)
"""The window statuses that mean minimised, on another desktop or wholly covered."""
JOYSTICK_POLL = 15

Exit = Callable[[BaseException | None], NoReturn]


class Window:
    def __init__(self, app: App, speaker: Speaker, signals: Signals, exit_now: Exit) -> None:
        """`exit_now` cleans up and ends the process, for when GLUT will not give control back."""
        self.app, self.speaker, self.signals, self.exit_now = app, speaker, signals, exit_now
        self.scene = Scene()
        self.controls = Controls(app, self.scene)
        self.error: BaseException | None = None
        self.leaving = False
        self.timer, self.timer_due = 0, float("inf")
        self.fullscreen = False

    def on_timer(self, timer: int) -> None:
        # A GLUT timer cannot be cancelled, so each has a number and only the latest one counts.
        if timer == self.timer:
            self.timer_due = float("inf")
            self.controls.repeats.look(monotonic())
            self.advance()

    def advance(self) -> None:
        """Run the ticks that are due, ask for a frame if anything changed, and set the timer."""
        now = monotonic()
        deadline = self.app.advance(now)
        if not self.app.running or self.signals.caught:
            self.leave()
            return
        view = self.app.view()
        if self.scene.is_stale(view, self.size):
            GLUT.glutPostRedisplay()
        self.set_fullscreen(view.fullscreen)
        self.speaker.update(*self.app.take_sound())

        # Python runs signal handlers only when GLUT calls it, hence the heartbeat.
        self.set_timer(now + HEARTBEAT if deadline is None else min(deadline, now + HEARTBEAT))

    def set_timer(self, due: float) -> None:
        if due < self.timer_due:
            self.timer, self.timer_due = (self.timer + 1) % 2**30, due
            delay = max(0, ceil((due - monotonic()) * 1000))
            GLUT.glutTimerFunc(delay, self.guarded(self.on_timer), self.timer)

    def wake(self) -> None:
        """Have the timer fire as soon as the waiting events have been read."""
        # Asking the X server anything makes it send what it still holds: a release's repeat.
        GLUT.glutGet(GLUT.GLUT_WINDOW_X)
        self.set_timer(monotonic())

    def on_draw(self) -> None:
        view = self.app.view()
        self.scene.update(view, self.size)
        GL.glClearColor(*(part / 255 for part in view.theme["back"]), 1)
        GL.glClear(GL.GL_COLOR_BUFFER_BIT)

        # The field's units are its cells, 50 by 50 in a classic game, whatever the window's size.
        self.project(self.scene.frame.field, view.canvas.width, view.canvas.height)
        self.scene.field.draw()

        self.project(Box(0, 0, *self.size), *self.size)
        self.scene.overlay.draw()
        GLUT.glutSwapBuffers()

    def project(self, box: Box, width: int, height: int) -> None:
        """Make a box of the window `width` by `height` units, with y downwards."""
        GL.glViewport(box.x, self.size[1] - box.y - box.height, box.width, box.height)
        GL.glMatrixMode(GL.GL_PROJECTION)
        GL.glLoadIdentity()
        GL.glOrtho(0, width, height, 0, -1, 1)

    def on_reshape(self, width: int, height: int) -> None:
        self.size = max(1, width), max(1, height)
        GLUT.glutPostRedisplay()

    def on_status(self, status: int) -> None:
        if status in HIDDEN:
            self.app.hide(monotonic())

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self.fullscreen:
            self.windowed_size = self.size
            GLUT.glutFullScreen()
        elif self.fullscreen and not fullscreen:
            GLUT.glutReshapeWindow(*self.windowed_size)
        self.fullscreen = fullscreen

    def run(self) -> None:
        """Open the window and play until it closes."""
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
        quads.prepare()
        self.scene.update(view, self.size)
        self.connect()
        self.set_fullscreen(view.fullscreen)
        self.set_timer(monotonic() + HEARTBEAT)
        GLUT.glutMainLoop()
        if self.error:
            raise self.error

    def connect(self) -> None:
        controls = self.controls
        GLUT.glutDisplayFunc(self.guarded(self.on_draw))
        GLUT.glutReshapeFunc(self.guarded(self.on_reshape))
        GLUT.glutWMCloseFunc(self.guarded(self.leave))
        GLUT.glutWindowStatusFunc(self.guarded(self.on_status))
        GLUT.glutKeyboardFunc(self.guarded(controls.on_key, self.advance))
        GLUT.glutSpecialFunc(self.guarded(controls.on_special_key, self.advance))
        GLUT.glutKeyboardUpFunc(self.guarded(controls.on_key_up, self.wake))
        GLUT.glutSpecialUpFunc(self.guarded(controls.on_special_key_up, self.wake))
        GLUT.glutMouseFunc(self.guarded(controls.on_button, self.advance))
        GLUT.glutMotionFunc(self.guarded(controls.on_motion, self.advance))
        GLUT.glutPassiveMotionFunc(self.guarded(controls.on_motion, self.advance))
        if GLUT.glutDeviceGet(GLUT.GLUT_HAS_JOYSTICK) > 0:
            GLUT.glutJoystickFunc(self.guarded(controls.on_joystick, self.advance), JOYSTICK_POLL)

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
