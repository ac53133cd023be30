"""Opens a hidden window and prints its renderer. Run as a process, because GLUT may exit."""

import os

from glsnake.errors import MachineError
from glsnake.window import loader


def _fail(error: MachineError) -> None:
    print(error, flush=True)
    os._exit(1)


def probe() -> None:
    loader.load()
    from OpenGL import GL, GLUT

    loader.start_glut(_fail)
    GLUT.glutCreateWindow(b"glsnake doctor")
    GLUT.glutHideWindow()
    renderer, version = (GL.glGetString(name).decode() for name in (GL.GL_RENDERER, GL.GL_VERSION))
    print(f"{renderer}, OpenGL {version}", flush=True)
    os._exit(0)


if __name__ == "__main__":
    try:
        probe()
    except MachineError as error:
        _fail(error)
