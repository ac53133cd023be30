"""The GLUT window: a timer that moves the game on, and a draw callback that renders quads.

One step of the snake takes this way. The paths are those inside the glsnake folder.

1. `set_timer` asks `glutTimerFunc` to call `on_timer` when the next tick is due.
2. `advance` calls down to the move:

       App.advance     ui/app.py                 asks the screen that is on top
       Play.advance    screens/play/screen.py    is that screen during a game
       Loop.advance    screens/play/loop.py      plays each tick that is due
       Session.tick    screens/play/session.py   collects each player's turn
       Match.step      match/match.py            records the turns for the replay
       Game.step       rules/game.py             moves: the tail is put at the head

   `Game.step` also has the `Spawner` (rules/spawner.py) add food, and the loop then has the
   `Painter` (field/painter.py) redraw the cells that changed.
   Then `App.view` says which tile is in each cell.
3. `request_frame` hands that view to the `Scene` (window/scene.py), calls `glutPostRedisplay`
   if the picture has changed, and sets the timer again.
4. GLUT calls `on_draw`. `project` sets up the orthographic projection, and `draw_quads`
   (window/quads.py) draws the quads with `glDrawArrays`. With no graphics card, `patch` stands in
   for `on_draw`: it draws the same quads, but only where something has changed.

docs/minimal.py is a whole game in one file that takes the same way.
"""

from math import ceil, inf

from OpenGL import GLUT
from OpenGL.raw.GL.VERSION import GL_1_1 as GL  # All of OpenGL.GL takes twice as long to import.

from glsnake.pixels.damage import Damage
from glsnake.ui.app import App
from glsnake.ui.clock import EARLY, LONGEST_REST
from glsnake.ui.drawing import Box
from glsnake.ui.host import clock
from glsnake.ui.signals import HEARTBEAT, Signals
from glsnake.ui.stage import FRAME_RATE
from glsnake.window import quads
from glsnake.window.native_window import NativeWindow
from glsnake.window.scene import Scene
from glsnake.window.systems.base import Exit

SECONDS_PER_FRAME = 1 / FRAME_RATE
FIRST_FRAME_SECONDS = 0.1
"""The first frame has this long to itself, before the store is opened."""
TIMER_NUMBERS = 2**30
"""GLUT keeps a timer's number in a C int."""


class Window:
    """Moves the game on and draws it. Keys, the mouse and the size are left to `NativeWindow`."""

    def __init__(self, app: App, signals: Signals, exit_now: Exit) -> None:
        self.app = app
        self.signals = signals
        self.scene = Scene()
        self.native = NativeWindow(app, self.scene, exit_now)
        self.timer_number = 0
        # These are all times on the `clock`, in seconds.
        self.timer_due = inf
        self.app_due = 0.0
        self.last_advance = 0.0
        self.earliest_frame = 0.0

    def run(self) -> None:
        """Open the window and play until it closes."""
        self.native.open()
        quads.set_up_opengl()
        self.view = self.app.view()
        self.scene.update(self.view, self.native.size, clock())
        self.set_timer(clock() + FIRST_FRAME_SECONDS)
        self.native.main_loop(self.on_draw, self.on_input, self.set_timer)

    # 1. The timer.

    def set_timer(self, due: float) -> None:
        """Have GLUT call `on_timer` at this time, unless it will do so sooner."""
        if due < self.timer_due:
            self.timer_due = due
            self.timer_number = (self.timer_number + 1) % TIMER_NUMBERS
            milliseconds = max(0, ceil((due - clock()) * 1000))
            GLUT.glutTimerFunc(milliseconds, self.native.guarded(self.on_timer), self.timer_number)

    def on_timer(self, timer_number: int) -> None:
        # A GLUT timer cannot be cancelled, so each has a number and only the latest one counts.
        if timer_number != self.timer_number:
            return
        self.timer_due = inf
        self.native.poll()
        # Input sets `app.now`, so this means that the poll found some.
        if self.app.now != self.last_advance:
            self.on_input()
            return
        if clock() >= self.app_due - EARLY or self.signals.caught:
            self.advance()
        self.request_frame(at_once=False)

    def on_input(self) -> None:
        """A key or the mouse is answered without waiting for the timer."""
        self.advance()
        self.request_frame(at_once=True)

    # 2. The move.

    def advance(self) -> None:
        """Run the ticks that are due, and take the view of the game after them."""
        now = self.last_advance = clock()
        next_tick = self.app.advance(now)
        self.app_due = now + LONGEST_REST
        if next_tick is not None:
            self.app_due = min(self.app_due, next_tick)
        if not self.app.running or self.signals.caught:
            self.native.close()
            return
        self.view = self.app.view()
        self.native.apply_size(self.view)
        self.app.play_sound()

    # 3. Asking for a frame.

    def request_frame(self, at_once: bool) -> None:
        """Have GLUT call `on_draw` if anything has moved, and set the timer."""
        now = clock()
        if self.view is self.scene.view and now < self.scene.due - EARLY:
            frame_due = self.scene.due  # Nothing moves before then.
        elif not at_once and now < self.earliest_frame:
            frame_due = self.earliest_frame  # Sooner would be above the frame rate.
        else:
            has_changed = self.scene.update(self.view, self.native.size, now)
            if has_changed and not self.patch():
                GLUT.glutPostRedisplay()
            if has_changed and not at_once:
                # A frame that is a little late does not put off the next one.
                this_frame = max(self.earliest_frame, now - SECONDS_PER_FRAME / 2)
                self.earliest_frame = this_frame + SECONDS_PER_FRAME
            frame_due = self.scene.due
        # Python runs signal handlers only when GLUT calls it, hence the heartbeat.
        self.set_timer(min(now + HEARTBEAT, frame_due, self.app_due))

    # 4. The projection and the quads.

    def on_draw(self) -> None:
        scene = self.scene
        if scene.frame.placing.window != self.native.size:  # It has just been resized.
            scene.update(self.view, self.native.size, clock())
        scene.build()
        GL.glViewport(0, 0, *self.native.size_in_pixels)
        GL.glScissor(0, 0, *self.native.size_in_pixels)
        self.draw(Box(0, 0, *self.native.size))
        GLUT.glutSwapBuffers()
        if self.native.show_part:
            scene.damage = Damage()

    def patch(self) -> bool:
        """Draw and show only what has changed, if that can be done."""
        scene, show_part = self.scene, self.native.show_part
        if scene.damage:
            scene.build()
        if not scene.damage or not show_part:
            return False
        window = Box(0, 0, *self.native.size)
        for box in scene.damage.take():
            x, y, width, height = area = box.within(window)
            if width and height:
                bottom = window.height - y - height  # OpenGL counts its pixels from the bottom.
                GL.glScissor(x, bottom, width, height)
                self.draw(area)
                show_part(x, bottom, width, height)
        return True

    def draw(self, area: Box) -> None:
        """The floor, the walls, the food and the snakes, and then the bars and any menu."""
        scene = self.scene
        canvas, (x, y) = scene.view.canvas, scene.corner
        field = Box(x, y, scene.frame.field.width, scene.frame.field.height)
        if area.within(field) != area:  # Or the floor covers all of it.
            red, green, blue = scene.view.decor.ink("back")
            GL.glClearColor(red / 255, green / 255, blue / 255, 1)
            GL.glClear(GL.GL_COLOR_BUFFER_BIT)
        # The field's units are its cells, 50 by 50 in a classic game, whatever the window's size.
        self.project(field, canvas.width, canvas.height)
        # Quads are measured in pixels, of which a cell has several.
        GL.glScalef(canvas.width / field.width, canvas.height / field.height, 1)
        area_of_field = area.moved(-x, -y)
        quads.draw_quads([run for batch in scene.field for run in batch.runs(area_of_field)])
        if runs := scene.interface.runs(area):
            self.project(Box(0, 0, 1, 1), 1, 1)
            quads.draw_quads(runs)

    def project(self, box: Box, width: int, height: int) -> None:
        """Choose units in which a box of the window runs from (0, 0) to (width, height).

        `glOrtho` wants to know where the window's four edges are in those units. The top is less
        than the bottom, so y grows downwards.
        """
        window_width, window_height = self.native.size
        x_per_pixel = width / box.width
        y_per_pixel = height / box.height
        left = -box.x * x_per_pixel
        right = (window_width - box.x) * x_per_pixel
        top = -box.y * y_per_pixel
        bottom = (window_height - box.y) * y_per_pixel
        GL.glMatrixMode(GL.GL_PROJECTION)
        GL.glLoadIdentity()
        GL.glOrtho(left, right, bottom, top, -1, 1)
