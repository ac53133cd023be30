"""The puzzle being edited, with its solution."""

from pathlib import Path

from glsnake.editor.document import Document
from glsnake.editor.editor import NOTICE_SECONDS, Editor
from glsnake.editor.puzzle.checker import PuzzleChecker
from glsnake.editor.puzzle.draft import twists_of, with_par
from glsnake.editor.puzzle.tools import GRAVITY_TOOLS, TOOLS, WALL
from glsnake.editor.tools import Tool
from glsnake.rules.level import Level
from glsnake.rules.puzzle.faults import MAX_PUZZLE_SIDE
from glsnake.rules.puzzle.gravity import GRAVITY
from glsnake.solver.search import Solution
from glsnake.ui.app import App
from glsnake.ui.screen import Screen

READING_SECONDS = 3.0


class PuzzleEditor(Editor):
    """Its level never has a par. That is added from the search, when it is saved or tried."""

    tools = TOOLS
    max_side = MAX_PUZZLE_SIDE
    mirror_name = "Symmetry"  # In a puzzle, the mirror is a twist.
    checker: PuzzleChecker

    def __init__(
        self, app: App, screen: Screen, document: Document, recovery_file: Path | None
    ) -> None:
        super().__init__(app, screen, document, recovery_file)
        self.checker = PuzzleChecker(app.jobs)

    @property
    def solution(self) -> Solution | None:
        return self.checker.solution_of(self.level)

    @property
    def finished_level(self) -> Level:
        moves = self.solution.moves if self.solution else None
        return with_par(self.level, len(moves) if moves else None)

    @property
    def has_gravity(self) -> bool:
        return GRAVITY in twists_of(self.level)

    @property
    def allowed_tools(self) -> tuple[Tool, ...]:
        return GRAVITY_TOOLS if self.has_gravity else TOOLS

    def close(self) -> None:
        self.checker.stop()
        super().close()

    def choose_tool(self, tool: Tool) -> None:
        if tool in self.allowed_tools:
            super().choose_tool(tool)
            self.app.notice.show(tool.about, READING_SECONDS)
        else:
            self.app.notice.show(f"Gravity allows no {tool.name.lower()}", NOTICE_SECONDS)

    def _after_change(self) -> None:
        super()._after_change()
        if self.cursor.tool not in self.allowed_tools:
            self.cursor.choose_tool(WALL)
