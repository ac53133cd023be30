"""How the daily game is shown: the next medal, and a line to pass on."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from glsnake.field.painter import Painter
from glsnake.match.daily import DAILY_MARKS, Daily
from glsnake.match.kinds.daily import DailyGame
from glsnake.match.match import Match
from glsnake.match.medals import MEDALS
from glsnake.match.splits import has_just_split
from glsnake.screens.causes import how_it_ended
from glsnake.screens.kinds.card import Best, Card
from glsnake.screens.kinds.look import KindLook, SnakeNames
from glsnake.screens.kinds.parts import Result, big_number
from glsnake.screens.launch import resume
from glsnake.screens.rewards import Rewards
from glsnake.sound.cues import Cue
from glsnake.ui.app import App
from glsnake.ui.panel import Block, Item, heading, icon, labels, text
from glsnake.ui.view import Text


class DailyCard(Card):
    """Names today's twists, and leads to the calendar."""

    def choose(self, app: App) -> None:
        app.open.calendar()

    def note(self, app: App) -> str:
        return self.about.format(twists=" + ".join(Daily(app.today()).twists))

    def best(self, app: App, rewards: Rewards, results: Mapping[str, str]) -> Best:
        apples = rewards.apples(app.today())
        return Best(str(apples), DAILY_MARKS.medal(apples) or "apple") if apples else Best()


class DailyLook(KindLook):
    """Medals are shown only while the run is unaided."""

    kind_name = DailyGame.name
    own_name = "daily"
    cards = (DailyCard("daily", "Today: {twists}.", place=3),)

    def __init__(self, match: Match, snake_names: SnakeNames) -> None:
        super().__init__(match, snake_names)
        self._daily = DailyGame(match.run).daily
        self._was_todays = False

    def progress(self) -> list[Text]:
        if self.match.run.marks:
            return super().progress()
        apples = self.match.game.snake.apples
        coming = _next_medal(apples)
        name = coming or "gold"
        figure = f"{apples}/{DAILY_MARKS.by_medal[name]}" if coming else ""
        words = f"{name.capitalize()} {figure}".strip()
        gauge = Text(words, "accent", (icon(name),), figure, apples / DAILY_MARKS.by_medal[name])
        return [*super().progress(), gauge]

    def cost_of_aid(self) -> str:
        return "No medal"

    def opened(self, app: App) -> None:
        """Its medals are saved while it is played, so its end would be too late to look."""
        self.note_rewards(app)
        self._was_todays = self._daily.day == app.today()

    def before_the_first_tick(self, app: App) -> None:
        """Whoever asked for today's game still wants today's after midnight."""
        if self._was_todays and self._daily.day != app.today():
            resume(app, Daily(app.today()).new_run(), self.match.options)

    def after_tick(self, app: App, painter: Painter, table: str | None) -> None:
        game = self.match.game
        won = DAILY_MARKS.medal(game.snake.apples)
        is_new = won and DAILY_MARKS.by_medal[won] == game.snake.apples and has_just_split(game)
        if won and is_new and not self.match.run.marks:
            app.sounds.cue(Cue(won))
            painter.feedback.award(app.now, won)

    def game_ended(self, app: App) -> None:
        if not self.match.run.marks:
            app.last_words = self._daily.line(self.match.game.snake.apples)

    def story(self, result: Result) -> list[Block]:
        apples, is_aided = self.match.game.snake.apples, bool(self.match.run.marks)
        won = None if is_aided else DAILY_MARKS.medal(apples)
        best = str(result.rewards.apples(self._daily.day) or "") if result.rewards else ""
        figure = big_number(str(apples), won or "apple", bool(won), best)
        cause, facts = text(how_it_ended(self.match.game)), labels(*self._facts(result))
        line = f"To share: {self._daily.line(apples)}"
        if won:
            share = text(Item(line, ink="accent"))
            return [heading(f"{won.capitalize()} medal!"), figure, share, cause, facts]
        share = text(Item("Only unaided games win medals." if is_aided else line, ink="dim"))
        return [heading("Game over"), figure, cause, facts, share]

    @property
    def earns_rewards(self) -> bool:
        return True

    def first_button(self, app: App, go_on: Callable[[], None], rewards: Rewards | None) -> Item:
        again = super().first_button(app, go_on, rewards)
        if app.last_words:
            return replace(again, note=app.hint("{enter}: again. Quitting prints the line."))
        return again

    def _facts(self, result: Result) -> list[Item]:
        facts = []
        if name := _next_medal(self.match.game.snake.apples):
            facts.append(
                Item(f"{name.capitalize()} at {DAILY_MARKS.by_medal[name]}", icon=icon(name))
            )
        if result.rewards and (days := result.rewards.streak(result.today)):
            facts.append(Item(f"Streak {days}", icon=icon("flame")))
        return facts


def _next_medal(apples: int) -> str | None:
    return next(iter(MEDALS[DAILY_MARKS.won(apples) :]), None)
