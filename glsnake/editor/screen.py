"""The editor's screen: keys and clicks come in, and the level, its checks and its file keep up."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from glsnake.editor import captions, menus, saving
from glsnake.editor.document import Document
from glsnake.editor.edits import NoRoomError
from glsnake.editor.hand import Hand
from glsnake.editor.inspector import Inspector
from glsnake.editor.painter import LevelPainter
from glsnake.editor.recovery import Recovery
from glsnake.editor.shapes import MIRRORS
from glsnake.editor.tools import PORTAL_SIZES, TOOLS
from glsnake.match.run import Run
from glsnake.rules.game import random_seed
from glsnake.rules.geometry import Cell
from glsnake.rules.level import Level
from glsnake.rules.rules import Rules
from glsnake.ui.app import App
from glsnake.ui.clock import earliest
from glsnake.ui.keys import STEERING
from glsnake.ui.menu import neighbour
from glsnake.ui.screen import Screen, Touch
from glsnake.ui.screens.play import Play
from glsnake.ui.view import Marker, View

LEAP = 10
MOVES = {name: direction.delta for name, direction in STEERING.items()} | {
    "home": (-LEAP, 0),
    "end": (LEAP, 0),
    "pageup": (0, -LEAP),
    "pagedown": (0, LEAP),
}
BRIEFLY = 2.0
"""Seconds for a notice that answers a key."""


class Editor(Screen):
    def __init__(self, app: App, document: Document, recovery_copy: Path | None = None) -> None:
        super().__init__(app)
        self.load(document, recovery_copy)

    def load(self, document: Document, recovery_copy: Path | None = None) -> None:
        self.document = document
        self.hand = Hand(document.history)
        self.inspector = Inspector()
        self.recovery = Recovery(document, self.app.paths.recovery, recovery_copy)
        self._painter = LevelPainter(document.level)
        self._last_input: float | None = None

    @property
    def level(self) -> Level:
        return self.document.level

    # What the app calls.

    def draw(self, view: View) -> None:
        sketch = self.hand.sketch() if self.app.top is self else {}
        view.canvas = self._painter.show(self.level, sketch, self.inspector.flagged)
        view.status = captions.status(self.document, self.hand, self.inspector)
        view.hint = captions.hint(self.level, self.hand, self.inspector)
        if self.recovery.problem:
            view.hint = f"No recovery copy: {self.recovery.problem}"
        view.markers = [
            Marker("cursor", self.hand.cursor, "text" if self.hand.anchor else "accent")
        ]

    def press(self, key: str) -> None:
        with self._input():
            if move := MOVES.get(self.app.keymap.action(key)):
                self.hand.move(*move)
            elif command := self._commands().get(key.lower()):
                self.app.notify("")
                command()

    def point(self, cell: Cell, touch: Touch, erase: bool) -> None:
        if touch == "down":
            self.app.notify("")
        with self._input():
            self.hand.point(cell, touch, erase)

    def advance(self) -> float | None:
        now = self.app.now
        if self._last_input is None:
            self._last_input = now
        return earliest(
            self.recovery.advance(now),
            self.inspector.advance(self.level, self._last_input, now),
        )

    def suspend(self) -> None:
        self.hand.let_go()
        self.recovery.keep()

    def uncover(self) -> None:
        self._last_input = None

    def may_quit(self) -> bool:
        if self.document.dirty:
            saving.ask_before(self, "quit", self.app.quit)
        return not self.document.dirty

    def close(self) -> None:
        self.recovery.keep()

    # What keys and menus ask for.

    def _commands(self) -> dict[str, Callable[[], object]]:
        # Letters avoid those of every key set, which move the cursor.
        table: dict[str, Callable[[], object]] = {
            "space enter": self.hand.use,
            "delete backspace x": self.hand.erase,
            "tab": partial(self.change_tool, 1),
            "f": partial(self.change_mirror, 1),
            "+ =": partial(self.change_portal_size, 1),
            "-": partial(self.change_portal_size, -1),
            "u ctrl-z": self.undo,
            "r ctrl-y": self.redo,
            "t": self.try_level,
            "ctrl-s": partial(saving.save, self),
            "n": partial(menus.show_settings, self),
            "c": partial(menus.show_problems, self),
            "?": partial(menus.show_keys, self),
            "escape": self.hand.let_go if self.hand.anchor else partial(menus.show_main, self),
        }
        table |= {str(n): partial(self.hand.take, tool) for n, tool in enumerate(TOOLS, 1)}
        return {key: command for keys, command in table.items() for key in keys.split()}

    def change_tool(self, side: int) -> None:
        self.hand.take(neighbour(TOOLS, self.hand.tool, side))

    def change_mirror(self, side: int) -> None:
        brush = self.hand.brush
        brush.mirror = neighbour(list(MIRRORS), brush.mirror, side)
        self.app.notify(f"Mirror: {brush.mirror}", BRIEFLY)

    def change_portal_size(self, side: int) -> None:
        brush = self.hand.brush
        brush.portal_size = neighbour(PORTAL_SIZES, brush.portal_size, side)

    def change_setting(self, name: str, value: Any) -> None:
        self.document.history.level = replace(self.level, **{name: value})
        self.document.history.commit()
        self._last_input = None

    def undo(self) -> None:
        self.hand.let_go()
        if not self.document.history.undo():
            self.app.notify("Nothing to undo", BRIEFLY)

    def redo(self) -> None:
        self.hand.let_go()
        if not self.document.history.redo():
            self.app.notify("Nothing to redo", BRIEFLY)

    def try_level(self) -> None:
        if any(problem.fatal for problem in self.inspector.inspect(self.level)):
            menus.show_problems(self, "Mend this first")
            return
        rules = Rules.preset("campaign" if self.level.goal else "retro", level=self.level)
        self.app.push(Play(self.app, Run.begin(rules, random_seed()), trial=True))

    def surface(self) -> None:
        """Close every screen above this one."""
        while self.app.top is not self:
            self.app.pop()

    @contextmanager
    def _input(self) -> Iterator[None]:
        # The pause before a check counts from the next `advance`, once the work is done.
        self._last_input = None
        try:
            yield
        except NoRoomError as error:
            self.app.notify(str(error), BRIEFLY)
