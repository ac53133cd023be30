"""How a kind of game is shown: its cards at home, its status bar, its hints and its end card."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import ClassVar

from glsnake.match.match import Match
from glsnake.match.medals import MEDALS, Marks, challenge_of
from glsnake.match.run import Run
from glsnake.screens.causes import how_it_ended
from glsnake.screens.kinds.card import CLASSICS, Card, ClassicsCard, MeadowCard
from glsnake.screens.kinds.parts import Bests, Result, goal_gauge, timers
from glsnake.screens.medals import medal_gauge, medal_icons, next_medal
from glsnake.screens.rewards import NO_REWARDS, Rewards
from glsnake.sound.cues import Cue
from glsnake.ui.app import App
from glsnake.ui.panel import Block, Item, heading, icon, text
from glsnake.ui.status import counter
from glsnake.ui.view import Text, clip

WORTH_A_REPLAY = 5
"""The least score."""
SnakeNames = Callable[[], Mapping[str, str]]
"""Gives what the snake of each ink is called just now. It changes with the theme."""


class KindLook:
    """Free play. Every other look overrides what it shows differently."""

    kind_name: ClassVar[str] = "free"
    own_name: ClassVar[str] = ""
    """What its games are called, in lower case, if not after their mode."""
    cards: ClassVar[tuple[Card, ...]] = (
        MeadowCard("meadow", "A quick lawn, with twists and sprints.", place=1),
        ClassicsCard("classics", "Five ways that Snake has always been.", place=6),
    )
    win_cue: ClassVar[Cue] = Cue.LEVEL
    """For a game that is won while its run goes on."""
    review_ms: ClassVar[int] = 0
    """How much of a game that ends in a crash is shown again, slowly."""
    seconds_between_games: ClassVar[float | None] = None
    """How long a result stays up, if the run's next game follows by itself."""

    def __init__(self, match: Match, snake_names: SnakeNames) -> None:
        self.match, self.snake_names = match, snake_names
        self.rewards_before: Rewards | None = None
        """For a kind that earns stars or medals: as they stood before this game."""
        self._challenge = None if match.options.one_game else challenge_of(match.run)

    # Medals.

    @property
    def marks(self) -> Marks | None:
        """What each medal takes, while this run can win any."""
        return self._challenge.marks if self._challenge and not self.match.run.marks else None

    @property
    def earns_rewards(self) -> bool:
        """Whether it can win stars or medals."""
        return self.marks is not None

    def result_for_medals(self) -> int | None:
        return self.match.score

    def medals_among(self, rewards: Rewards) -> int:
        return rewards.medals(self._challenge.id) if self._challenge else 0

    @property
    def medals_won(self) -> int:
        """In this game or an earlier one."""
        now = self.marks.won(self.result_for_medals()) if self.marks else 0
        return max(now, self.medals_among(self.rewards_before or NO_REWARDS))

    @property
    def new_medal(self) -> str | None:
        """The best that this game has won, if no earlier game had."""
        if self.rewards_before and self.medals_won > self.medals_among(self.rewards_before):
            return MEDALS[self.medals_won - 1]
        return None

    # The status bar.

    def status(
        self, lead: Text | None = None, best: Text | None = None, name: str = ""
    ) -> list[Text]:
        """The most important first. A name takes the place of the game's own."""
        game = self.match.game
        length = Text(f"Length {len(game.snake)}", "dim", figure="")
        parts = [*self.progress(), *timers(game), lead, length, best]
        if self.match.record.marks:
            parts.append(Text(self.cost_of_aid(), "dim", aside=True))
        if twists := game.rules.twists:
            parts.append(Text("+".join(twists), "dim", tuple(map(icon, twists)), "", aside=True))
        parts.append(Text("", "dim", aside=True, caption=name or self.name()))
        return [part for part in parts if part]

    def name(self) -> str:
        rules = self.match.game.rules
        if rules.level and not self.match.kind.has_rivals:
            return clip(rules.level.name, 20)
        return (self.own_name or rules.mode).capitalize()

    def progress(self) -> list[Text]:
        score = counter("Score", "apple", self.match.score)
        if self.match.game.rules.goal:
            return [score, goal_gauge(self.match.game, "flag")]
        if self.marks and self.rewards_before:
            return [score, medal_gauge(self.marks, self.medals_won, self.result_for_medals() or 0)]
        return [score]

    def best(self, bests: Bests) -> Text | None:
        if not bests.score:
            return None
        if self.match.score > bests.score:
            return counter("Best", "trophy", self.match.score, "accent")
        return counter("Best", "trophy", bests.score, "dim")

    def lead(self, ghost: Match | None) -> Text | None:
        """How far the player is ahead."""
        if ghost is None:
            return None
        return counter("Lead", "ghost", f"{self.match.score - ghost.score:+}", "accent")

    def cost_of_aid(self) -> str:
        """What a game will not earn, having had a rewind, steps or the autopilot."""
        return "No medal" if self._challenge else "No record"

    # The hint below the field. An empty one leaves the usual.

    def hint_to_start(self) -> str:
        return ""

    def hint_in_countdown(self) -> str:
        return ""

    def hint_in_play(self) -> str:
        return ""

    def news(self) -> str:
        """What has just happened, or is about to. It goes before any hint, and stands out."""
        return ""

    def why_people_are_out(self) -> str:
        return "You are out"

    # While it is played on screen.

    def opened(self, app: App) -> None:
        """The run has come on screen."""

    def before_the_first_tick(self, app: App) -> None:
        """Called again and again, for as long as the run waits to begin."""

    def after_tick(self, app: App, table: str | None) -> None:
        """`table` is the key of the run's score table, if it has one."""

    def game_ended(self, app: App) -> None:
        """A game has ended, and is about to be saved."""

    def menu_rows(self, app: App, again: Item) -> list[Item]:
        """What the pause menu offers for this kind of game, given its usual row for a new one."""
        mode = self.match.game.rules.mode
        if mode in CLASSICS:
            set_up = partial(app.open.setup, mode)
            return [again, Item("Size and speed", set_up, "For a new game.", icon=icon("bolt"))]
        note = "And the meadow's size and speed."
        return [again, Item("Twists and sprints", app.open.meadow, note, icon=icon("dice"))]

    # The end card.

    def story(self, result: Result) -> list[Block]:
        """What happened, and what is next to win."""
        lines = [Item(how_it_ended(self.match.game))]
        if result.rival:
            lines.append(Item(f"Ghost {self.result_of(result.rival)}", icon=icon("ghost")))
        best, figure = self.best_result(result), self.figure()
        if best and best != figure.text:
            lines.append(Item(f"Your best is {best}.", ink="dim"))
        if self.marks:
            figure = replace(figure, badges=medal_icons(self.medals_won))
            if words := next_medal(self.marks, self.medals_won):
                lines.append(Item(words, ink="accent"))
        if self.new_medal or result.is_record:
            figure = replace(figure, ink="accent")
        return [heading(self.title(result)), Block("number", (figure,)), text(*lines)]

    def title(self, result: Result) -> str:
        has_won = self.match.game.winner is not None
        if self.match.options.one_game:
            return "Level clear!" if has_won else "Crashed"
        if self.new_medal:
            return f"{self.new_medal.capitalize()} medal!"
        if result.is_record:
            return "A new record!"
        return "You win!" if has_won else "Game over"

    def figure(self) -> Item:
        return Item(str(self.match.run.score), icon=icon("apple"))

    def best_result(self, result: Result) -> str:
        return "" if self.match.run.marks else str(result.bests.score or "")

    def result_of(self, rival: Run) -> str:
        return str(rival.score)

    def cheer(self, app: App, rewards: Rewards) -> None:
        """The game that has ended has won something."""

    def first_button(self, app: App, go_on: Callable[[], None], rewards: Rewards | None) -> Item:
        if not self.match.run.finished:
            return Item(
                "Go on", go_on, app.hint("{enter}: on to the next game."), icon=icon("play")
            )
        return Item("Again", go_on, app.hint("{enter}: again."), icon=icon("again"))

    def own_buttons(self, app: App, rewards: Rewards | None) -> list[Item]:
        return []

    @property
    def is_worth_a_replay(self) -> bool:
        match = self.match
        return bool(match.game.winner) or (match.run.finished and match.run.score >= WORTH_A_REPLAY)

    def last_button(self, app: App) -> Item:
        return Item("Games", app.open.home, "More ways to play.", icon=icon("home"))
