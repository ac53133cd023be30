"""The classics: a card for each, with its medals."""

from functools import partial

from glsnake.art.tiles import Tile
from glsnake.match.medals import MARKS_BY_CHALLENGE
from glsnake.screens.choosing import options_for, play
from glsnake.screens.kinds.card import CLASSICS
from glsnake.screens.medals import challenge_for, medal_icons, next_medal, why_no_medals
from glsnake.screens.rewards import NO_REWARDS, Rewards
from glsnake.ui.app import App
from glsnake.ui.menu import Content, Menu
from glsnake.ui.panel import Item, buttons, cards, icon


class Classics(Menu):
    """Opens on the one last played."""

    def __init__(self, app: App) -> None:
        self._rewards = NO_REWARDS
        self._modes = list(CLASSICS)
        self._last_selected = app.state.game if app.state.game in CLASSICS else self._modes[0]
        super().__init__(app, "Classics", self._list)
        self.selected = self._modes.index(self._last_selected)
        app.store.ask(partial(Rewards.read, app.store), self._fill)

    def moved(self) -> None:
        if self.selected < len(self._modes):
            self._last_selected = self._modes[self.selected]

    def _fill(self, rewards: Rewards) -> None:
        self._rewards = rewards
        self.refresh()

    def _list(self) -> Content:
        note = "Each game keeps its own."
        return [
            cards(*map(self._card, self._modes), height=64),
            buttons(Item("Size and speed", self._set_up, note, icon=icon("bolt"))),
        ]

    def _set_up(self) -> None:
        self.app.open.setup(self._last_selected)

    def _card(self, mode: str) -> Item:
        note = CLASSICS[mode]
        badges: tuple[Tile, ...] = ()
        if mode in MARKS_BY_CHALLENGE:
            won, options = self._rewards.medals(mode), options_for(self.app, mode)
            challenge = challenge_for(options)
            note += " " + (
                next_medal(challenge.marks, won) if challenge else why_no_medals(options)
            )
            badges = medal_icons(won)
        return Item(
            mode.capitalize(),
            partial(play, self.app, mode),
            note,
            picture=Tile("picture", text=mode),
            badges=badges,
        )
