"""The daily game's calendar: past medals, and any past day to play."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial

from glsnake.match.daily import MEDALS, Daily, medal
from glsnake.rules.twists import TWISTS
from glsnake.screens.choosing import play_daily
from glsnake.screens.rewards import NO_REWARDS, Rewards
from glsnake.ui.app import App
from glsnake.ui.menu import Content, Menu
from glsnake.ui.panel import Item, buttons, cards, icon, labels
from glsnake.words import counted

WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
WEEKS = 6
MOST_TWISTS = 3


class DailyCalendar(Menu):
    """Opens on today. Above the month are the selected day's twists, and below it their rules."""

    def __init__(self, app: App) -> None:
        self._today = self._day = app.today()
        self._rewards = NO_REWARDS
        super().__init__(app, "", self._list)
        self.selected = self._days.index(self._day)
        app.store.ask(partial(Rewards.read, app.store), self._fill)

    def advance(self) -> float | None:
        """At midnight, a selection that was on today moves on with it."""
        today = self.app.today()
        if today != self._today:
            if self._day == self._today:
                self._day = today
                if self.selected < len(self._days):
                    self.selected = self._days.index(today)
            self._today = today
            self.refresh()
        return None

    def moved(self) -> None:
        days = self._days
        if self.selected < len(days) and (day := days[self.selected]):
            self._day = day
            self.refresh()

    @property
    def _days(self) -> list[date | None]:
        """Always six weeks, so that the buttons keep their places."""
        month = self._day.month
        days = Calendar().itermonthdates(self._day.year, month)
        return [*(day if day.month == month else None for day in days), *[None] * 14][: 7 * WEEKS]

    def _fill(self, rewards: Rewards) -> None:
        self._rewards = rewards
        self.refresh()

    def _list(self) -> Content:
        day, streak = min(self._day, self._today), self._rewards.streak(self._today)
        self.panel = self.panel._replace(title=f"Daily: {self._day:%B %Y}")
        twists = [Item(name.capitalize(), icon=icon(name)) for name in Daily(day).twists]
        rules = [TWISTS[name].about for name in Daily(day).twists if self._day <= self._today]
        # Always as many lines, so that the calendar keeps its place.
        self.hint = "\n".join([*rules, *[""] * MOST_TWISTS][:MOST_TWISTS])
        run = Item(counted(streak, "day"), icon=icon("flame"), ink="accent" if streak else "dim")
        medals = (Item(str(apples), icon=icon(name)) for name, apples in MEDALS.items())
        latest = (day.year, day.month) == (self._today.year, self._today.month)
        return [
            labels(
                *twists if self._day <= self._today else [Item("A surprise", icon=icon("dice"))]
            ),
            labels(*(Item(name, ink="dim") for name in WEEKDAYS)),
            cards(*map(self._card, self._days), columns=7, lines=WEEKS),
            labels(*medals, run),
            buttons(
                Item("Earlier", partial(self._turn, -1), "The month before.", key="pageup"),
                Item(
                    f"Play {'today' if day == self._today else f'{day.day} {day:%b}'}",
                    partial(play_daily, self.app, day),
                    "The same game for everyone.",
                    icon=icon("play"),
                ),
                Item(
                    "Later",
                    None if latest else partial(self._turn, 1),
                    "The month after.",
                    ink="dim" if latest else "text",
                    key="pagedown",
                ),
            ),
        ]

    def _card(self, day: date | None) -> Item:
        if day is None:
            return Item()
        if day > self._today:
            return Item(str(day.day), note="Not yet.", ink="dim")
        apples, today = self._rewards.apples(day), day == self._today
        won = medal(apples)
        result = (
            f"your best is {apples} apples" if apples else f"{MEDALS['bronze']} apples win bronze"
        )
        return Item(
            str(day.day),
            partial(play_daily, self.app, day),
            f"{'Today' if today else f'{day.day} {day:%B}'}: {result}.",
            ink="accent" if today else "text",
            badges=(icon(won),) if won else (),
        )

    def _turn(self, side: int) -> None:
        first = self._day.replace(day=1)
        self._day = first - timedelta(1) if side < 0 else (first + timedelta(31)).replace(day=1)
        if self._day == self._today.replace(day=1):
            self._day = self._today
