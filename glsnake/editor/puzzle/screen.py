"""The editor's screen, with a puzzle's tools, commands and captions."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from glsnake.editor.commands import by_key, command_item, show_menu, toolbar
from glsnake.editor.document import Document
from glsnake.editor.puzzle import commands
from glsnake.editor.puzzle.editor import PuzzleEditor
from glsnake.editor.puzzle.legend import legend
from glsnake.editor.puzzle.painter import PuzzlePainter
from glsnake.editor.puzzle.status import status
from glsnake.editor.screen import EditorScreen
from glsnake.ui.panel import Panel
from glsnake.ui.view import Text, View


class PuzzleEditorScreen(EditorScreen):
    """The keys and the mouse work as they do for a level."""

    editor: PuzzleEditor

    def draw(self, view: View) -> None:
        super().draw(view)
        if not self.app.host.has_pointer:
            view.panel = view.dock = legend(self.editor)

    def _set_up(self, document: Document, recovery_file: Path | None) -> None:
        self.editor = PuzzleEditor(self.app, self, document, recovery_file)
        self._painter = PuzzlePainter(document.level)

    def _status(self) -> list[Text]:
        return status(self.editor)

    def _toolbar(self) -> Panel:
        items = [command_item(self.editor, command) for command in commands.ON_THE_TOOLBAR]
        return toolbar(self.editor, items)

    def _show_menu(self) -> None:
        show_menu(self.editor, partial(commands.menu_content, self.editor))

    def _command_keys(self) -> dict[str, Callable[[], object]]:
        return by_key(self.editor, commands.COMMANDS)
