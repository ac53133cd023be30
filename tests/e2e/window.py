"""A real game in a real window: key events in, pixels out."""

import os
import subprocess
import sys
import time
from pathlib import Path

from PIL import Image, ImageChops, ImageGrab

from glsnake.art.decor import Decor
from glsnake.art.font import ADVANCE, strokes
from glsnake.art.raster import draw
from glsnake.art.themes import THEMES
from glsnake.art.tiles import Tile

ROOT = Path(__file__).parents[2]
GAME = (sys.executable, "-m", "glsnake")
WHITE, FOOD, BORDER = (255, 255, 255), (128, 128, 255), (112, 112, 112)


def wait_for(condition, what="a condition", seconds=40):
    """Poll until the condition gives something true, and return that."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


def environment(**changes):
    """The game's environment; a change to None removes the variable."""
    base = {**os.environ, "PYTHONPATH": str(ROOT), "GLSNAKE_CHECK_GL": "1", **changes}
    return {name: value for name, value in base.items() if value is not None}


def mask(image, colour):
    """White where the image has exactly this colour."""
    bands = ImageChops.difference(image, Image.new("RGB", image.size, colour)).split()
    most = ImageChops.lighter(ImageChops.lighter(bands[0], bands[1]), bands[2])
    return most.point(lambda value: 0 if value else 255)


def find_text(image, text, colour, scale=2):
    """The pixel at which the game's font spells this text in this colour, or None."""
    stamp = Image.new("L", ((len(text) * ADVANCE - 1) * scale, 7 * scale))
    for n, char in enumerate(text):
        for x, y, width, height in strokes(char):
            left = (n * ADVANCE + x) * scale
            stamp.paste(255, (left, y * scale, left + width * scale, (y + height) * scale))
    return _find(image, stamp, colour, scale)


def find_heading(image, text, colour, scale=2):
    """Likewise in the bold font of titles, by the rows below its highlight."""
    decor = Decor(THEMES["default"])
    raster = draw(Tile("heading", "accent", text=text), decor, 16)
    stamp = mask(
        Image.frombytes("RGBA", raster[:2], raster.rgba).convert("RGB"), decor.ink("accent")
    )
    stamp = stamp.resize([side * scale for side in stamp.size], Image.Resampling.NEAREST)
    return _find(image, stamp.crop(stamp.getbbox()), colour, scale)


def _find(image, stamp, colour, scale):
    seen, wanted = mask(image, colour).tobytes(), stamp.tobytes()
    rows = [wanted[y * stamp.width : (y + 1) * stamp.width] for y in range(stamp.height)]
    middle = 3 * scale
    at = seen.find(rows[middle])
    while at >= 0:
        top = at - middle * image.width
        if all(seen.startswith(row, top + y * image.width) for y, row in enumerate(rows)):
            return top % image.width, top // image.width
        at = seen.find(rows[middle], at + 1)
    return None


class GameWindow:
    def __init__(self, display, *arguments, command=GAME, cwd=None, **env):
        self.env = environment(DISPLAY=display, **env)
        self.process = subprocess.Popen(
            [*command, *map(str, arguments)],
            env=self.env,
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def wait_until_shown(self):
        def found():
            assert self.process.poll() is None, self.process.stderr.read()
            return self.tool("xdotool", "search", "--onlyvisible", "--name", "^glsnake").split()

        self.id = wait_for(found, "the window")[-1]
        self.focus()
        wait_for(lambda: len(self.picture().getcolors(1 << 16)) > 2, "the first frame")
        return self

    def tool(self, *command):
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout

    def focus(self):
        def focused():
            self.tool("xdotool", "windowactivate", self.id)
            return self.tool("xdotool", "getwindowfocus").strip() == self.id

        wait_for(focused, "the focus")

    def press(self, *keys):
        """Real key events, by their X names: "w", "Up", "Return", "ctrl+q"."""
        self.tool("xdotool", "key", "--delay", "2", *keys)

    def mouse(self, x, y, *then):
        """Move to a pixel of the window, then for example "click", 1 or "mousedown", 3."""
        left, top, _, _ = self.box()
        self.tool("xdotool", "mousemove", str(left + x), str(top + y), *map(str, then))

    def box(self):
        lines = self.tool("xwininfo", "-id", self.id).splitlines()
        facts = dict(line.strip().split(":", 1) for line in lines if ":" in line)
        names = "Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"
        x, y, width, height = (int(facts[name]) for name in names)
        return x, y, x + width, y + height

    def picture(self):
        return ImageGrab.grab(self.box(), xdisplay=self.env["DISPLAY"]).convert("RGB")

    def wait_for_text(self, text, colour):
        def found():
            picture = self.picture()
            finds = (
                find(picture, text, colour, scale)
                for scale in (2, 3, 4)
                for find in (find_text, find_heading)
            )
            return next(filter(None, finds), None)

        return wait_for(found, f"'{text}'")

    def field(self, border=BORDER):
        """The pixels inside a solid border, as (left, top, right, bottom)."""
        edge = mask(self.picture(), border)
        left, top, right, bottom = edge.getbbox()
        thick = next(n for n in range(99) if not edge.getpixel((left + n, top + n)))
        return left + thick, top + thick, right - thick, bottom - thick

    def cells(self, colour, width, height):
        """In the plain theme, the cells of a field with solid edges that have this colour."""
        field = self.picture().crop(self.field())
        centres = mask(field.resize((width, height), Image.Resampling.NEAREST), colour).tobytes()
        return {(at % width, at // width) for at, value in enumerate(centres) if value}

    def ended(self):
        """Wait for the exit, and return its status and stderr."""
        _, errors = self.process.communicate(timeout=40)
        return self.process.returncode, errors

    def quit(self):
        self.press("ctrl+q")
        assert self.ended() == (0, "")

    def kill(self):
        if self.process.poll() is None:
            self.process.kill()
        if not self.process.stderr.closed:
            self.process.communicate()
