"""How the daily game is shown: the next medal, and a line to pass on."""

from dataclasses import replace
from functools import partial

from glsnake.match.daily import DAILY_MARKS, Daily
from glsnake.match.kinds.daily import DailyGame
from glsnake.match.match import Match
from glsnake.match.medals import Marks
from glsnake.screens.kinds.card import Card, Won
from glsnake.screens.kinds.look import KindLook, SnakeNames
from glsnake.screens.kinds.parts import Result
from glsnake.screens.launch import resume
from glsnake.screens.medals import medal_icons
from glsnake.screens.rewards import Rewards
from glsnake.ui.app import App
from glsnake.ui.panel import Block, Item, icon, text


class DailyCard(Card):
    """Names today's twists, and leads to the calendar."""

    def choose(self, app: App) -> None:
        app.open.calendar()

    def note(self, app: App) -> str:
        return self.about.format(twists=" + ".join(Daily(app.today()).twists))

    def picture(self, app: App) -> str:
        return " ".join(["daily", *Daily(app.today()).twists])

    def won(self, app: App, rewards: Rewards) -> Won:
        return Won(icons=medal_icons(DAILY_MARKS.won(rewards.apples(app.today()))))


class DailyLook(KindLook):
    """Medals are shown only while the run is unaided."""

    kind_name = DailyGame.name
    own_name = "daily"
    cards = (DailyCard("daily", "Today: {twists}.", place=3),)

    def __init__(self, match: Match, snake_names: SnakeNames) -> None:
        super().__init__(match, snake_names)
        self._daily = DailyGame(match.run).daily
        self._was_todays = False

    @property
    def marks(self) -> Marks | None:
        return None if self.match.run.marks else DAILY_MARKS

    def result_for_medals(self) -> int | None:
        return self.match.game.snake.apples

    def medals_among(self, rewards: Rewards) -> int:
        return DAILY_MARKS.won(rewards.apples(self._daily.day))

    def cost_of_aid(self) -> str:
        return "No medal"

    def opened(self, app: App) -> None:
        self._was_todays = self._daily.day == app.today()

    def before_the_first_tick(self, app: App) -> None:
        """Whoever asked for today's game still wants today's after midnight."""
        if self._was_todays and self._daily.day != app.today():
            resume(app, Daily(app.today()).new_run(), self.match.options)

    @property
    def _line(self) -> str:
        return self._daily.line(self.match.game.snake.apples)

    def game_ended(self, app: App) -> None:
        if self.marks:
            app.last_words = self._line

    def menu_rows(self, app: App, again: Item) -> list[Item]:
        days = Item("Other days", app.open.calendar, "The calendar.", icon=icon("calendar"))
        return [replace(again, text="Try again"), days]

    def story(self, result: Result) -> list[Block]:
        lines = [Item(self._line)] if self._is_worth_passing_on else []
        if result.rewards and (days := result.rewards.streak(result.today)) > 1:
            lines.append(Item(f"{days} days in a row", icon=icon("flame")))
        return [*super().story(result), text(*lines)]

    def figure(self) -> Item:
        return Item(str(self.match.game.snake.apples), icon=icon("apple"))

    def best_result(self, result: Result) -> str:
        return str(result.rewards.apples(self._daily.day) or "") if result.rewards else ""

    @property
    def _is_worth_passing_on(self) -> bool:
        return bool(self.marks and self.match.game.snake.apples)

    def own_buttons(self, app: App, rewards: Rewards | None) -> list[Item]:
        if not self._is_worth_passing_on:
            return []
        copy = partial(self._copy, app)
        return [Item("Copy", copy, "Your line, for a friend.", icon=icon("share"))]

    def _copy(self, app: App) -> None:
        from glsnake.screens.sharing import DAILY, copy_text, link  # Not needed to start up.

        is_todays = self._daily.day == app.today()
        copy_text(app, f"{self._line} {link(app, DAILY) if is_todays else ''}".strip())
