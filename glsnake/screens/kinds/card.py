"""A way to play, as the home screen offers it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from glsnake.errors import InputError
from glsnake.records.tables import table_of
from glsnake.screens.choosing import options_for, play
from glsnake.screens.rewards import Rewards
from glsnake.ui.app import App


class Best(NamedTuple):
    """What a card shows of the player's results: a figure, after an icon."""

    figure: str = ""
    icon: str = "trophy"


@dataclass(frozen=True)
class Card:
    """Plays a mode at once. A subclass may lead to a screen first, or show another best."""

    game: str
    about: str
    place: int
    """Cards stand in the order of their places."""
    is_classic: bool = False
    """Whether it is one of the small cards in the last row."""
    picture: str = ""
    """The name of its scene in field/pictures.py, to borrow another game's."""
    key: str = ""
    """One that chooses it from anywhere on the home screen."""

    def choose(self, app: App) -> None:
        play(app, self.game)

    def note(self, app: App) -> str:
        return self.about

    def best(self, app: App, rewards: Rewards, results: Mapping[str, str]) -> Best:
        """`results` has each score table's best, by the table's key."""
        if not results:
            return Best()
        try:
            table = table_of(options_for(app, self.game).new_run())
        except InputError:
            return Best()
        return Best(results.get(table.key, ""))


class TwistsCard(Card):
    """Its best is for the twists that are switched on."""

    def choose(self, app: App) -> None:
        app.open.twists()

    def best(self, app: App, rewards: Rewards, results: Mapping[str, str]) -> Best:
        return super().best(app, rewards, results) if app.state.twists else Best()
