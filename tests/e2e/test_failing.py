"""Every way in which GLUT can be missing, fail or be told to stop."""

import signal
import subprocess

import pytest

from glsnake.art.themes import THEMES
from glsnake.records.replay import load
from tests.e2e.spy import game_after
from tests.e2e.window import GAME, WHITE, environment, wait_for
from tests.e2e.xserver import x_server

HIDE_LIBRARIES = """
import ctypes
real = ctypes.CDLL.__init__
def load(self, name, *args, **kwargs):
    if {word!r} in str(name) and name != {keep!r}:
        raise OSError(name + ": cannot open shared object file")
    real(self, name, *args, **kwargs)
ctypes.CDLL.__init__ = load
"""
APPLE_GLUT = """
import ctypes
real = ctypes.CDLL.__getitem__
def find(self, name):
    if name in ("glutLeaveMainLoop", "glutCloseFunc", "glutMainLoopEvent", "glutSetOption",
                "glutInitErrorFunc", "glutInitWarningFunc"):
        raise AttributeError(name)
    return real(self, name)
ctypes.CDLL.__getitem__ = find
from glsnake.window import loader
loader.load()
from OpenGL import GLUT
for name in ("glutLeaveMainLoop", "glutCloseFunc", "glutMainLoopEvent", "glutSetOption"):
    setattr(GLUT, name, None)
"""
BROKEN_KEY = """
from glsnake.screens.play.screen import Play
press = Play.press
Play.press = lambda self, key: 1 / 0 if key == "x" else press(self, key)
"""
NO_GLUT = HIDE_LIBRARIES.format(word="glut", keep=None)


def run(*arguments, command=GAME, **env):
    return subprocess.run(
        [*command, *arguments],
        env=environment(**env),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )


def assert_fails(done, *words):
    assert done.returncode == 1
    assert len(done.stderr.splitlines()) == 1
    assert all(word in done.stderr for word in words), done.stderr


def test_no_display(tmp_path):
    older = tmp_path / "older.json"
    older.write_text(mine := '{"format": "glsnake replay"}')
    assert_fails(run("--record", older, DISPLAY=None), "no display", "--terminal")
    assert older.read_text() == mine


def test_a_bad_display():
    assert_fails(run(DISPLAY="not a display"), "cannot open the display 'not a display'")


def test_no_glx(display):
    with x_server("-extension", "GLX", managed=False) as bare:
        assert_fails(run(DISPLAY=bare), "OpenGL", "Mesa")


@pytest.mark.parametrize("word", ["glut", "GL."])
def test_a_missing_library_names_the_package(display, word):
    hidden = game_after(HIDE_LIBRARIES.format(word=word, keep=None))
    assert_fails(run(command=hidden, DISPLAY=display), "libglut3.12", "freeglut")


@pytest.mark.parametrize(
    "options",
    [
        {"command": game_after(HIDE_LIBRARIES.format(word="glut", keep="libglut.so.3.12"))},
        {"XDG_SESSION_TYPE": "wayland", "WAYLAND_DISPLAY": "wayland-0"},
    ],
    ids=["runtime-only GLUT", "Wayland login"],
)
def test_it_plays_all_the_same(launch, options):
    window = launch(**options)
    window.wait_for_text("Classic", THEMES["default"]["dim"])
    window.quit()


WAYS_OUT = {
    "Ctrl-Q": (0, lambda window: window.press("ctrl+q")),
    "Ctrl-C in the window": (0, lambda window: window.press("ctrl+c")),
    "close button": (0, lambda window: window.tool("wmctrl", "-i", "-c", window.id)),
    "SIGINT": (130, lambda window: window.process.send_signal(signal.SIGINT)),
    "SIGTERM": (143, lambda window: window.process.send_signal(signal.SIGTERM)),
    "exception": (1, lambda window: window.press("x")),
}


@pytest.mark.parametrize("glut", ["", APPLE_GLUT], ids=["freeglut", "Apple's GLUT"])
@pytest.mark.parametrize("way", WAYS_OUT)
def test_every_way_out_keeps_the_game(launch, tmp_path, glut, way):
    path, (status, leave) = tmp_path / "game.json", WAYS_OUT[way]
    flags = ("--step", "--theme", "plain", "--record", path)
    window = launch(*flags, command=game_after(glut, BROKEN_KEY))
    window.press("s", "s")
    wait_for(lambda: (20, 22) in window.cells(WHITE, 50, 50))
    leave(window)
    code, errors = window.ended()
    assert code == status
    if way == "exception":
        assert errors.startswith("glsnake: unexpected ZeroDivisionError")
        assert len(errors.splitlines()) == 2
    else:
        assert errors == ""
    assert load(path).ticks == 2


def test_doctor_reports_the_renderer(display):
    done = run("doctor", DISPLAY=display)
    lines = {line[3:16].strip(): line for line in done.stdout.splitlines()}
    assert (done.returncode, done.stderr) == (0, "")
    assert lines["GLUT"].startswith("ok")
    assert ", OpenGL " in lines["GL renderer"]
    assert "accelerate" in lines["accelerator"]


def test_doctor_names_the_remedies():
    done = run("doctor", command=game_after(NO_GLUT), DISPLAY=None)
    assert (done.returncode, done.stderr) == (1, "")
    assert "libglut3.12" in done.stdout
    assert "set DISPLAY" in done.stdout
