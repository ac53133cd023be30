"""Motion, and the picture itself, in a real window."""

import sys

import pytest
from PIL import ImageChops

from glsnake.art.themes import THEMES
from glsnake.field.painter import Painter
from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.pixels.camera import Camera
from glsnake.records.replay import save
from glsnake.ui.view import View
from tests.e2e.window import WHITE, mask, wait_for

DEFAULT = THEMES["default"]
SIZE = 700, 600
MEADOW = ("--mode", "meadow", "--seed", 1, "--mute", "--window", "{}x{}".format(*SIZE))
SMALL_ATLAS = """
import sys
from glsnake.window import loader
loader.load()
from glsnake.window.scene import Scene
Scene.build.__defaults__ = (32,)
from glsnake.cli.main import main
sys.exit(main(sys.argv[1:]))
"""
CHECKED_PATCHES = """
from glsnake.window import loader
loader.load()
from OpenGL import GLUT
from PIL import ImageGrab
from glsnake.window.main import Window
def grab(window):
    x, y = GLUT.glutGet(GLUT.GLUT_WINDOW_X), GLUT.glutGet(GLUT.GLUT_WINDOW_Y)
    return ImageGrab.grab((x, y, x + window.native.size[0], y + window.native.size[1]))
def patch(window, real=Window.patch):
    is_patched = real(window)
    if is_patched:
        patched = grab(window)
        window.on_draw()
        print("patch", patched == grab(window), file=log)
    return is_patched
Window.patch = patch
"""
"""After each patch the whole window is drawn, and the spy hears whether that changed nothing."""


@pytest.mark.parametrize(
    "game",
    [
        "--mode meadow --autopilot --apples 30 --edges wrap --twist dark,crates",
        "--mode arena --players 0 -r 30x20 --window 640x480",
        "--mode zen --autopilot --theme plain --motion smooth -r 200 --window 500x500",
    ],
)
def test_a_patch_leaves_the_same_picture_as_a_whole_frame(launch, spy, game):
    window = launch("--seed", 1, "--mute", *game.split(), command=spy.command(CHECKED_PATCHES))
    wait_for(lambda: len(spy.heard("patch")) >= 40, "some frames")
    assert set(spy.heard("patch")) == {"True"}
    window.quit()


def test_with_no_way_to_show_a_part_it_draws_whole_frames(launch, spy):
    no_parts = "from glsnake.window.systems import mesa\nmesa.SOFTWARE = ()"
    window = launch(*MEADOW, "--autopilot", command=spy.command(CHECKED_PATCHES, no_parts))
    first = window.picture()
    wait_for(lambda: window.picture() != first, "a move")
    assert spy.heard("patch") == []
    window.quit()


def test_the_window_draws_what_a_gif_does_even_when_its_atlas_overflows(launch):
    flags = ("--motion", "off", "--step", "--twist", "mirror,keys")
    window = launch(*MEADOW, *flags, command=(sys.executable, "-c", SMALL_ATLAS))
    match = Match.begin(Options("meadow", seed=1, flags={"twists": ("keys", "mirror")}))
    painter, camera = Painter(match.game), Camera(SIZE)
    window.press("d")
    match.step()
    painter.after_step()
    wanted = camera.shoot(View(DEFAULT, painter.canvas), 0)
    x, y, width, height = camera.frame.field

    def alike():
        difference = ImageChops.difference(window.picture(), wanted)
        field = difference.crop((x, y, x + width, y + height))
        return max(high for _, high in field.getextrema()) <= 2  # Blending rounds differently.

    wait_for(alike, "the same field")
    window.quit()


def test_the_snake_is_seen_between_cells(launch):
    window = launch(*MEADOW, "--edges", "wrap", "-i", 1000)
    window.press("d")
    noses = set()

    def between():
        snake = mask(window.picture().crop((0, 60, *SIZE)), DEFAULT["snake0"])
        noses.add(snake.getbbox()[2] % 32)
        return len(noses) > 4

    wait_for(between, "five places within a cell")
    window.quit()


def test_a_replays_timeline_can_be_dragged(launch, tmp_path):
    match = Match.begin(Options("classic", seed=1, flags={"food_chance": 0}))
    for _ in range(20):
        match.step()
    save(match.run, tmp_path / "line.json")
    window = launch("replay", tmp_path / "line.json", "--step", "--theme", "plain", "--mute")
    left, _, right, bottom = window.field()
    window.mouse((left + right) // 2 - 42, bottom + 18, "mousedown", 1)
    wait_for(lambda: window.cells(WHITE, 50, 50) == {(30, 20)}, "the middle of the run")
    window.mouse(right, bottom - 100, "mouseup", 1)
    wait_for(lambda: window.cells(WHITE, 50, 50) == {(40, 20)}, "its end")
    window.quit()
