"""A menu above the editor."""

from collections.abc import Callable

from glsnake.editor.editor import Editor
from glsnake.ui.menu import Content, Menu


class Overlay(Menu):
    """A menu under which the editor goes on checking the level and writing its recovery copy."""

    def __init__(self, editor: Editor, title: str, items: Callable[[], Content]) -> None:
        self.editor = editor
        super().__init__(editor.app, title, items)

    def advance(self) -> float | None:
        return self.editor.advance()

    def suspend(self) -> None:
        self.editor.suspend()
