"""The editor's screen: what it shows, and what the keys and the mouse do."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from math import floor
from pathlib import Path

from glsnake.editor import captions, commands, saving
from glsnake.editor.document import Document
from glsnake.editor.editor import NOTICE_SECONDS, Editor
from glsnake.editor.edits import NoRoomError
from glsnake.editor.painter import LevelPainter
from glsnake.sound.cues import Cue
from glsnake.ui.app import App
from glsnake.ui.keys import STEERING
from glsnake.ui.panel import Panel
from glsnake.ui.screen import Position, Screen, Touch
from glsnake.ui.view import Marker, Text, View

LEAP = 10
MOVES = {name: direction.delta for name, direction in STEERING.items()} | {
    "home": (-LEAP, 0),
    "end": (LEAP, 0),
    "pageup": (0, -LEAP),
    "pagedown": (0, LEAP),
}


class EditorScreen(Screen):
    """Draws an `Editor` and passes input to it. Without a pointer, there is no toolbar."""

    def __init__(self, app: App, document: Document, recovery_file: Path | None = None) -> None:
        self.app = app
        self._hovered_button: int | None = None
        self._set_up(document, recovery_file)

    # The screen for puzzles overrides these.

    def _set_up(self, document: Document, recovery_file: Path | None) -> None:
        self.editor = Editor(self.app, self, document, recovery_file)
        self._painter = LevelPainter(document.level)

    def _status(self) -> list[Text]:
        return captions.status(self.editor)

    def _toolbar(self) -> Panel:
        items = [commands.command_item(self.editor, each) for each in commands.ON_THE_TOOLBAR]
        return commands.toolbar(self.editor, items)

    def _show_menu(self) -> None:
        commands.show_menu(self.editor, partial(commands.menu_content, self.editor))

    def _command_keys(self) -> dict[str, Callable[[], object]]:
        return commands.by_key(self.editor, commands.COMMANDS)

    # The rest is the same for both.

    def draw(self, view: View) -> None:
        editor = self.editor
        preview = editor.cursor.preview() if self.app.screens.top is self else {}
        view.canvas = self._painter.paint(editor.level, preview, editor.checker.flagged)
        view.status = self._status()
        view.hint = captions.hint(editor)
        ink = "snake2" if editor.cursor.anchor else "accent"
        view.markers = [Marker("cursor", editor.cursor.cell, ink)]
        if self.app.host.has_pointer:
            toolbar = self._toolbar()
            # The pointer may be on a choice of a menu that has closed, or of a longer toolbar.
            if self._hovered_button is not None and self._hovered_button < len(toolbar.choices):
                view.hint = toolbar.choices[self._hovered_button].note
            view.panel = view.dock = _without_notes(toolbar)

    def press(self, key: str) -> None:
        self._hovered_button = None
        with self._handling_input():
            if move := MOVES.get(self.app.keymap.action(key)):
                self.editor.cursor.move(*move)
            elif action := self.key_actions().get(key.lower()):
                self.app.notice.clear()
                action()

    def key_actions(self) -> dict[str, Callable[[], object]]:
        """What each key does, apart from those that move the cursor."""
        editor = self.editor
        cursor = editor.cursor
        actions: dict[str, Callable[[], object]] = {
            "space": cursor.use_tool,
            "enter": cursor.use_tool,
            "delete": cursor.erase,
            "backspace": cursor.erase,
            "x": cursor.erase,
            "tab": editor.next_tool,
            "hurry": editor.next_tool,
            "+": partial(editor.change_portal_size, 1),
            "=": partial(editor.change_portal_size, 1),
            "-": partial(editor.change_portal_size, -1),
            "escape": cursor.end_stroke if cursor.anchor else self._show_menu,
        }
        for tool in editor.tools:
            actions[tool.key] = partial(editor.choose_tool, tool)
        return actions | self._command_keys()

    def paste(self, text: str) -> bool:
        self.app.notice.show("Leave the editor to open a code")
        return True

    def point(self, position: Position, touch: Touch, right_button: bool) -> None:
        self._hovered_button = None
        cell = floor(position[0]), floor(position[1])
        if touch == "down":
            if not 0 <= cell[0] < self.editor.level.width:  # It is beside the field.
                return
            self.app.notice.clear()
        with self._handling_input():
            self.editor.cursor.point(cell, touch, erase=right_button)

    def hover(self, choice: int) -> None:
        self._hovered_button = choice

    def click(self, choice: int, side: int) -> None:
        buttons = self._toolbar().choices
        if not 0 <= choice < len(buttons):
            return
        self.app.notice.clear()
        self.app.sounds.cue(Cue.SELECT)
        with self._handling_input():
            if choose := buttons[choice].choose:
                choose()

    def advance(self) -> float | None:
        return self.editor.advance()

    def suspend(self) -> None:
        self.editor.suspend()

    def uncover(self) -> None:
        self.editor.checker.postpone()

    def may_quit(self) -> bool:
        if self.editor.document.has_unsaved_changes:
            saving.ask_before_quitting(self.editor)
            return False
        return True

    def close(self) -> None:
        self.editor.close()

    @contextmanager
    def _handling_input(self) -> Iterator[None]:
        """Put off the checks, and tell the player if a change finds no room."""
        self.editor.checker.postpone()
        try:
            yield
        except NoRoomError as error:
            self.app.notice.show(str(error), NOTICE_SECONDS)


def _without_notes(panel: Panel) -> Panel:
    """Without their notes, the buttons leave more room for the field."""
    blocks = []
    for block in panel.blocks:
        items = tuple(replace(item, note="") for item in block.items)
        blocks.append(block._replace(items=items))
    return panel._replace(blocks=tuple(blocks))
