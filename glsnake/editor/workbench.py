"""The level being edited, with the hand, the checks and the recovery copy that keep up with it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from glsnake.editor import captions
from glsnake.editor.document import Document
from glsnake.editor.edits import NoRoomError
from glsnake.editor.hand import Hand
from glsnake.editor.inspector import Inspector
from glsnake.editor.painter import LevelPainter
from glsnake.editor.recovery import Recovery
from glsnake.editor.shapes import MIRRORS
from glsnake.editor.tools import ONE_WAY, PORTAL, PORTAL_SIZES, TOOLS, Tool
from glsnake.rules.geometry import Cell
from glsnake.rules.level import Level
from glsnake.ui.app import App
from glsnake.ui.clock import earliest
from glsnake.ui.menu import neighbour
from glsnake.ui.screen import Screen, Touch
from glsnake.ui.view import Marker, View

BRIEFLY = 2.0
"""Seconds for a notice that answers a key."""


class Workbench(Screen):
    """All of the editor that its menus work on. `Editor` adds the keys that open them."""

    def __init__(self, app: App, document: Document, recovery_copy: Path | None = None) -> None:
        self.app = app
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
        sketch = self.hand.sketch() if self.app.screens.top is self else {}
        view.canvas = self._painter.show(self.level, sketch, self.inspector.flagged)
        view.status = captions.status(self.document, self.hand, self.inspector)
        view.status += () if self.app.host.has_pointer else captions.REMINDERS
        view.hint = captions.hint(self.level, self.hand, self.inspector)
        if self.recovery.problem:
            view.hint = f"No recovery copy: {self.recovery.problem}"
        # A snake's colour stands out from every floor, which the text's does not.
        view.markers = [
            Marker("cursor", self.hand.cursor, "snake3" if self.hand.anchor else "snake0")
        ]

    def point(self, cell: Cell, touch: Touch, erase: bool) -> None:
        if touch == "down":
            self.app.notice.clear()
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

    def close(self) -> None:
        self.recovery.keep()

    # What keys and menus ask for.

    def pick(self, tool: Tool) -> None:
        """Take a tool by its button. A portal's, pressed again, gives the next size."""
        if tool is self.hand.tool and tool in (PORTAL, ONE_WAY):
            self.change_portal_size(1)
        self.hand.take(tool)

    def change_tool(self, side: int) -> None:
        self.hand.take(neighbour(TOOLS, self.hand.tool, side))

    def change_mirror(self, side: int) -> None:
        brush = self.hand.brush
        brush.mirror = neighbour(list(MIRRORS), brush.mirror, side)
        self.app.notice.show(f"Mirror: {brush.mirror}", BRIEFLY)

    def change_portal_size(self, side: int) -> None:
        brush = self.hand.brush
        brush.portal_size = neighbour(PORTAL_SIZES, brush.portal_size, side)

    def change_setting(self, name: str, value: Any) -> None:
        self.change(replace(self.level, **{name: value}))

    def change(self, level: Level) -> None:
        """As one step to undo."""
        self.document.history.level = level
        self.document.history.commit()
        self._settle()

    def undo(self) -> None:
        self._travel(self.document.history.undo, "undo")

    def redo(self) -> None:
        self._travel(self.document.history.redo, "redo")

    def on_surface(self, action: Callable[[], object]) -> Callable[[], None]:
        """The action, with the menus out of the way first."""

        def act() -> None:
            self.surface()
            action()

        return act

    def surface(self) -> None:
        """Close every screen above this one."""
        while self.app.screens.top is not self:
            self.app.screens.pop()

    def _travel(self, go: Callable[[], bool], verb: str) -> None:
        self.hand.let_go()
        if not go():
            self.app.notice.show(f"Nothing to {verb}", BRIEFLY)
        self._settle()

    def _settle(self) -> None:
        """The field may have become smaller."""
        self.hand.move(0, 0)
        self._last_input = None

    @contextmanager
    def _input(self) -> Iterator[None]:
        # The pause before a check counts from the next `advance`, once the work is done.
        self._last_input = None
        try:
            yield
        except NoRoomError as error:
            self.app.notice.show(str(error), BRIEFLY)
