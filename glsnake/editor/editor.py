"""The level being edited, and all that the editor's keys and menus can do to it."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from glsnake.editor.checker import Checker
from glsnake.editor.cursor import Cursor
from glsnake.editor.document import Document
from glsnake.editor.recovery import Recovery
from glsnake.editor.shapes import MIRRORS
from glsnake.editor.tools import PORTAL_SIZES, PORTAL_TOOLS, TOOLS, Tool
from glsnake.rules.geometry import MAX_SIDE
from glsnake.rules.level import Level
from glsnake.ui.app import App
from glsnake.ui.clock import earliest
from glsnake.ui.menu import neighbour
from glsnake.ui.screen import Screen

NOTICE_SECONDS = 2.0


class Editor:
    """A document, with its cursor, its checks and its recovery copy. `screen` shows it."""

    tools: tuple[Tool, ...] = TOOLS
    max_side = MAX_SIDE
    mirror_name = "Mirror"

    def __init__(
        self, app: App, screen: Screen, document: Document, recovery_file: Path | None
    ) -> None:
        self.app = app
        self._screen = screen
        self.document = document
        self.cursor = Cursor(document.history, self.tools[0])
        self.checker = Checker()
        self.recovery = Recovery(document, app.paths.recovery, recovery_file)

    @property
    def level(self) -> Level:
        return self.document.level

    @property
    def finished_level(self) -> Level:
        """The level as it is saved and tried."""
        return self.level

    @property
    def allowed_tools(self) -> tuple[Tool, ...]:
        return self.tools

    def advance(self) -> float | None:
        """Write the recovery copy and run the checks, if they are due. Returns when to ask next."""
        now = self.app.now
        return earliest(self.recovery.advance(now), self.checker.advance(self.level, now))

    def suspend(self) -> None:
        self.cursor.end_stroke()
        self.recovery.update()

    def close(self) -> None:
        self.recovery.update()

    def close_menus(self) -> None:
        while self.app.screens.top is not self._screen:
            self.app.screens.pop()

    def choose_tool(self, tool: Tool) -> None:
        self.cursor.choose_tool(tool)

    def click_tool(self, tool: Tool) -> None:
        """Choose a tool by its button. A second click on a portal's gives the next size."""
        if tool is self.cursor.tool and tool in PORTAL_TOOLS:
            self.change_portal_size(1)
        self.choose_tool(tool)

    def next_tool(self) -> None:
        self.choose_tool(neighbour(self.allowed_tools, self.cursor.tool, 1))

    def change_mirror(self, side: int = 1) -> None:
        brush = self.cursor.brush
        brush.mirror = neighbour(MIRRORS, brush.mirror, side)
        self.app.notice.show(f"{self.mirror_name}: {brush.mirror.name}", NOTICE_SECONDS)

    def change_portal_size(self, side: int) -> None:
        brush = self.cursor.brush
        brush.portal_size = neighbour(PORTAL_SIZES, brush.portal_size, side)

    def change_setting(self, name: str, value: Any) -> None:
        self.change_level(replace(self.level, **{name: value}))

    def change_level(self, level: Level) -> None:
        """Replace the level, as one step to undo."""
        self.document.history.level = level
        self.document.history.commit()
        self._after_change()

    def undo(self) -> None:
        self.cursor.end_stroke()
        if not self.document.history.undo():
            self.app.notice.show("Nothing to undo", NOTICE_SECONDS)
        self._after_change()

    def redo(self) -> None:
        self.cursor.end_stroke()
        if not self.document.history.redo():
            self.app.notice.show("Nothing to redo", NOTICE_SECONDS)
        self._after_change()

    def _after_change(self) -> None:
        self.cursor.move_to(self.cursor.cell)  # The field may have become smaller.
        self.checker.postpone()
