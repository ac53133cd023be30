"""A door: a way to play, as the home screen offers it."""

from dataclasses import dataclass
from typing import NamedTuple

from glsnake.art.tiles import Tile
from glsnake.match.medals import MARKS_BY_CHALLENGE, MEDALS, challenges
from glsnake.screens.choosing import play
from glsnake.screens.rewards import Rewards
from glsnake.ui.app import App
from glsnake.ui.panel import icon


class Won(NamedTuple):
    """What a card shows of what is won and what is left: a figure, after some icons."""

    figure: str = ""
    icons: tuple[Tile, ...] = ()


@dataclass(frozen=True)
class Card:
    """Plays a mode at once. A subclass may lead to a screen first, and show what is won there."""

    game: str
    about: str
    place: int
    """Cards stand in the order of their places."""
    key: str = ""
    """One that chooses it from anywhere on the home screen."""

    def choose(self, app: App) -> None:
        play(app, self.game)

    def leads_to(self, game: str) -> bool:
        return game == self.game

    def note(self, app: App) -> str:
        return self.about

    def picture(self, app: App) -> str:
        """The name of a scene in field/pictures.py, and of any icons that stand in it."""
        return self.game

    def won(self, app: App, rewards: Rewards) -> Won:
        return Won()


CLASSICS = {
    "classic": "A wide field, where apples pile up.",
    "zen": "Nothing kills. Stop when you like.",
    "retro": "One apple at a time, and quick.",
    "burrow": "Huge, wraps sideways, apples count 2.",
    "arcade": "Ever faster, with bonuses and poison.",
}
"""The modes behind the card Classics."""


class MeadowCard(Card):
    """Counts the medals of the meadow, its twists and its sprints."""

    def choose(self, app: App) -> None:
        app.open.meadow()

    def leads_to(self, game: str) -> bool:
        return game in ("meadow", "twists", "sprint")

    def won(self, app: App, rewards: Rewards) -> Won:
        names = [name for name, each in challenges().items() if each.rules.mode == "meadow"]
        return _medals(app, rewards, names)


class ClassicsCard(Card):
    """Counts the medals of the classics."""

    def choose(self, app: App) -> None:
        app.open.classics()

    def leads_to(self, game: str) -> bool:
        return game in CLASSICS

    def picture(self, app: App) -> str:
        return "arcade"

    def won(self, app: App, rewards: Rewards) -> Won:
        return _medals(app, rewards, [name for name in MARKS_BY_CHALLENGE if name in CLASSICS])


def _medals(app: App, rewards: Rewards, names: list[str]) -> Won:
    won = sum(map(rewards.medals, names))
    symbol = icon("gold" if app.host.has_pixels else "trophy")  # A terminal's medal is a letter.
    return Won(f"{won}/{len(MEDALS) * len(names)}", (symbol,))
