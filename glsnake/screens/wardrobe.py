"""The snake's colour and pattern. Every change is saved at once."""

from dataclasses import replace
from functools import partial

from glsnake.art.decor import COLOURS, PATTERNS
from glsnake.art.themes import THEMES
from glsnake.field.pictures import model_snake
from glsnake.screens.rewards import NO_REWARDS, UNREAD, Rewards
from glsnake.settings.config import Settings
from glsnake.ui.app import App
from glsnake.ui.menu import Content, Menu, neighbour
from glsnake.ui.panel import Item, cards, icon, text


class Wardrobe(Menu):
    """Colours are free. Patterns are won."""

    def __init__(self, app: App) -> None:
        self._rewards, self._model = NO_REWARDS, model_snake(4)
        super().__init__(app, "Your snake", self._list)
        app.store.ask(partial(Rewards.read, app.store), self._fill)

    def _fill(self, rewards: Rewards) -> None:
        self._rewards = rewards
        self.refresh()

    def _list(self) -> Content:
        app, settings = self.app, self.app.settings
        grey = THEMES[settings.theme].monochrome
        note = f"The {settings.theme} theme has no colours." if grey else "Every colour is free."
        return [
            text(Item(UNREAD, ink="danger")) if app.store.read_failure else None,
            Item("Colour", None, note, settings.colour or "default", self._turn_colour),
            cards(*map(self._card, PATTERNS), columns=4, height=34),
        ]

    def _turn_colour(self, side: int) -> None:
        settings = self.app.settings
        settings.change(Settings.colour, neighbour(["", *COLOURS], settings.colour, side))

    def _card(self, pattern: str) -> Item:
        settings = self.app.settings
        card = Item(pattern.capitalize(), picture=self._model, pattern=pattern)
        is_worn = pattern == settings.pattern
        if not is_worn and pattern not in self._rewards.patterns:
            note = f"It takes {self._rewards.lacking(pattern)}."
            return replace(card, note=note, ink="dim", badges=(icon("padlock"),))
        return replace(
            card,
            choose=partial(settings.change, Settings.pattern, pattern),
            note="Yours to wear.",
            badges=(icon("tick"),) if is_worn else (),
        )
