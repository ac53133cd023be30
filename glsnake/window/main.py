"""The GLUT window: a timer that moves the game on, and a draw callback that renders quads.

The move itself, the tail put at the head, is `Game.step` in rules/game.py.
"""

from math import ceil

from OpenGL import GL, GLUT

from glsnake.sound.speaker import Speaker
from glsnake.ui.app import App
from glsnake.ui.drawing import Box
from glsnake.ui.host import clock
from glsnake.ui.signals import HEARTBEAT, Signals
from glsnake.window import quads
from glsnake.window.scene import Scene
from glsnake.window.shell import Exit, Shell


class Window:
    """Moves the game on and draws it. Its `Shell` deals with the desktop."""

    def __init__(self, app: App, speaker: Speaker, signals: Signals, exit_now: Exit) -> None:
        self.app, self.speaker, self.signals = app, speaker, signals
        self.scene = Scene()
        self.shell = Shell(app, self.scene, exit_now)
        self.timer, self.timer_due = 0, float("inf")

    def run(self) -> None:
        """Open the window and play until it closes."""
        self.shell.open()
        quads.prepare()
        self.scene.update(self.app.view(), self.shell.size)
        self.set_timer(clock() + HEARTBEAT)
        self.shell.loop(self.on_draw, self.advance, self.set_timer)

    def on_timer(self, timer: int) -> None:
        # A GLUT timer cannot be cancelled, so each has a number and only the latest one counts.
        if timer == self.timer:
            self.timer_due = float("inf")
            self.shell.look()
            self.advance()

    def advance(self) -> None:
        """Run the ticks that are due, ask for a frame if anything changed, and set the timer."""
        now = clock()
        deadline = self.app.advance(now)
        if not self.app.running or self.signals.caught:
            self.shell.leave()
            return
        view = self.app.view()
        if self.scene.is_stale(view, self.shell.size):
            GLUT.glutPostRedisplay()
        self.shell.follow(view)
        self.speaker.update(*self.app.take_sound())

        # Python runs signal handlers only when GLUT calls it, hence the heartbeat.
        self.set_timer(now + HEARTBEAT if deadline is None else min(deadline, now + HEARTBEAT))

    def set_timer(self, due: float) -> None:
        if due < self.timer_due:
            self.timer, self.timer_due = (self.timer + 1) % 2**30, due
            delay = max(0, ceil((due - clock()) * 1000))
            GLUT.glutTimerFunc(delay, self.shell.guarded(self.on_timer), self.timer)

    def on_draw(self) -> None:
        view = self.app.view()
        self.scene.update(view, self.shell.size)
        GL.glClearColor(*(part / 255 for part in view.theme["back"]), 1)
        GL.glClear(GL.GL_COLOR_BUFFER_BIT)

        # The field's units are its cells, 50 by 50 in a classic game, whatever the window's size.
        self.project(self.scene.frame.field, view.canvas.width, view.canvas.height)
        self.scene.field.draw()

        self.project(Box(0, 0, *self.shell.size), *self.shell.size)
        self.scene.overlay.draw()
        GLUT.glutSwapBuffers()

    def project(self, box: Box, width: int, height: int) -> None:
        """Make a box of the window `width` by `height` units, with y downwards."""
        GL.glViewport(box.x, self.shell.size[1] - box.y - box.height, box.width, box.height)
        GL.glMatrixMode(GL.GL_PROJECTION)
        GL.glLoadIdentity()
        GL.glOrtho(0, width, height, 0, -1, 1)
