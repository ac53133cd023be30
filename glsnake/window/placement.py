"""The window's size and place. The game chooses them once, and after that only a person does."""

from OpenGL import GLUT

from glsnake.pixels.sizes import window_size
from glsnake.sizes import Size
from glsnake.ui.canvas import Canvas
from glsnake.ui.drawing import Box
from glsnake.ui.host import clock
from glsnake.window.systems.base import System

ANSWER_SECONDS = 1.0
"""For this many seconds after a request, a new size is the desktop's answer, not a person's."""
DRAG_END_SECONDS = 0.3
"""A drag is over when the size has stood for this many seconds."""
TITLE_BAR = 32
"""Roughly, in pixels. A window is placed by the corner of its frame."""


class Placement:
    """Sizes and places the window. Make it first, so that the window opens in the middle."""

    def __init__(
        self, system: System, canvas: Canvas, size: Size | None, is_remembered: bool
    ) -> None:
        """With no size it suits the canvas. A remembered one may be from a larger screen."""
        self._system = system
        area = system.work_area()
        if size is None:
            size = _size_for(canvas, area)
        elif is_remembered:
            size = min(size[0], area.width), min(size[1], area.height - TITLE_BAR)
        self.size = size
        self._own_size = size
        """The one that it has when it is neither maximised nor on the full screen."""
        self._fullscreen = False
        self._answer_until = clock() + ANSWER_SECONDS
        self._resized_at: float | None = None
        self._is_answer = False
        x, y = _corner_for(size, area)
        GLUT.glutInitWindowPosition(max(0, x), max(0, y))
        if GLUT.glutSetOption:
            # Only in this way does freeglut take a place left of the first monitor, or above it.
            GLUT.glutSetOption(GLUT.GLUT_INIT_WINDOW_X, x)
            GLUT.glutSetOption(GLUT.GLUT_INIT_WINDOW_Y, y)
        GLUT.glutInitWindowSize(*size)

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self._fullscreen:
            return
        self._fullscreen = fullscreen
        self._answer_until = clock() + ANSWER_SECONDS
        if fullscreen:
            GLUT.glutFullScreen()
        else:
            GLUT.glutReshapeWindow(*self._own_size)

    @property
    def is_free(self) -> bool:
        """Whether its size is its own to choose."""
        return not self._fullscreen and not self._system.sizes_the_window

    def fit(self, canvas: Canvas) -> None:
        """Take the size and the place that a launch into this field would give."""
        area = self._system.work_area()
        self._own_size = _size_for(canvas, area)
        self._answer_until = clock() + ANSWER_SECONDS
        GLUT.glutReshapeWindow(*self._own_size)
        GLUT.glutPositionWindow(*_corner_for(self._own_size, area))

    def on_reshape(self, width: int, height: int) -> None:
        size = max(1, width), max(1, height)
        if size != self.size:
            self._resized_at = clock()
            self._is_answer = clock() < self._answer_until
        self.size = size
        GLUT.glutPostRedisplay()

    def take_chosen_size(self) -> Size | None:
        """The size that a person has dragged the window to since the last call, if any."""
        if self._resized_at is None or clock() < self._resized_at + DRAG_END_SECONDS:
            return None
        self._resized_at = None
        # A window that comes back from being maximised has the size that it had before.
        if self._system.sizes_the_window or self.size == self._own_size:
            return None
        if self._is_answer and self._fullscreen:
            return None
        self._own_size = self.size
        return None if self._is_answer else self.size


def _size_for(canvas: Canvas, area: Box) -> Size:
    return window_size((canvas.width, canvas.height), (area.width, area.height))


def _corner_for(size: Size, area: Box) -> tuple[int, int]:
    left = (area.width - size[0]) // 2
    top = (area.height - size[1] - TITLE_BAR) // 2
    return area.x + max(0, left), area.y + max(0, top)
