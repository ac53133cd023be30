"""Stand-ins for Apple's GLUT and for Cocoa, after the source of Apple's GLUT 3.4.

They keep its rules: the order of calls, the type of each answer, points and not pixels, and
a way out through C's exit(). Underneath is freeglut, so the game really draws.
"""

import ctypes
import sys
from ctypes import c_bool, c_double, c_void_p
from types import SimpleNamespace

from glsnake.window import loader

FREEGLUT_ONLY = "glutLeaveMainLoop", "glutCloseFunc", "glutMainLoopEvent", "glutSetOption"
APPLICATION, CONTEXT, VIEW, WINDOW = range(1, 5)


class Cocoa:
    """Stands in for libobjc."""

    def __init__(self, screen_scale=1, sharp=True):
        self.screen_scale, self.sharp = screen_scale, sharp
        self.has_application = self.drawn = self.active = False
        self._names = [None] * 10
        self.objc_getClass = lambda name: self._number(name)
        self.sel_registerName = lambda name: self._number(name)
        self.objc_msgSend = lambda receiver, selector: self._send(receiver, selector)

    def _number(self, name):
        if name.value.decode() not in self._names:
            self._names.append(name.value.decode())
        return self._names.index(name.value.decode())

    def _send(self, receiver, selector):
        if receiver.value is None:
            return self.objc_msgSend.restype().value  # Whatever nil is asked, it answers zero.
        message = self._names[receiver.value] or receiver.value, self._names[selector.value]
        if message == ("NSApplication", "sharedApplication"):
            self.has_application = True
        answer_type, answer = {
            ("NSApplication", "sharedApplication"): (c_void_p, APPLICATION),
            (APPLICATION, "isActive"): (c_bool, self.active),
            ("NSOpenGLContext", "currentContext"): (c_void_p, CONTEXT),
            # A context is given its view only when that is first drawn.
            (CONTEXT, "view"): (c_void_p, VIEW if self.drawn else None),
            (VIEW, "wantsBestResolutionOpenGLSurface"): (c_bool, self.sharp),
            (VIEW, "window"): (c_void_p, WINDOW),
            (WINDOW, "backingScaleFactor"): (c_double, self.screen_scale),
        }[message]
        assert self.objc_msgSend.restype is answer_type, message
        return answer


def be_a_mac(screen_scale=1, sharp=True):
    """Call before the game starts. F1 then stands for Cmd-Q."""
    loader.load()
    cocoa, libc, open_library = Cocoa(screen_scale, sharp), ctypes.CDLL(None), ctypes.CDLL
    system = SimpleNamespace(atexit=lambda call: libc["__cxa_atexit"](call, None, None))
    libraries = {"/usr/lib/libobjc.A.dylib": cocoa, "/usr/lib/libSystem.B.dylib": system}
    ctypes.CDLL = lambda name, *more: libraries.get(name) or open_library(name, *more)
    _be_apples_glut(cocoa, libc, screen_scale if sharp else 1)
    platform, sys.platform = sys.platform, "darwin"
    import glsnake.window.native_window  # noqa: F401

    sys.platform = platform


def _be_apples_glut(cocoa, libc, scale):
    from OpenGL import GLUT

    real = SimpleNamespace(**vars(GLUT))

    def init(arguments):
        assert not cocoa.has_application, "glutInit does nothing once NSApp exists"
        cocoa.has_application = True
        real.glutInit(arguments)

    def display_func(draw):
        def on_draw():
            cocoa.drawn = True
            draw()

        real.glutDisplayFunc(on_draw)

    def cmd_q():
        real.glutWMCloseFunc(lambda: None)  # freeglut would call it on the way out; Apple's won't.
        libc.exit(0)

    def special_func(on_key):
        real.glutSpecialFunc(
            lambda key, *at: cmd_q() if key == GLUT.GLUT_KEY_F1 else on_key(key, *at)
        )

    GLUT.glutInit, GLUT.glutDisplayFunc, GLUT.glutSpecialFunc = init, display_func, special_func
    GLUT.glutInitWindowSize = lambda w, h: real.glutInitWindowSize(w * scale, h * scale)
    GLUT.glutReshapeFunc = lambda on_reshape: real.glutReshapeFunc(
        lambda w, h: on_reshape(w // scale, h // scale)
    )
    GLUT.glutDeviceGet = lambda _: sys.exit("Apple's GLUT reads pads wrongly")
    for name in FREEGLUT_ONLY:
        setattr(GLUT, name, None)
