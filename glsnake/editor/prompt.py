"""A panel that asks for one line of text."""

from collections.abc import Callable
from unicodedata import normalize

from glsnake.errors import InputError
from glsnake.levels.text import clean_name
from glsnake.ui.app import App
from glsnake.ui.panel import COLUMNS, Item, Panel, rows, text
from glsnake.ui.screen import Screen
from glsnake.ui.view import View

LONGEST = COLUMNS - 4


class Prompt(Screen):
    """`accept` is given the text. If it raises InputError, the prompt stays and says why."""

    overlay = True
    takes_text = True

    def __init__(
        self, app: App, title: str, text: str, note: str, accept: Callable[[str], object]
    ) -> None:
        self.app = app
        self.title = title
        self.text = text
        self.note = note
        self._accept = accept
        self._untouched = bool(text)
        """The old text stands as if selected: typing replaces it."""

    def draw(self, view: View) -> None:
        caret = "" if self._untouched else "_"
        row = Item(self.text[-LONGEST:] + caret)
        view.panel = Panel(self.title, (rows(row), text(Item(self.note, ink="dim"))), selected=0)
        view.markers = []
        view.hint = self.app.hint("Type  {enter} accepts  {escape} cancels")

    def needs(self, key: str) -> bool:
        return True

    def press(self, key: str) -> None:
        char = " " if key == "space" else key
        if key == "escape":
            self.app.screens.pop()
        elif key == "enter":
            self._submit()
        elif key in ("backspace", "delete"):
            self.text = self.text[:-1]
        elif len(char) == 1:
            self._type(char)
        self._untouched = False

    def paste(self, text: str) -> bool:
        self._type(clean_name(text.strip()))
        return True

    def _type(self, text: str) -> None:
        before = "" if self._untouched else self.text
        # Pasted text may have an accent as a character of its own, after its letter.
        self.text = normalize("NFC", before + text)[:LONGEST]
        self._untouched = False

    def _submit(self) -> None:
        # It leaves first, so that `accept` can open a screen in its place.
        self.app.screens.pop()
        try:
            self._accept(self.text.strip())
        except InputError as error:
            self.note = str(error)
            self.text = ""
            self.app.screens.push(self)
        else:
            self.app.screens.top.uncover()
