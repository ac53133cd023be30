"""The daily game. Its date alone decides it, so it is the same for everyone, with no network."""

from collections.abc import Container
from datetime import date, timedelta
from functools import cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from glsnake.match.medals import Marks
from glsnake.match.run import Run
from glsnake.rules.rules import Rules
from glsnake.words import counted

DAILY_MARKS = Marks(10, 20, 30)
"""In apples."""
NOTE = "daily"
"""The option under which a daily game's run keeps its date."""
BEGAN = "began"
"""The option under which it keeps the date of its first tick, which decides the streak."""

# Listed here, and not taken from the table, so that a thirteenth twist changes no past day.
_TWISTS = "crates dark dizzy flip gaps keys mines mirror statues walls warp wings".split()  # noqa: SIM905


class Daily(NamedTuple):
    """One day's game."""

    day: date

    @classmethod
    def of(cls, run: Run) -> "Daily | None":
        """The day whose game this run is, if it is one."""
        try:
            return cls(date.fromisoformat(str(run.options[NOTE])))
        except (KeyError, ValueError):
            return None

    @property
    def seed(self) -> int:
        return int(Random(f"daily {self.day}").random() * 1_000_000)

    @property
    def twists(self) -> tuple[str, ...]:
        return _rota()[self.day.toordinal() % len(_rota())]

    @property
    def rules(self) -> Rules:
        return Rules.preset("meadow", twists=self.twists)

    def new_run(self) -> Run:
        run = Run.begin(self.rules, self.seed)
        run.options[NOTE] = str(self.day)
        return run

    def line(self, apples: int) -> str:
        """A result as plain text, to pass on."""
        result = counted(apples, "apple")
        if won := DAILY_MARKS.medal(apples):
            result += f", {won}"
        return f"glsnake daily {self.day} ({' + '.join(self.twists)}): {result}"


def streak(won_on_the_day: Container[str], today: date) -> int:
    """Days in a row among these, written YYYY-MM-DD. Today does not break it until it is over."""
    last = today if str(today) in won_on_the_day else today - timedelta(1)
    days = 0
    while str(last - timedelta(days)) in won_on_the_day:
        days += 1
    return days


@cache
def _rota() -> list[tuple[str, ...]]:
    """Every two and every three twists once, giving each twist three days of rest if it can."""
    chance = Random("daily rota 0").random
    waiting = sorted([*combinations(_TWISTS, 2), *combinations(_TWISTS, 3)], key=lambda _: chance())
    rota = [waiting.pop()]
    while waiting:
        rota.append(_most_rested(waiting, rota))
        waiting.remove(rota[-1])
    return rota


def _most_rested(waiting: list[tuple[str, ...]], rota: list[tuple[str, ...]]) -> tuple[str, ...]:
    """The first with no twist of the last three days, or failing that of the last two, or one."""
    for days in (3, 2, 1):
        recent = {twist for twists in rota[-days:] for twist in twists}
        for twists in waiting:
            if recent.isdisjoint(twists):
                return twists
    return waiting[0]
