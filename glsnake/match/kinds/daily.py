"""The daily game, as a kind. match/daily.py has what each date deals."""

from collections.abc import Sequence
from datetime import date

from glsnake.match.achievements import Achievement, DayPlayed, Tally
from glsnake.match.daily import BEGAN, Daily
from glsnake.match.kinds.kind import Kind
from glsnake.match.options import Options
from glsnake.match.run import Run


class DailyGame(Kind):
    """One date's game, for a medal. Only an unaided run can win one."""

    name = "daily"
    is_contest = True

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        daily = Daily.of(run)
        assert daily
        self.daily = daily

    @classmethod
    def claims(cls, run: Run) -> bool:
        return Daily.of(run) is not None

    def begin(self, today: date) -> None:
        self.run.options[BEGAN] = str(today)

    def new_run(self, options: Options) -> Run:
        return self.daily.new_run()

    def achievements(self, tallies: Sequence[Tally], saved_on: date) -> list[Achievement]:
        if self.run.marks:
            return []
        day = self.daily.day
        began = self.run.options.get(BEGAN, str(saved_on))
        return [DayPlayed(day, tallies[0].apples, on_the_day=began == str(day))]
