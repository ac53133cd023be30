"""A brawl is shown like a match in the arena."""

from glsnake.match.kinds.brawl import BrawlMatch
from glsnake.screens.kinds.arena import ArenaLook
from glsnake.screens.kinds.card import Card
from glsnake.ui.app import App


class BrawlCard(Card):
    """First asks who plays, and by which rules."""

    def choose(self, app: App) -> None:
        app.open.joining()

    def leads_to(self, game: str) -> bool:
        return game in ("brawl", "arena")


class BrawlLook(ArenaLook):
    """It also says when the field is about to close in."""

    kind_name = BrawlMatch.name
    cards = (BrawlCard("brawl", "A quick fight with friends or bots.", place=5, key="b"),)

    def news(self) -> str:
        rings = self.match.game.rings
        is_closing = rings and rings.warned and not self.match.game.outcome
        return super().news() or ("The field is closing in!" if is_closing else "")
