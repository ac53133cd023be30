"""The editor's cursor: it turns key presses and mouse drags into changes to the level."""

from glsnake.editor import tools
from glsnake.editor.history import History
from glsnake.editor.shapes import line
from glsnake.editor.tools import Brush, Preview, Stroke, Tool
from glsnake.rules.geometry import Cell
from glsnake.rules.level import Level
from glsnake.ui.screen import Touch


class Cursor:
    """The cell that is pointed at, the chosen tool, and the stroke that is being drawn."""

    def __init__(self, history: History, tool: Tool) -> None:
        self._history = history
        self.tool = tool
        self.brush = Brush()
        self.cell: Cell = history.level.width // 2, history.level.height // 2
        self.anchor: Cell | None = None
        """Where the unfinished stroke began."""
        self._trail: list[Cell] = []
        self.button_down = False
        self._erasing = False

    def choose_tool(self, tool: Tool) -> None:
        self.end_stroke()
        self.tool = tool

    def end_stroke(self) -> None:
        """Drop an unfinished shape. What the pen has drawn so far stays."""
        self.anchor = None
        self._trail = []
        self.button_down = False
        self._erasing = False
        self._history.commit()

    def move(self, dx: int, dy: int) -> None:
        x, y = self.cell
        self.move_to((x + dx, y + dy))

    def move_to(self, cell: Cell) -> None:
        """A cell outside the field becomes the nearest one inside it."""
        level = self._history.level
        x, y = cell
        self.cell = max(0, min(x, level.width - 1)), max(0, min(y, level.height - 1))
        if self.anchor and self.tool.follows_trail and self._trail[-1:] != [self.cell]:
            self._trail.append(self.cell)

    def use_tool(self) -> None:
        """Use the tool by key. A shape takes two presses, and the pen takes a wall away again."""
        if self.tool.takes_two_presses and self.anchor is None:
            self.anchor = self.cell
        else:
            self._erasing = self.cell in self.tool.drawn(self._history.level)
            self._apply_stroke()

    def erase(self) -> None:
        """Clear the cells of the unfinished shape, or else the cell at the cursor."""
        if self.tool.follows_trail:
            self.end_stroke()
        self._erasing = True
        self._apply_stroke()

    def point(self, cell: Cell, touch: Touch, erase: bool) -> None:
        """Follow the mouse. `erase` is its right button."""
        if self.button_down and touch in ("hover", "down"):
            # The button came up where the editor could not see it.
            self.end_stroke()
        self.move_to(cell)
        if touch == "down":
            self.anchor = self.anchor or self.cell
            self.button_down = True
            self._erasing = erase
        if self.button_down and touch == "up":
            self._apply_stroke()
        elif self.button_down and self._is_freehand:
            self._history.level = self._changed_level()
            self.anchor = self.cell

    def preview(self) -> Preview:
        """Tiles that show what the tool is about to do."""
        if self.tool.shape and self.anchor is None:
            return tools.reflections(self._stroke())
        if self._erasing:
            return tools.outline(self.tool.shape or line, tools.ERASED, self._stroke())
        return self.tool.preview(self._stroke())

    @property
    def _is_freehand(self) -> bool:
        return self.tool.is_freehand or (self._erasing and not self.tool.shape)

    def _stroke(self) -> Stroke:
        start = self.anchor or self.cell
        return Stroke(self._history.level, self.brush, start, self.cell, tuple(self._trail))

    def _changed_level(self) -> Level:
        if self._erasing:
            return tools.erase(self.tool.shape or line, self._stroke())
        return self.tool.apply(self._stroke())

    def _apply_stroke(self) -> None:
        try:
            self._history.level = self._changed_level()
        finally:
            self.end_stroke()
