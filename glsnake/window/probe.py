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
    renderer = GL.glGetString(GL.GL_RENDERER).decode()
    version = GL.glGetString(GL.GL_VERSION).decode()
    print(f"{renderer}, OpenGL {version}", flush=True)
    os._exit(0)


if __name__ == "__main__":
    try:
        probe()
    except MachineError as error:
        _fail(error)
