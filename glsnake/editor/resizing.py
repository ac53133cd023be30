"""The menu that gives a level another size, and says beforehand what that would cut off."""

from functools import partial

from glsnake.editor import edits
from glsnake.editor.overlay import Overlay
from glsnake.editor.prompt import Prompt
from glsnake.editor.workbench import BRIEFLY, Workbench
from glsnake.errors import check_range
from glsnake.rules.geometry import MAX_SIDE, MIN_SIDE
from glsnake.rules.level import Level
from glsnake.screens.gallery import level_picture
from glsnake.ui.menu import Content, neighbour
from glsnake.ui.panel import Item, buttons, icon, picture, text
from glsnake.words import counted

PLACES = {
    "middle": (1, 1),
    "top left": (0, 0),
    "top": (1, 0),
    "top right": (2, 0),
    "right": (2, 1),
    "bottom right": (2, 2),
    "bottom": (1, 2),
    "bottom left": (0, 2),
    "left": (0, 1),
}
"""What stays where it is, in halves of the width and the height."""


class Resizing(Overlay):
    """Nothing changes until the button is chosen, and then it is one step to undo."""

    def __init__(self, editor: Workbench) -> None:
        self._size = {"Width": editor.level.width, "Height": editor.level.height}
        self._place = "middle"
        self._result, self._canvas = editor.level, level_picture(editor.level)
        super().__init__(editor, "Resize", self._list)

    def _list(self) -> Content:
        cut = cuts(self._editor.level, self._result)
        verdict = f"Cuts {cut}" if cut else "Cuts nothing off"
        return [
            picture(self._canvas, 64),
            *(
                Item(side, partial(self._ask, side), "", str(cells), partial(self._nudge, side))
                for side, cells in self._size.items()
            ),
            Item("Keep the", value=self._place, adjust=self._turn_place),
            text(Item(verdict, ink="danger" if cut else "dim")),
            buttons(
                Item("Resize", self._apply, icon=icon("resize")),
                Item("Cancel", self.app.screens.pop),
            ),
        ]

    def _nudge(self, side: str, step: int) -> None:
        self._size[side] = max(MIN_SIDE, min(self._size[side] + step, MAX_SIDE))
        self._preview()

    def _turn_place(self, step: int) -> None:
        self._place = neighbour(list(PLACES), self._place, step)
        self._preview()

    def _ask(self, side: str) -> None:
        def accept(typed: str) -> None:
            check_range(side, int(typed) if typed.isdecimal() else typed, MIN_SIDE, MAX_SIDE)
            self._size[side] = int(typed)
            self._preview()

        note = f"In cells, from {MIN_SIDE} to {MAX_SIDE}."
        self.app.screens.push(Prompt(self.app, side, str(self._size[side]), note, accept))

    def _preview(self) -> None:
        level, (across, down) = self._editor.level, PLACES[self._place]
        width, height = self._size.values()
        # Rounding toward zero makes growing and then shrinking give the same level back.
        shift = int((width - level.width) * across / 2), int((height - level.height) * down / 2)
        self._result = edits.resize(level, (width, height), shift)
        self._canvas = level_picture(self._result)

    def _apply(self) -> None:
        editor, result = self._editor, self._result
        if result != editor.level:
            editor.change(result)
            self.app.notice.show(f"Now {result.width}x{result.height}  U undoes", BRIEFLY)
        editor.surface()


def cuts(before: Level, after: Level) -> str:
    """What is missing, as in "12 walls, 1 start"."""
    lost = ((noun, count - _counts(after)[noun]) for noun, count in _counts(before).items())
    return ", ".join(counted(count, noun) for noun, count in lost if count)


def _counts(level: Level) -> dict[str, int]:
    ends = sum(1 + (portal.exit is not None) for portal in level.portals)
    return {"wall": len(level.walls), "start": len(level.starts), "portal end": ends}
