"""The doors to the editor, beside those of the other screens."""

from pathlib import Path

from glsnake.rules.level import Level
from glsnake.screens.doors import ScreenDoors


class AllDoors(ScreenDoors):
    """What the app is given."""

    def editor(self, file: Path) -> None:
        from glsnake.editor.opening import open_editor

        open_editor(self.app, file)

    def editor_on_a_copy(self, level: Level) -> None:
        from glsnake.editor.opening import open_copy

        open_copy(self.app, level)

    def new_level(self) -> None:
        from glsnake.editor.opening import open_new_level

        open_new_level(self.app)

    def has_unsaved_work(self) -> bool:
        from glsnake.editor.recovery import pending

        return bool(pending(self.app.paths.recovery))

    def unsaved_work(self) -> None:
        from glsnake.editor.opening import list_unsaved_work

        list_unsaved_work(self.app)

    def puzzle_editor(self) -> None:
        from glsnake.editor.opening import open_new_puzzle

        open_new_puzzle(self.app)
