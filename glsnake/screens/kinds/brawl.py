"""A brawl is shown like a match in the arena."""

from glsnake.match.kinds.brawl import BrawlMatch
from glsnake.match.medals import BRAWL, BRAWL_RESULTS, MEDALS
from glsnake.screens.kinds.arena import ArenaLook
from glsnake.screens.kinds.card import Card, Won
from glsnake.screens.kinds.parts import Result
from glsnake.screens.medals import medal_icons
from glsnake.screens.rewards import Rewards
from glsnake.ui.app import App
from glsnake.ui.panel import Block, Item, heading, text

SKILLS = tuple(BRAWL_RESULTS)
"""In the order of their medals."""


class BrawlCard(Card):
    """First asks who plays, and by which rules."""

    def choose(self, app: App) -> None:
        app.open.joining()

    def leads_to(self, game: str) -> bool:
        return game in ("brawl", "arena")

    def won(self, app: App, rewards: Rewards) -> Won:
        return Won(icons=medal_icons(rewards.medals(BRAWL)))


class BrawlLook(ArenaLook):
    """It also has medals, and says when the field is about to close in."""

    kind_name = BrawlMatch.name
    cards = (BrawlCard("brawl", "A quick fight with friends or bots.", place=5, key="b"),)

    def result_for_medals(self) -> int | None:
        brawl = BrawlMatch(self.match.run)
        return BRAWL_RESULTS.get(brawl.skill) if brawl.is_won else None

    @property
    def _at_stake(self) -> int:
        """The medals that winning this match is worth."""
        return BRAWL_RESULTS[BrawlMatch(self.match.run).skill]

    def hint_in_countdown(self) -> str:
        if self.marks and self.rewards_before and self._at_stake > self.medals_won:
            rounds, medal = self.match.game.rules.rounds, MEDALS[self._at_stake - 1]
            return f"You are {self._names[0]}. Win {rounds} rounds for {medal}"
        return super().hint_in_countdown()

    def story(self, result: Result) -> list[Block]:
        if not (self.marks and self.match.run.finished):
            return super().story(result)
        won, words = self.medals_won, "Every medal is won."
        if won < self._at_stake:
            words = f"Beat these bots for {MEDALS[self._at_stake - 1]}."
        elif won < len(MEDALS):
            words = f"Next: beat {SKILLS[won]} bots."
        medals = Item(words, ink="accent", badges=medal_icons(won))
        return [heading(self.title(result)), text(medals), self._standings()]

    def title(self, result: Result) -> str:
        return f"{self.new_medal.capitalize()} medal!" if self.new_medal else super().title(result)

    def news(self) -> str:
        rings = self.match.game.rings
        is_closing = rings and rings.warned and not self.match.game.outcome
        return super().news() or ("The field is closing in!" if is_closing else "")
