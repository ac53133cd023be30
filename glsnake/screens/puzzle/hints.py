"""Hints for the puzzle on screen. It is explored once, in the background, from when it opens."""

from glsnake.match.match import Match
from glsnake.rules.game import Game
from glsnake.rules.geometry import Direction
from glsnake.solver.routes import Routes, explore
from glsnake.ui.app import App
from glsnake.work import Job


class Hints:
    """Until it `is_ready`, it knows only what the puzzle's file says."""

    def __init__(self, app: App, match: Match) -> None:
        self._match = match
        rules = match.run.rules
        assert rules.puzzle
        self.par = rules.puzzle.par
        self._routes: Routes | None = None
        self._job = app.jobs.start(explore(Game(rules, 0)), self._explored)

    def close(self) -> None:
        self._job.cancel()
        self._routes = None

    def _explored(self, job: Job[Routes]) -> None:
        self._routes = job.result()
        self.par = self._routes.distance(self._match.record.replay(0))

    @property
    def is_ready(self) -> bool:
        return self._routes is not None

    @property
    def knows_every_way(self) -> bool:
        return self._routes is not None and self._routes.is_complete

    def next_move(self) -> Direction | None:
        return self._routes.next_move(self._match.game) if self._routes else None

    def last_tick_with_a_way(self) -> int:
        """Of the moves made so far, the most that can stay."""
        record = self._match.record
        game, last = record.replay(0), 0
        for tick in range(record.ticks):
            game.step(*record.turns_at(tick))
            if self._routes and self._routes.distance(game) is not None:
                last = game.tick
        return last
