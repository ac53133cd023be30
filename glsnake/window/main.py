"""The GLUT window: a timer that moves the game on, and a draw callback that renders quads.

The move itself, the tail put at the head, is `Game.step` in rules/game.py.
"""

from math import ceil, inf

from OpenGL import GLUT
from OpenGL.raw.GL.VERSION import GL_1_1 as GL  # All of OpenGL.GL takes twice as long to import.

from glsnake.ui.app import App
from glsnake.ui.clock import EARLY, LONGEST_REST
from glsnake.ui.drawing import Box
from glsnake.ui.host import clock
from glsnake.ui.signals import HEARTBEAT, Signals
from glsnake.ui.stage import FRAME_RATE
from glsnake.window import quads
from glsnake.window.scene import Scene
from glsnake.window.shell import Shell
from glsnake.window.systems.base import Exit

FRAME_GAP = 1 / FRAME_RATE
FIRST_FRAME = 0.1
"""The first frame has this long to itself, before the store is opened."""


class Window:
    """Moves the game on and draws it. Its `Shell` deals with the desktop."""

    def __init__(self, app: App, signals: Signals, exit_now: Exit) -> None:
        self.app, self.signals = app, signals
        self.scene = Scene()
        self.shell = Shell(app, self.scene, exit_now)
        self.timer, self.timer_due = 0, inf
        self.next_frame = self.advanced = self.app_due = 0.0

    def run(self) -> None:
        """Open the window and play until it closes."""
        self.shell.open()
        quads.prepare()
        self.view = self.app.view()
        self.scene.update(self.view, self.shell.size, clock())
        self.set_timer(clock() + FIRST_FRAME)
        self.shell.loop(self.on_draw, self.on_input, self.set_timer)

    def on_timer(self, timer: int) -> None:
        # A GLUT timer cannot be cancelled, so each has a number and only the latest one counts.
        if timer != self.timer:
            return
        self.timer_due = inf
        self.shell.look()
        if self.app.now != self.advanced:  # Some input came without a callback.
            self.on_input()
            return
        if clock() >= self.app_due - EARLY or self.signals.caught:
            self.advance()
        self.show(at_once=False)

    def on_input(self) -> None:
        self.advance()
        self.show(at_once=True)

    def advance(self) -> None:
        """Run the ticks that are due."""
        self.advanced = now = clock()
        deadline = self.app.advance(now)
        self.app_due = min(now + LONGEST_REST, inf if deadline is None else deadline)
        if not self.app.running or self.signals.caught:
            self.shell.leave()
            return
        self.view = self.app.view()
        self.shell.follow(self.view)
        self.app.play_sound()

    def show(self, at_once: bool) -> None:
        """Ask for a frame if anything has moved, and set the timer."""
        now, frame_due = clock(), self.next_frame
        if self.view is self.scene.view and now < self.scene.due - EARLY:
            frame_due = self.scene.due
        elif at_once or now >= frame_due:
            if self.scene.update(self.view, self.shell.size, now):
                GLUT.glutPostRedisplay()
                if not at_once:
                    self.next_frame = max(frame_due, now - FRAME_GAP / 2) + FRAME_GAP
            frame_due = self.scene.due
        # Python runs signal handlers only when GLUT calls it, hence the heartbeat.
        self.set_timer(min(now + HEARTBEAT, frame_due, self.app_due))

    def set_timer(self, due: float) -> None:
        if due < self.timer_due:
            self.timer, self.timer_due = (self.timer + 1) % 2**30, due
            delay = max(0, ceil((due - clock()) * 1000))
            GLUT.glutTimerFunc(delay, self.shell.guarded(self.on_timer), self.timer)

    def on_draw(self) -> None:
        scene, size = self.scene, self.shell.size
        if scene.frame.placing.window != size:
            scene.update(self.view, size, clock())
        scene.build()
        canvas, field = scene.view.canvas, scene.frame.field
        GL.glViewport(0, 0, *self.shell.size_in_pixels)
        GL.glClearColor(*(part / 255 for part in scene.view.decor.ink("back")), 1)
        GL.glClear(GL.GL_COLOR_BUFFER_BIT)

        # The field's units are its cells, 50 by 50 in a classic game, whatever the window's size.
        self.project(field, canvas.width, canvas.height)
        art_pixel = 1 / scene.frame.placing.art
        GL.glScalef(art_pixel, art_pixel, 1)
        GL.glTranslatef(*scene.shift, 0)
        for batch in scene.field:
            batch.draw()

        for overlay, scale in scene.overlays:
            self.project(Box(0, 0, scale, scale), 1, 1)
            overlay.draw()
        GLUT.glutSwapBuffers()

    def project(self, box: Box, width: int, height: int) -> None:
        """Make a box of the window `width` by `height` units, from its top left corner."""
        across, down = width / box.width, height / box.height
        right, bottom = self.shell.size[0] - box.x, self.shell.size[1] - box.y
        GL.glMatrixMode(GL.GL_PROJECTION)
        GL.glLoadIdentity()
        GL.glOrtho(-box.x * across, right * across, bottom * down, -box.y * down, -1, 1)
