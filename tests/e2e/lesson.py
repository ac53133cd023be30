"""The lesson's programs, put together from its page as a student would, and a way to play them."""

import ast
import sys
from pathlib import Path

from docutils import nodes
from docutils.core import publish_doctree
from PIL import Image

from tests.e2e.window import ROOT, mask, wait_for

MINIMAL = ROOT / "docs" / "minimal.py"
PAGE = ROOT / "docs" / "lesson.rst"
WHITE, GREEN, BLUE, RED = (255, 255, 255), (64, 224, 64), (128, 128, 255), (255, 64, 64)
KEYS = {"w": (0, -1), "a": (-1, 0), "s": (0, 1), "d": (1, 0)}
BY_HAND = (sys.executable, Path(__file__).with_name("timer_by_hand.py"))


def statements(program):
    """The text of each function and each other statement at the top level, with its comments."""
    lines = program.splitlines()
    return ["\n".join(lines[node.lineno - 1 : node.end_lineno]) for node in ast.parse(program).body]


def steps():
    """The whole program after each step, by the page's own instructions."""
    tree = publish_doctree(PAGE.read_text("utf-8"), settings_overrides={"syntax_highlight": "none"})
    blocks = [block for block in tree.findall(nodes.literal_block) if "python" in block["classes"]]
    first, *additions, options = (block.astext() for block in blocks)
    programs, parts = [first], statements(first)
    for addition in additions:
        for new in statements(addition):
            opening = new.partition("(")[0] + "("
            older = [part for part in parts if new.startswith("def ") and part.startswith(opening)]
            if older:
                parts[parts.index(older[0])] = new
            else:
                parts.insert(-1, new)
        programs.append("\n".join(parts))
    return [*programs, programs[-1].replace("width, height, interval = 50, 50, 200", options)]


class Player:
    """Plays a program that was started `BY_HAND`, knowing only what its window shows."""

    def __init__(self, window, size=(50, 50)):
        self.window, self.size = window, size
        self.head = (size[0] // 2, size[1] // 2)

    def cells(self, colour):
        centres = self.window.picture().resize(self.size, Image.Resampling.NEAREST)
        lit = [at for at, value in enumerate(mask(centres, colour).tobytes()) if value]
        return {(at % self.size[0], at // self.size[0]) for at in lit}

    def expect(self, colour, cells):
        wait_for(lambda: self.cells(colour) == cells, f"{colour} on {cells}")

    def go(self, keys):
        """Press each key and ring the timer, and then wait for the head to get there."""
        for key in keys:
            self.window.press(key, "F1")
            self.head = (self.head[0] + KEYS[key][0], self.head[1] + KEYS[key][1])
        self.expect(GREEN, {self.head})

    def eat(self):
        """Go to the nearest food, a move at a time, round the body."""
        while True:
            food, body = self.cells(BLUE), self.cells(WHITE)
            ahead = {key: (self.head[0] + dx, self.head[1] + dy) for key, (dx, dy) in KEYS.items()}
            safe = [
                key for key, cell in ahead.items() if self._is_inside(cell) and cell not in body
            ]
            self.go(min(safe, key=lambda key: _distance(ahead[key], food)))
            if self.head in food:
                return

    def _is_inside(self, cell):
        return 0 <= cell[0] < self.size[0] and 0 <= cell[1] < self.size[1]


def _distance(cell, food):
    return min((abs(cell[0] - x) + abs(cell[1] - y) for x, y in food), default=0)
