"""A pattern that has been won: a card shows it on the snake once, and offers to wear it."""

from collections.abc import Callable

from glsnake.art.decor import PATTERNS
from glsnake.field.pictures import model_snake
from glsnake.screens.rewards import Rewards
from glsnake.settings.config import Settings
from glsnake.sound.cues import Cue
from glsnake.ui.app import App
from glsnake.ui.panel import Block, Item, cards, icon


class NewPattern:
    """The newest of the player's patterns, wherever it was won."""

    def __init__(self, app: App, pattern: str) -> None:
        self._app, self._pattern = app, pattern
        self._model = model_snake()

    @classmethod
    def announce(cls, app: App, rewards: Rewards) -> "NewPattern | None":
        """None if there is no pattern that the player has yet to be told of."""
        newest = rewards.patterns[-1]
        if newest in (PATTERNS[0], app.state.announced_pattern, app.settings.pattern):
            return None
        app.state.announced_pattern = newest
        app.state.save()
        app.sounds.cue(Cue.PATTERN)
        return cls(app, newest)

    def card(self, refresh: Callable[[], None]) -> Block:
        settings, pattern = self._app.settings, self._pattern

        def wear() -> None:
            settings.change(Settings.pattern, pattern)
            refresh()

        is_worn = settings.pattern == pattern
        item = Item(
            f"Wearing {pattern}" if is_worn else f"Wear {pattern}",
            wear,
            "A new pattern for your snake!",
            icon=icon("tick" if is_worn else "star"),
            picture=self._model,
            pattern=pattern,
        )
        return cards(item, columns=1, height=36)
