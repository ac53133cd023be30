import os
import shutil
import subprocess

import pytest

from tests.e2e.spy import Spy
from tests.e2e.window import GameWindow
from tests.e2e.xserver import TOOLS, x_server


@pytest.fixture(scope="session")
def display():
    """An X server of the tests' own, with a window manager."""
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")
    with x_server() as name:
        yield name


@pytest.fixture
def spy(tmp_path):
    return Spy(tmp_path)


@pytest.fixture
def record(tmp_path):
    return tmp_path / "game.json"


@pytest.fixture
def launch(display):
    """Start the game with these arguments, and wait for its first frame."""
    started = []

    def start(*arguments, shown=True, **options):
        started.append(GameWindow(display, *arguments, **options))
        return started[-1].wait_until_shown() if shown else started[-1]

    yield start
    for window in started:
        window.kill()
    subprocess.run(["xdotool", "mousemove", "0", "0"], env={**os.environ, "DISPLAY": display})
