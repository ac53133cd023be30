"""One level or puzzle, and all that can be done with it."""

from pathlib import Path

from glsnake.errors import InputError
from glsnake.levels.checks import first_fatal
from glsnake.rules.level import Level
from glsnake.rules.modes import MODES
from glsnake.screens.choosing import play
from glsnake.screens.gallery import level_picture
from glsnake.screens.keeping import Keeping
from glsnake.screens.launch import open_puzzle
from glsnake.screens.sharing import share_button
from glsnake.ui.app import App
from glsnake.ui.menu import Content, Menu, neighbour
from glsnake.ui.panel import Item, buttons, icon, picture
from glsnake.ui.view import clip
from glsnake.words import counted


class LevelPage(Menu):
    """With `own_file` it is the player's, and is edited in place. Any other is copied."""

    def __init__(self, app: App, level: Level, own_file: Path | None) -> None:
        self._level, self._own_file = level, own_file
        self._picture = level_picture(level)
        self._keeping = Keeping(app, None if own_file else level)
        self._mode = "campaign"
        super().__init__(app, clip(level.name, 24), self._list)

    def _list(self) -> Content:
        if self._own_file:
            edit = Item("Edit", self._edit, "Change it.", icon=icon("pencil"))
        else:
            edit = Item("Edit a copy", self._edit, "Make your own from it.", icon=icon("pencil"))
        play_it = Item("Play", self._play, about(self._level), icon=icon("play"))
        mode = Item("Mode", None, "The rules to play it by.", self._mode, self._turn_mode)
        return [
            picture(self._picture),
            buttons(play_it, edit, share_button(self.app, self._level), *self._keeping.items()),
            None if self._level.puzzle else mode,
        ]

    def _play(self) -> None:
        level = self._level
        if problem := first_fatal(level):
            raise InputError(f"This level cannot be played yet: {problem.message}.")
        if level.puzzle:
            open_puzzle(self.app, level)
        elif "rounds" not in MODES[self._mode]:
            play(self.app, self._mode, level)
        elif len(level.starts) > 1:
            self.app.open.joining(self._mode, level)
        else:
            raise InputError("This level has one start. A fight needs one for each snake.")

    def _edit(self) -> None:
        """The page leaves, since the editor may change what it shows."""
        if self._own_file:
            self.app.open.editor(self._own_file)
        else:
            self.app.open.editor_on_a_copy(self._level)
        self.app.screens.remove(self)

    def _turn_mode(self, side: int) -> None:
        self._mode = neighbour(list(MODES), self._mode, side)


def about(level: Level) -> str:
    if level.puzzle:
        return "A puzzle."
    facts = [f"{level.width} by {level.height}."]
    if level.goal:
        facts.insert(0, f"Eat {counted(level.goal, 'apple')}.")
    if len(level.starts) > 1:
        facts.append(f"Room for {len(level.starts)} snakes.")
    return " ".join(facts)
