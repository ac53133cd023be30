"""Mesa's software renderer can put a part of the picture on the screen, and leave the rest.

It is paid by the pixel, so that saves most of a frame's cost. A graphics card is left to swap whole
pictures, which it does at no cost and in time with the monitor.
"""

from collections.abc import Callable
from ctypes import CFUNCTYPE, c_char_p, c_int, c_ulong, c_void_p
from functools import partial

from glsnake.window.systems.xlib import x

GL_RENDERER = 0x1F01
SOFTWARE = b"llvmpipe", b"softpipe"


def part_copier(window: c_ulong) -> Callable[[int, int, int, int], None] | None:
    """A function of a left, a bottom, a width and a height, if this renderer has one."""
    x.glGetString.restype = x.glXQueryExtensionsString.restype = c_char_p
    x.glXGetCurrentDisplay.restype = x.glXGetProcAddressARB.restype = c_void_p
    display = c_void_p(x.glXGetCurrentDisplay())
    extensions = x.glXQueryExtensionsString(display, x.XDefaultScreen(display)) or b""
    is_software = (x.glGetString(GL_RENDERER) or b"").startswith(SOFTWARE)
    if not is_software or b"GLX_MESA_copy_sub_buffer" not in extensions.split():
        return None
    signature = CFUNCTYPE(None, c_void_p, c_ulong, c_int, c_int, c_int, c_int)
    return partial(signature(x.glXGetProcAddressARB(b"glXCopySubBufferMESA")), display, window)
