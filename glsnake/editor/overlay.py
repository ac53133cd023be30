"""A menu above the editor."""

from collections.abc import Callable

from glsnake.editor.workbench import Workbench
from glsnake.ui.menu import Content, Menu


class Overlay(Menu):
    """The checks and the recovery copy keep up with what is changed here."""

    def __init__(self, editor: Workbench, title: str, items: Callable[[], Content]) -> None:
        self._editor = editor
        super().__init__(editor.app, title, items)

    def advance(self) -> float | None:
        return self._editor.advance()

    def suspend(self) -> None:
        self._editor.suspend()
