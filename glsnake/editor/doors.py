"""The door to the editor, beside those of the other screens."""

from glsnake.rules.level import Level
from glsnake.screens.doors import ScreenDoors


class AllDoors(ScreenDoors):
    """What the app is given."""

    def editor(self, level: Level | None = None) -> None:
        from glsnake.editor.opening import editor_menu

        self.app.screens.push(editor_menu(self.app, level))

    def puzzle_editor(self) -> None:
        from glsnake.editor.opening import open_new_puzzle

        open_new_puzzle(self.app)
