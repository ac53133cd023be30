"""The menu that gives a level another size, and says beforehand what that would cut off."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from glsnake.editor import edits, puzzle_parts
from glsnake.editor.editor import NOTICE_SECONDS, Editor
from glsnake.editor.overlay import Overlay
from glsnake.editor.prompt import Prompt
from glsnake.errors import check_range
from glsnake.rules.geometry import MIN_SIDE
from glsnake.rules.level import Level
from glsnake.screens.gallery import level_picture
from glsnake.ui.menu import Content, neighbour
from glsnake.ui.panel import Item, buttons, icon, picture, text
from glsnake.words import counted


class Anchor(NamedTuple):
    """The part of the field that stays in place when it is resized."""

    name: str
    across: float
    """From 0 at the left to 1 at the right."""
    down: float


ANCHORS = (
    Anchor("middle", 0.5, 0.5),
    Anchor("top left", 0, 0),
    Anchor("top", 0.5, 0),
    Anchor("top right", 1, 0),
    Anchor("right", 1, 0.5),
    Anchor("bottom right", 1, 1),
    Anchor("bottom", 0.5, 1),
    Anchor("bottom left", 0, 1),
    Anchor("left", 0, 0.5),
)


@dataclass
class Side:
    """The width or the height that has been chosen so far."""

    name: str
    cells: int


def show_resize_menu(editor: Editor) -> None:
    editor.app.screens.push(ResizeMenu(editor))


class ResizeMenu(Overlay):
    """Previews a new size. The level changes only when Resize is chosen, as one step to undo."""

    def __init__(self, editor: Editor) -> None:
        self._width = Side("Width", editor.level.width)
        self._height = Side("Height", editor.level.height)
        self._anchor = ANCHORS[0]
        self._resized = editor.level
        self._canvas = level_picture(editor.level)
        super().__init__(editor, "Resize", self._items)

    def _items(self) -> Content:
        if cut := cuts(self.editor.level, self._resized):
            verdict = Item(f"Cuts {cut}", ink="danger")
        else:
            verdict = Item("Cuts nothing off", ink="dim")
        return [
            picture(self._canvas, 64),
            self._side_item(self._width),
            self._side_item(self._height),
            Item("Keep the", value=self._anchor.name, adjust=self._change_anchor),
            text(verdict),
            buttons(
                Item("Resize", self._apply, icon=icon("resize")),
                Item("Cancel", self.app.screens.pop),
            ),
        ]

    def _side_item(self, side: Side) -> Item:
        ask, adjust = partial(self._ask, side), partial(self._adjust, side)
        return Item(side.name, ask, value=str(side.cells), adjust=adjust)

    def _adjust(self, side: Side, step: int) -> None:
        side.cells = max(MIN_SIDE, min(side.cells + step, self.editor.max_side))
        self._preview()

    def _change_anchor(self, step: int) -> None:
        self._anchor = neighbour(ANCHORS, self._anchor, step)
        self._preview()

    def _ask(self, side: Side) -> None:
        most = self.editor.max_side

        def accept(typed: str) -> None:
            check_range(side.name, int(typed) if typed.isdecimal() else typed, MIN_SIDE, most)
            side.cells = int(typed)
            self._preview()

        note = f"In cells, from {MIN_SIDE} to {most}."
        self.app.screens.push(Prompt(self.app, side.name, str(side.cells), note, accept))

    def _preview(self) -> None:
        level = self.editor.level
        width, height = self._width.cells, self._height.cells
        # Rounding toward zero makes growing and then shrinking give the same level back.
        dx = int((width - level.width) * self._anchor.across)
        dy = int((height - level.height) * self._anchor.down)
        self._resized = edits.resize(level, (width, height), (dx, dy))
        self._canvas = level_picture(self._resized)

    def _apply(self) -> None:
        level = self._resized
        if level != self.editor.level:
            self.editor.change_level(level)
            notice = self.app.hint(f"Now {level.width}x{level.height}" + "  {undo} undoes")
            self.app.notice.show(notice, NOTICE_SECONDS)
        self.editor.close_menus()


def cuts(before: Level, after: Level) -> str:
    """What is missing, as in "12 walls, 1 start"."""
    losses = [
        (len(before.walls) - len(after.walls), "wall"),
        *_lost_starts_and_pieces(before, after),
        (_portal_ends(before) - _portal_ends(after), "portal end"),
    ]
    return ", ".join(counted(count, noun) for count, noun in losses if count)


def _lost_starts_and_pieces(before: Level, after: Level) -> list[tuple[int, str]]:
    if before.puzzle:
        return puzzle_parts.losses(before, after)
    return [(len(before.starts) - len(after.starts), "start")]


def _portal_ends(level: Level) -> int:
    return sum(1 if portal.exit is None else 2 for portal in level.portals)
