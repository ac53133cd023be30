"""The cursor and the tool it holds: turns presses and drags into changes to the level."""

from glsnake.editor import tools
from glsnake.editor.history import History
from glsnake.editor.shapes import line
from glsnake.editor.tools import PEN, Brush, Sketch, Stroke, Tool
from glsnake.rules.geometry import Cell
from glsnake.rules.level import Level
from glsnake.ui.screen import Touch


class Hand:
    """The cursor, the tool that it holds, and the stroke that it is in the middle of."""

    def __init__(self, history: History) -> None:
        self._history = history
        self.tool, self.brush = PEN, Brush()
        self.cursor: Cell = history.level.width // 2, history.level.height // 2
        self.anchor: Cell | None = None
        """Where the unfinished stroke began."""
        self.button_down = False
        self._erasing = False

    def take(self, tool: Tool) -> None:
        self.let_go()
        self.tool = tool

    def let_go(self) -> None:
        """Drop an unfinished shape. What the pen has drawn so far stays."""
        self.anchor, self.button_down, self._erasing = None, False, False
        self._history.commit()

    def move(self, dx: int, dy: int) -> None:
        self.move_to((self.cursor[0] + dx, self.cursor[1] + dy))

    def move_to(self, cell: Cell) -> None:
        level = self._history.level
        x, y = cell
        self.cursor = max(0, min(x, level.width - 1)), max(0, min(y, level.height - 1))

    def use(self) -> None:
        """Use the tool by key. A shape takes two presses, and the pen takes a wall away again."""
        if self.tool.shape and self.anchor is None:
            self.anchor = self.cursor
        else:
            self._erasing = self.tool is PEN and self.cursor in self._history.level.walls
            self._finish()

    def erase(self) -> None:
        """Clear the unfinished shape, or else the cell at the cursor."""
        self._erasing = True
        self._finish()

    def point(self, cell: Cell, touch: Touch, erase: bool) -> None:
        if self.button_down and touch in ("hover", "down"):
            # The button came up where the editor could not see it.
            self.let_go()
        self.move_to(cell)
        if touch == "down":
            self.anchor = self.anchor or self.cursor
            self.button_down, self._erasing = True, erase
        if self.button_down and touch == "up":
            self._finish()
        elif self.button_down and self._freehand:
            self._history.level = self._result()
            self.anchor = self.cursor

    def sketch(self) -> Sketch:
        """Tiles that show what the tool is about to do."""
        if self.tool.shape and self.anchor is None:
            return PEN.sketch(self._stroke())
        if self._erasing:
            return tools.outline(self.tool.shape or line, tools.RUBBED_OUT, self._stroke())
        return self.tool.sketch(self._stroke())

    @property
    def _freehand(self) -> bool:
        return self.tool is PEN or (self._erasing and not self.tool.shape)

    def _stroke(self) -> Stroke:
        return Stroke(self._history.level, self.brush, self.anchor or self.cursor, self.cursor)

    def _result(self) -> Level:
        if self._erasing:
            return tools.rub_out(self.tool.shape or line, self._stroke())
        return self.tool.apply(self._stroke())

    def _finish(self) -> None:
        try:
            self._history.level = self._result()
        finally:
            self.let_go()
