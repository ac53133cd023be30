"""How a kind of game is shown: its cards at home, its status bar, its hints and its end card."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from glsnake.field.painter import Painter
from glsnake.match.match import Match
from glsnake.match.run import Run
from glsnake.screens.causes import how_it_ended
from glsnake.screens.kinds.card import Card, TwistsCard
from glsnake.screens.kinds.parts import Bests, Result, big_number, goal_gauge, timers
from glsnake.screens.rewards import Rewards
from glsnake.sound.cues import Cue
from glsnake.ui.app import App
from glsnake.ui.panel import Block, Item, heading, icon, labels, text
from glsnake.ui.status import counter
from glsnake.ui.view import Text

SnakeNames = Callable[[], Mapping[str, str]]
"""Gives what the snake of each ink is called just now. It changes with the theme."""


class KindLook:
    """Free play. Every other look overrides what it shows differently."""

    kind_name: ClassVar[str] = "free"
    own_name: ClassVar[str] = ""
    """What its games are called, in lower case, if not after their mode."""
    cards: ClassVar[tuple[Card, ...]] = (
        Card("meadow", "A small, quick lawn. Start here.", place=1),
        TwistsCard("twists", "Twelve rules to bend, in any mix.", place=5),
        Card("classic", "A wide field, where apples pile up.", place=1, is_classic=True),
        Card("retro", "One apple at a time, and quick.", place=3, is_classic=True),
        Card("burrow", "Huge, wraps sideways, apples count 2.", place=4, is_classic=True),
        Card("arcade", "Ever faster, with bonuses and poison.", place=5, is_classic=True),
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
        """For a kind that earns stars or medals: as they stood before the game that has ended."""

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
        return (self.own_name or self.match.game.rules.mode).capitalize()

    def progress(self) -> list[Text]:
        score = counter("Score", "apple", self.match.score)
        game = self.match.game
        return [score, goal_gauge(game, "flag")] if game.rules.goal else [score]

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
        return "Practice" if "practice" in self.match.record.marks else "Ranked apart"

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

    def after_tick(self, app: App, painter: Painter, table: str | None) -> None:
        """`table` is the key of the run's score table, if it has one."""

    def game_ended(self, app: App) -> None:
        """A game has ended, and is about to be saved."""

    def note_rewards(self, app: App) -> None:
        """Ask the store for `rewards_before`."""

        def note(rewards: Rewards) -> None:
            self.rewards_before = rewards

        app.store.ask(lambda: Rewards.read(app.store), note)

    def open_setup(self, app: App) -> None:
        """Open the screen that sets up another game of this kind."""
        rules = self.match.game.rules
        was_picked = rules.twists and app.state.game == "twists"
        app.open.setup("twists" if was_picked else rules.mode)

    # The end card.

    def story(self, result: Result) -> list[Block]:
        """What happened."""
        game, marks = self.match.game, self.match.run.marks
        lines = [Item(how_it_ended(game))]
        if marks:
            lines.append(Item(f"{min(marks).capitalize()} game, ranked apart", ink="dim"))
        ghosts = []
        if result.rival:
            ghosts.append(Item(f"Ghost {self.result_of(result.rival)}", icon=icon("ghost")))
        return [heading(self.title(result)), self.figure(result), text(*lines), labels(*ghosts)]

    def title(self, result: Result) -> str:
        has_won = self.match.game.winner is not None
        if self.match.options.one_game:
            return "Level clear!" if has_won else "Crashed"
        if result.is_record:
            return "A new record!"
        return "You win!" if has_won else "Game over"

    def figure(self, result: Result) -> Block:
        best = str(result.bests.score or "")
        return big_number(str(self.match.run.score), "apple", result.is_record, best)

    def result_of(self, rival: Run) -> str:
        return str(rival.score)

    @property
    def earns_rewards(self) -> bool:
        """Whether it can win stars or medals."""
        return False

    def cheer(self, app: App, rewards: Rewards) -> None:
        """The game that has ended has won something."""

    def first_button(self, app: App, go_on: Callable[[], None], rewards: Rewards | None) -> Item:
        if not self.match.run.finished:
            return Item(
                "Go on", go_on, app.hint("{enter}: on to the next game."), icon=icon("play")
            )
        note = "{enter}: again."
        if not self.match.options.one_game:
            note += f" This was seed {self.match.run.seed}."
        return Item("Again", go_on, app.hint(note), icon=icon("again"))

    def own_buttons(self, app: App) -> list[Item]:
        return []

    @property
    def offers_race(self) -> bool:
        return self.match.can_be_raced

    def last_button(self, app: App) -> Item:
        return Item("Games", app.open.home, "More ways to play.", icon=icon("home"))
