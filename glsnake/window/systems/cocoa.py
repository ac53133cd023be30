"""The questions that mac.py asks of Cocoa, through Objective-C's runtime."""

from ctypes import CDLL, c_bool, c_char_p, c_double, c_void_p
from typing import Any


class Cocoa:
    """Make it only after glutInit, which does nothing if the application object already exists."""

    def __init__(self) -> None:
        self._runtime = CDLL("/usr/lib/libobjc.A.dylib")
        self._application = self._ask(self._find("NSApplication"), "sharedApplication")

    def is_active(self) -> bool:
        """Whether this program has the keyboard."""
        return bool(self._ask(self._application, "isActive", c_bool))

    def pixels_per_point(self) -> float:
        """2 on a Retina screen, if this Python was built to draw in the screen's own pixels."""
        context = self._ask(self._find("NSOpenGLContext"), "currentContext")
        view = self._ask(context, "view")
        if not self._ask(view, "wantsBestResolutionOpenGLSurface", c_bool):
            return 1
        # A view that is between two windows, on its way to the full screen, answers 0.
        return max(1, float(self._ask(self._ask(view, "window"), "backingScaleFactor", c_double)))

    def _find(self, class_name: str) -> Any:
        return self._call("objc_getClass", c_void_p, c_char_p(class_name.encode()))

    def _ask(self, receiver: int | None, question: str, answer_type: Any = c_void_p) -> Any:
        """What Objective-C writes as [receiver question]."""
        selector = self._call("sel_registerName", c_void_p, c_char_p(question.encode()))
        return self._call("objc_msgSend", answer_type, c_void_p(receiver), c_void_p(selector))

    def _call(self, name: str, result_type: Any, *arguments: object) -> Any:
        function = getattr(self._runtime, name)
        function.restype = result_type
        return function(*arguments)
