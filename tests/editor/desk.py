"""Works the app as a front end does, on a clock of its own."""

from glsnake.editor.doors import AllDoors
from glsnake.editor.opening import open_editor
from glsnake.editor.screen import EditorScreen
from glsnake.match.options import Options
from glsnake.records.paths import find_paths
from glsnake.ui.app import App
from glsnake.ui.screen import Screen
from tests.host import ThreadlessHost
from tests.settings.values import settings_with


class Desk:
    def __init__(self, path=None, size=None, paths=None, **settings):
        """In the editor on `path`; without one, on the Levels screen."""
        self.app = App(
            ThreadlessHost(), AllDoors, paths or find_paths(), settings_with(**settings), Options()
        )
        self.now = 0.0
        if path:
            open_editor(self.app, path, size)
        else:
            self.app.screens.push(Screen())
            self.app.open.levels()
        self.wait(0)

    @property
    def screen(self):
        return next(screen for screen in self.app.screens if isinstance(screen, EditorScreen))

    @property
    def editor(self):
        return self.screen.editor

    @property
    def level(self):
        return self.editor.level

    @property
    def title(self):
        return (self.view.panel and self.view.panel.title) or None

    @property
    def status(self):
        return [part.text.strip() for part in self.view.status]

    @property
    def panel_text(self):
        panel = self.view.panel
        return " ".join(
            [*(item.text for block in panel.blocks for item in block.items), panel.note]
        )

    @property
    def flagged(self):
        canvas = self.view.canvas
        return {divmod(at, canvas.width)[::-1] for at, tile in canvas.tiles.items() if tile.problem}

    def tile(self, x, y):
        return self.view.canvas[y * self.view.canvas.width + x]

    def wait(self, seconds):
        self.now += seconds
        self.deadline = self.app.advance(self.now)
        self.view = self.app.view()

    def press(self, keys):
        for key in keys.split():
            self.app.press(key, self.now)
            self.wait(0)

    def type(self, text):
        self.press(" ".join("space" if char == " " else char for char in text) + " enter")

    def point(self, cell, touch, erase=False):
        self.app.point(cell, touch, erase, self.now)
        self.wait(0)

    def drag(self, first, *others, erase=False):
        """With one cell, a click."""
        self.point(first, "down", erase)
        for cell in others:
            self.point(cell, "drag", erase)
        self.point((first, *others)[-1], "up", erase)

    def choose(self, text):
        """Go to a choice with Tab, and press Enter."""
        choice = [item.text for item in self.view.panel.choices].index(text)
        while self.view.panel.selected != choice:
            self.press("tab")
        self.press("enter")

    def click(self, text):
        self.app.click([item.text for item in self.view.panel.choices].index(text), 0, self.now)
        self.wait(0)

    def click_any(self, number):
        self.app.hover(number, self.now)
        self.app.click(number, 0, self.now)
        self.wait(0)
