"""The editor's keys, and its toolbar."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from glsnake.editor import commands, saving
from glsnake.editor.tools import TOOLS
from glsnake.editor.workbench import Workbench
from glsnake.rules.geometry import Cell
from glsnake.sound.cues import Cue
from glsnake.ui.keys import STEERING
from glsnake.ui.screen import Touch
from glsnake.ui.view import View

LEAP = 10
MOVES = {name: direction.delta for name, direction in STEERING.items()} | {
    "home": (-LEAP, 0),
    "end": (LEAP, 0),
    "pageup": (0, -LEAP),
    "pagedown": (0, LEAP),
}


class Editor(Workbench):
    """The editor's screen. A terminal has no pointer, and so no toolbar."""

    _pointed_at: int | None = None

    def draw(self, view: View) -> None:
        super().draw(view)
        if self.app.host.has_pointer:
            toolbar = commands.toolbar(self)
            if self._pointed_at is not None:
                view.hint = toolbar.choices[self._pointed_at].note
            # Without their notes, the buttons leave more room for the field.
            bare = (
                b._replace(items=tuple(replace(i, note="") for i in b.items))
                for b in toolbar.blocks
            )
            view.panel = toolbar._replace(blocks=tuple(bare), selected=TOOLS.index(self.hand.tool))
            view.dock = view.panel

    def press(self, key: str) -> None:
        self._pointed_at = None
        with self._input():
            if move := MOVES.get(self.app.keymap.action(key)):
                self.hand.move(*move)
            elif command := self._commands().get(key.lower()):
                self.app.notice.clear()
                command()

    def point(self, cell: Cell, touch: Touch, erase: bool) -> None:
        self._pointed_at = None
        super().point(cell, touch, erase)

    def hover(self, choice: int) -> None:
        # The pointer may still be on a choice of a menu that has just closed.
        self._pointed_at = choice if choice < len(commands.toolbar(self).choices) else None

    def click(self, choice: int, side: int) -> None:
        for button in commands.toolbar(self).choices[choice : choice + 1]:
            self.app.notice.clear()
            self.app.sounds.cue(Cue.SELECT)
            with self._input():
                if button.choose:
                    button.choose()

    def may_quit(self) -> bool:
        if self.document.dirty:
            saving.ask_before(self, "quit", self.app.screens.quit)
        return not self.document.dirty

    def _commands(self) -> dict[str, Callable[[], object]]:
        # Letters avoid those of every key set, which move the cursor.
        table: dict[str, Callable[[], object]] = {
            "space enter": self.hand.use,
            "delete backspace x": self.hand.erase,
            "tab hurry": partial(self.change_tool, 1),
            "+ =": partial(self.change_portal_size, 1),
            "-": partial(self.change_portal_size, -1),
            "escape": self.hand.let_go if self.hand.anchor else partial(commands.show_menu, self),
        }
        table |= {it.keys: partial(it.run, self) for it in commands.COMMANDS.values()}
        table |= {str(n): partial(self.hand.take, tool) for n, tool in enumerate(TOOLS, 1)}
        return {key: command for keys, command in table.items() for key in keys.split()}
