"""The editor's keys."""

from collections.abc import Callable
from functools import partial

from glsnake.editor import menus, saving
from glsnake.editor.tools import TOOLS
from glsnake.editor.workbench import Workbench
from glsnake.ui.keys import STEERING

LEAP = 10
MOVES = {name: direction.delta for name, direction in STEERING.items()} | {
    "home": (-LEAP, 0),
    "end": (LEAP, 0),
    "pageup": (0, -LEAP),
    "pagedown": (0, LEAP),
}


class Editor(Workbench):
    """The editor's screen."""

    def press(self, key: str) -> None:
        with self._input():
            if move := MOVES.get(self.app.keymap.action(key)):
                self.hand.move(*move)
            elif command := self._commands().get(key.lower()):
                self.app.notify("")
                command()

    def may_quit(self) -> bool:
        if self.document.dirty:
            saving.ask_before(self, "quit", self.app.quit)
        return not self.document.dirty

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
            "t": partial(menus.try_level, self),
            "ctrl-s": partial(saving.save, self),
            "n": partial(menus.show_settings, self),
            "c": partial(menus.show_problems, self),
            "?": partial(menus.show_keys, self),
            "escape": self.hand.let_go if self.hand.anchor else partial(menus.show_main, self),
        }
        table |= {str(n): partial(self.hand.take, tool) for n, tool in enumerate(TOOLS, 1)}
        return {key: command for keys, command in table.items() for key in keys.split()}
