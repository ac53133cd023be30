"""Finds OpenGL and GLUT. Call `load` before anything imports them."""

import ctypes
import logging
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from glsnake.advice import USE_X64_PYTHON, install_command, is_windows_arm_python
from glsnake.errors import MachineError

# Debian's runtime package has only this name, which PyOpenGL never tries.
RUNTIME_ONLY_GLUT = "libglut.so.3.12"
OR_TERMINAL = "or play with: glsnake --terminal"
NO_DISPLAY = f"no display: start it from a desktop, or set DISPLAY, {OR_TERMINAL}"
PYOPENGL = "PyOpenGL<4"
"""Version 4 brings no freeglut for Windows."""
_LINUX_REMEDY = (
    "install it (Debian, Ubuntu: apt install libglut3.12 libgl1-mesa-dri, or freeglut3 on "
    "older releases; Fedora: dnf install freeglut; Arch: pacman -S freeglut)"
)
_error_handlers: list[Any] = []


def uses_x11() -> bool:
    return sys.platform not in ("win32", "darwin")


def has_display() -> bool:
    return not uses_x11() or bool(os.environ.get("DISPLAY"))


def load() -> None:
    """Import OpenGL 1.1 and GLUT, or raise MachineError."""
    if uses_x11():
        # In a Wayland login PyOpenGL would pick EGL, while freeglut makes a GLX context.
        os.environ.setdefault("PYOPENGL_PLATFORM", "glx")
    # PyOpenGL logs that numpy is missing, and nothing here needs numpy.
    logging.getLogger("OpenGL").setLevel(logging.CRITICAL)
    try:
        import OpenGL
    except ImportError:
        remedy = install_command(PYOPENGL)
        raise MachineError(f"PyOpenGL is missing: {remedy}, {OR_TERMINAL}") from None
    OpenGL.ERROR_CHECKING = bool(os.environ.get("GLSNAKE_CHECK_GL"))
    try:
        from OpenGL.platform import PLATFORM

        if PLATFORM.GLUT is None:
            with suppress(OSError):
                PLATFORM.GLUT = ctypes.CDLL(RUNTIME_ONLY_GLUT, ctypes.RTLD_GLOBAL)
        from OpenGL import GLUT
        from OpenGL.raw.GL.VERSION import GL_1_1 as GL
    except (ImportError, OSError, AttributeError) as error:
        raise _no_glut() from error
    # Not glutInit, which is true with no library behind it, nor a call that OpenGL ES has too.
    if not (GLUT.glutCreateWindow and GL.glOrtho):
        raise _no_glut()


def _no_glut() -> MachineError:
    if is_windows_arm_python():  # It has no terminal game to offer either.
        return MachineError(f"PyOpenGL brings no GLUT for ARM: {USE_X64_PYTHON}")
    remedies = {
        "win32": f"PyOpenGL 3 brings freeglut: {install_command(PYOPENGL, again=True)}",
        "darwin": "install Apple's GLUT framework: xcode-select --install",
    }
    remedy = remedies.get(sys.platform, _LINUX_REMEDY)
    return MachineError(f"OpenGL or GLUT is missing: {remedy}, {OR_TERMINAL}")


def start_glut(fail: Callable[[MachineError], object]) -> None:
    """Call glutInit. If freeglut gives up, now or later, it calls `fail`, which must not return."""
    from OpenGL import GLUT
    from OpenGL.platform import PLATFORM

    def on_error(message: bytes, arguments: object) -> None:
        if b"open display" in message:
            cause = f"cannot open the display '{os.environ.get('DISPLAY', '')}': check DISPLAY"
        else:
            reason = message.decode(errors="replace").partition("%")[0].strip(" '\"")
            cause = f"cannot open an OpenGL window ({reason}): install a GL driver such as Mesa"
        fail(MachineError(f"{cause}, {OR_TERMINAL}"))

    handler = ctypes.CFUNCTYPE(None, ctypes.c_char_p, ctypes.c_void_p)
    for name, callback in (("glutInitErrorFunc", on_error), ("glutInitWarningFunc", lambda *_: 0)):
        if install := getattr(PLATFORM.GLUT, name, None):
            _error_handlers.append(handler(callback))  # C holds only a pointer to it.
            install(_error_handlers[-1])
    _leave_a_lost_folder()
    GLUT.glutInit([b"glsnake"])
    GLUT.glutInitDisplayMode(GLUT.GLUT_RGB | GLUT.GLUT_DOUBLE)


def _leave_a_lost_folder() -> None:
    """PyOpenGL's glutInit goes back to the current folder, and fails if it is deleted or barred."""
    try:
        os.chdir(Path.cwd())
    except OSError:
        os.chdir(os.sep)
