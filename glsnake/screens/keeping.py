"""The offer to add a level that has come from elsewhere to the player's own."""

from functools import partial

from glsnake.levels import own
from glsnake.rules.level import Level
from glsnake.ui.app import App
from glsnake.ui.panel import Item, icon


class Keeping:
    """Make it once for a menu: it reads the player's levels."""

    def __init__(self, app: App, level: Level | None) -> None:
        self._app = app
        self._level = level if level and own.is_new(level, app.paths.levels) else None
        self._is_done = False

    def items(self, words: str = "Keep") -> list[Item]:
        """One or none. It stays once it is used, so that nothing moves under the pointer."""
        if self._level is None:
            return []
        if self._is_done:
            return [Item("Kept", None, "It is under Levels.", icon=icon("tick"), ink="dim")]
        keep = partial(self._keep, self._level)
        return [Item(words, keep, "Add it to your own levels.", icon=icon("save"))]

    def _keep(self, level: Level) -> None:
        own.keep(level, self._app.paths.levels)
        self._is_done = True
