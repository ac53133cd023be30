"""What the window needs to know of the desktop, with the answers that GLUT alone can give."""

from collections.abc import Callable
from typing import NamedTuple, NoReturn

from OpenGL import GLUT

from glsnake.ui.drawing import Box

Exit = Callable[[BaseException | None], NoReturn]


class Keystroke(NamedTuple):
    """A key going down or coming up."""

    place: int
    """Which key of the keyboard it is, whatever it types just now."""
    key: str | None
    down: bool
    dead: bool = False
    """Whether it only puts an accent on the next letter. `key` is then that accent."""


ALL_UP = Keystroke(-1, None, False)
"""Stands for the release of every key, when the window will not hear the real ones."""


class Icon(NamedTuple):
    """A square picture, with its bytes in the order blue, green, red, alpha."""

    side: int
    bgra: bytes


class System:
    """The operating system. Make it before glutInit, and `attach` it once the window exists."""

    away = False
    """Whether the window has had the keyboard and lost it. `strokes` keeps this up to date."""
    show_part: Callable[[int, int, int, int], None] | None = None
    """Shows one box of what has been drawn, counted from the bottom left. `attach` may set it."""

    def __init__(self, exit_now: Exit) -> None:
        """`exit_now` keeps the game and ends the process, should the desktop itself go away."""

    def work_area(self) -> Box:
        """The part of the monitor that panels and docks leave free."""
        width, height = GLUT.GLUT_SCREEN_WIDTH, GLUT.GLUT_SCREEN_HEIGHT
        return Box(0, 0, GLUT.glutGet(width), GLUT.glutGet(height))

    def attach(self, icons: list[Icon]) -> None:
        """Give the new window its icon, and start listening to it."""

    def before_loop(self) -> None:
        """The last call before glutMainLoop."""

    def pixels_per_point(self) -> float:
        """How many of OpenGL's pixels lie along one of GLUT's. Ask while drawing."""
        return 1

    def strokes(self, reported: bytes | int | None = None, down: bool = False) -> list[Keystroke]:
        """The strokes since the last call, given GLUT's report of a byte or a special key."""
        raise NotImplementedError

    def mouse_button(self, reported: int) -> int:
        return reported

    def keep_visible(self) -> None:
        """Called often while GLUT believes the window to be hidden."""

    @property
    def sizes_the_window(self) -> bool:
        """Whether the desktop has maximised it, or given it the full screen."""
        return bool(GLUT.glutGet(GLUT.GLUT_WINDOW_WIDTH) >= GLUT.glutGet(GLUT.GLUT_SCREEN_WIDTH))
