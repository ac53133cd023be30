"""The window's size and place: as the view asks, or as a person drags it."""

from OpenGL import GLUT

from glsnake.pixels.frame import window_for
from glsnake.sizes import Size
from glsnake.ui.drawing import Box
from glsnake.ui.host import clock
from glsnake.ui.view import View
from glsnake.window.systems.base import System

ANSWER_SECONDS = 1.0
"""For this many seconds after a request, a new size is the desktop's answer, not a person's."""
DRAG_END_SECONDS = 0.3
"""A drag is over when the size has stood for this many seconds."""
TITLE_BAR = 32
"""Roughly, in pixels. A window is placed by the corner of its frame."""


class Placement:
    """Sizes and places the window. Make it first, so that the window opens in the middle."""

    def __init__(self, system: System, view: View) -> None:
        self._system = system
        self._asked = view.window or view.shape
        self._fullscreen = False
        box = self._box_for(view)
        self.size = self._size_before_fullscreen = box.width, box.height
        self._answer_until = clock() + ANSWER_SECONDS
        self._dragged_at: float | None = None
        GLUT.glutInitWindowPosition(max(0, box.x), max(0, box.y))
        if GLUT.glutSetOption:
            # Only in this way does freeglut take a place left of the first monitor, or above it.
            GLUT.glutSetOption(GLUT.GLUT_INIT_WINDOW_X, box.x)
            GLUT.glutSetOption(GLUT.GLUT_INIT_WINDOW_Y, box.y)
        GLUT.glutInitWindowSize(*self.size)

    def apply(self, view: View) -> None:
        if view.fullscreen != self._fullscreen:
            self._fullscreen = view.fullscreen
            self._answer_until = clock() + ANSWER_SECONDS
            if view.fullscreen:
                self._size_before_fullscreen = self.size
                GLUT.glutFullScreen()
            else:
                GLUT.glutReshapeWindow(*self._size_before_fullscreen)
        asked = view.window or view.shape
        if asked != self._asked and not self._fullscreen:
            self._asked = asked
            box = self._box_for(view)
            if (box.width, box.height) != self.size and not self._system.maximised:
                self._answer_until = clock() + ANSWER_SECONDS
                GLUT.glutReshapeWindow(box.width, box.height)
                GLUT.glutPositionWindow(box.x, box.y)

    def on_reshape(self, width: int, height: int) -> None:
        size = max(1, width), max(1, height)
        if size != self.size and clock() > self._answer_until:
            self._dragged_at = clock()
        self.size = size
        GLUT.glutPostRedisplay()

    def take_chosen_size(self) -> Size | None:
        """The size that a person has given the window since the last call, if any."""
        if self._dragged_at is None or clock() < self._dragged_at + DRAG_END_SECONDS:
            return None
        self._dragged_at = None
        return None if self._fullscreen or self._system.maximised else self.size

    def _box_for(self, view: View) -> Box:
        area = self._system.work_area()
        width, height = view.window or window_for(view, (area.width, area.height), view.shape)
        left = (area.width - width) // 2
        top = (area.height - height - TITLE_BAR) // 2
        return Box(area.x + max(0, left), area.y + max(0, top), width, height)
