"""Takes the manual's pictures of the menus, the editor and the terminal, into docs/images.

The last of them needs Xvfb and xterm. The others need no display.
"""

import os
import sys
import time
from argparse import ArgumentParser
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from tempfile import TemporaryDirectory

from pictures import save
from PIL import Image, ImageGrab

from glsnake.cli.display import add_display
from glsnake.cli.new_app import make_app
from glsnake.editor.opening import open_editor
from glsnake.match.options import Options
from glsnake.pixels.camera import Camera
from glsnake.screens.launch import new_game

MENU_SIZE = 640, 620
XVFB = "Xvfb -displayfd 1 -screen 0 1280x800x24"
XTERM = "xterm -u8 -tn xterm-256color -geometry 80x24+0+0 -b 0 -bw 0 -fa Monospace -fs 12"
IN_THE_TERMINAL = "--terminal --mute --level butterfly --seed 1 --autopilot -i 40"
TERMINAL_SECONDS = 12
DRAWING = (
    "f f f 2 left*10 up*6 space right*7 space left*7 space down*3 space",
    "6 left*3 up*5 space right*25 down*15 space",
    "3 left*15 up*9 space right*2 down",
)
"""The editor's keys: mirrored walls, a pair of portals, and a box that is still being drawn."""


class Session:
    """The app without a front end, on a clock of its own."""

    def __init__(self) -> None:
        parser = ArgumentParser()
        add_display(parser)
        os.environ.setdefault("DISPLAY", "unused")  # Or it would choose the terminal's layout.
        self.app, self.now = make_app(parser.parse_args([])), 1.0

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds * 50)):
            self.now += 1 / 50
            self.app.advance(self.now)
            while self.app.store.is_asked:
                self.app.store.deliver(wait=True)

    def press(self, keys: str) -> None:
        for word in keys.split():
            key, _, times = word.partition("*")
            for _ in range(int(times or 1)):
                self.app.press(key, self.now)
                self.wait(0.1)

    def shoot(self, size: tuple[int, int]) -> Image.Image:
        self.wait(2)
        return Camera(size).shoot(self.app.view(), self.now)


def menus() -> list[Image.Image]:
    session, shots = Session(), []
    new_game(session.app, Options("meadow", seed=1))
    for door in (session.app.open.home, session.app.open.meadow, session.app.open.campaign_map):
        door()
        shots.append(session.shoot(MENU_SIZE))
        session.app.screens.pop()
    session.app.close()
    return shots


def editor(home: Path) -> Image.Image:
    session = Session()
    open_editor(session.app, home / "moat.level", None)
    session.press(" ".join(DRAWING))
    session.wait(5)  # For any notice to go.
    shot = session.shoot((736, 640))
    session.app.close()
    return shot


def terminal() -> Image.Image:
    with Popen(XVFB.split(), stdout=PIPE, stderr=DEVNULL) as server:
        try:
            assert server.stdout
            display = f":{int(server.stdout.readline())}"
            game = [sys.executable, "-m", "glsnake", *IN_THE_TERMINAL.split()]
            env = os.environ | {"DISPLAY": display, "LC_ALL": "C.UTF-8"}
            with Popen([*XTERM.split(), "-e", *game], env=env, stderr=DEVNULL) as xterm:
                try:
                    time.sleep(TERMINAL_SECONDS)
                    screen = ImageGrab.grab(xdisplay=display).convert("RGB")
                finally:
                    xterm.terminate()
        finally:
            server.terminate()
    return screen.crop(screen.getbbox())


def main() -> None:
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["GLSNAKE_HOME"] = home
        save("screens", menus(), 3)
        save("editor", [editor(Path(home))])
        save("terminal", [terminal()])


if __name__ == "__main__":
    main()
