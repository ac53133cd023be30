"""How a run stands against the best of its table."""

from glsnake.match.match import Match
from glsnake.match.splits import has_just_split, splits
from glsnake.records.entry import stopwatch
from glsnake.screens.keeper import Keeper
from glsnake.screens.status import counter
from glsnake.ui.app import App
from glsnake.ui.view import Text

MOST_TICKS = 100_000
"""Of a best run that is played again for its splits, while saves wait."""


class Pace:
    """Gives the status its best score or time, and a sprint's latest split."""

    def __init__(self, app: App, match: Match, keeper: Keeper) -> None:
        self._app, self._match, self._keeper = app, match, keeper
        self._splits: dict[int, float] | None = None
        self._lag: float | None = None

    @property
    def best(self) -> Text | None:
        match = self._match
        if match.game.rules.sprint:
            time = self._keeper.best_time
            return counter("Best", "trophy", stopwatch(time), "dim") if time else None
        best, score = self._keeper.best, match.score
        ink = "accent" if score > (best or 0) else "dim"
        return counter("Best", "trophy", max(best, score), ink) if best else None

    @property
    def split(self) -> Text | None:
        if self._lag is None or self._match.run.marks:
            return None
        seconds = f"{self._lag / 1000:+.2f}"
        return Text(seconds, "danger" if round(self._lag) > 0 else "accent", figure=seconds)

    def after_step(self) -> None:
        game, table = self._match.game, self._keeper.table
        if not game.rules.sprint or not table:
            return
        if self._splits is None:
            self._splits = {}
            self._app.store.ask(lambda: self._read(table), self._splits.update)
        if has_just_split(game) and game.snake.apples in self._splits:
            self._lag = game.elapsed - self._splits[game.snake.apples]

    def _read(self, table: str) -> dict[int, float]:
        run = self._app.store.best_run(table)
        return splits(run) if run and run.ticks <= MOST_TICKS else {}
