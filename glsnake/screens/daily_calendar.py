"""The daily game's calendar: past medals, and any past day to play."""

from calendar import Calendar
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from glsnake.match.daily import DAILY_MARKS, Daily
from glsnake.screens.choosing import play_daily
from glsnake.screens.medals import next_medal
from glsnake.screens.rewards import NO_REWARDS, Rewards
from glsnake.ui.app import App
from glsnake.ui.menu import Content, Menu
from glsnake.ui.panel import Item, buttons, cards, icon, labels
from glsnake.words import counted

WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
WEEKS = 6


class DailyCalendar(Menu):
    """Opens on today. Above the month are the selected day's twists, and the streak."""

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
        days: list[date | None] = []
        for day in Calendar().itermonthdates(self._day.year, self._day.month):
            days.append(day if day.month == self._day.month else None)
        return days + [None] * (len(WEEKDAYS) * WEEKS - len(days))

    def _fill(self, rewards: Rewards) -> None:
        self._rewards = rewards
        self.refresh()

    def _list(self) -> Content:
        self.panel = self.panel._replace(title=f"Daily: {self._day:%B %Y}")
        is_secret = self._day > self._today
        names = () if is_secret else Daily(self._day).twists
        twists = [Item(name.capitalize(), icon=icon(name)) for name in names]
        if is_secret:
            twists = [Item("A surprise", icon=icon("dice"))]
        if days := self._rewards.streak(self._today):
            twists.append(Item(counted(days, "day"), icon=icon("flame"), ink="accent"))
        return [
            labels(*twists),
            labels(*(Item(name, ink="dim") for name in WEEKDAYS)),
            cards(*map(self._card, self._days), columns=len(WEEKDAYS), lines=WEEKS),
            buttons(*self._buttons()),
        ]

    def _buttons(self) -> list[Item]:
        day = min(self._day, self._today)
        words = "Play today" if day == self._today else f"Play {day.day} {day:%b}"
        play = partial(play_daily, self.app, day)
        later = Item("Later", partial(self._turn, 1), "The month after.", key="pagedown")
        if (day.year, day.month) == (self._today.year, self._today.month):
            later = replace(later, choose=None, ink="dim")
        return [
            Item("Earlier", partial(self._turn, -1), "The month before.", key="pageup"),
            Item(words, play, "The same game for everyone.", icon=icon("play")),
            later,
        ]

    def _card(self, day: date | None) -> Item:
        if day is None:
            return Item()
        if day > self._today:
            return Item(str(day.day), note="Not yet.", ink="dim")
        apples = self._rewards.apples(day)
        name = "Today" if day == self._today else f"{day.day} {day:%B}"
        if apples:
            coming = next_medal(DAILY_MARKS, DAILY_MARKS.won(apples))
            note = f"{name}: {counted(apples, 'apple')}. {coming}".strip()
        else:
            note = f"{name}: {DAILY_MARKS.bronze} apples win bronze."
        won = DAILY_MARKS.medal(apples)
        return Item(
            str(day.day),
            partial(play_daily, self.app, day),
            note,
            ink="accent" if day == self._today else "text",
            badges=(icon(won),) if won else (),
        )

    def _turn(self, side: int) -> None:
        """To the last day of the month before, or to the first of the next, or else to today."""
        first = self._day.replace(day=1)
        if side < 0:
            self._day = first - timedelta(1)
        else:
            self._day = (first + timedelta(31)).replace(day=1)
        if self._day == self._today.replace(day=1):
            self._day = self._today
