"""How a sprint is shown: a clock, and its times along the way."""

from functools import partial
from math import ceil

from glsnake.match.kinds.sprint import Sprint
from glsnake.match.match import Match
from glsnake.match.run import Run
from glsnake.match.splits import has_just_split, splits
from glsnake.records.entry import stopwatch
from glsnake.records.store import Store
from glsnake.screens.kinds.look import KindLook, SnakeNames
from glsnake.screens.kinds.parts import Bests, Result, goal_gauge, in_tenths
from glsnake.screens.medals import medal_deadline
from glsnake.ui.app import App
from glsnake.ui.panel import Block, Item, icon, labels
from glsnake.ui.status import counter
from glsnake.ui.view import Text

MOST_SPLITS_SHOWN = 5
MOST_TICKS_SPLIT = 10_000
"""A longer sprint would take too long to play again for its end card."""
MOST_TICKS_OF_THE_BEST = 100_000
"""The best run is played again for its splits too, while saves wait."""


class SprintLook(KindLook):
    """Times take the place of scores."""

    kind_name = Sprint.name
    own_name = "sprint"

    def __init__(self, match: Match, snake_names: SnakeNames) -> None:
        super().__init__(match, snake_names)
        self._best_splits: dict[int, float] | None = None
        self._behind_ms: float | None = None

    def result_for_medals(self) -> int | None:
        return self.match.run.time_ms if self.match.game.winner else None

    def progress(self) -> list[Text]:
        game = self.match.game
        parts = [counter("Time", "clock", stopwatch(round(game.elapsed)))]
        if game.rules.goal:
            parts.append(goal_gauge(game, "apple"))
        else:
            apples = counter("Apples", "apple", game.snake.apples, "accent")
            parts.append(apples._replace(share=len(game.snake) / len(game.grid.floor)))
        if self.marks and self.rewards_before:
            parts += medal_deadline(self.marks, self.medals_won, game.elapsed)
        return parts

    def best(self, bests: Bests) -> Text | None:
        return counter("Best", "trophy", stopwatch(bests.time_ms), "dim") if bests.time_ms else None

    def lead(self, ghost: Match | None) -> Text | None:
        """Against the best run, at the latest split."""
        if self._behind_ms is None or self.match.run.marks:
            return None
        seconds = f"{self._behind_ms / 1000:+.2f}"
        return Text(seconds, "danger" if round(self._behind_ms) > 0 else "accent", figure=seconds)

    def after_tick(self, app: App, table: str | None) -> None:
        game = self.match.game
        if not table:
            return
        if self._best_splits is None:
            self._best_splits = {}
            app.store.ask(partial(_splits_of_the_best, app.store, table), self._best_splits.update)
        if has_just_split(game) and game.snake.apples in self._best_splits:
            self._behind_ms = game.elapsed - self._best_splits[game.snake.apples]

    def story(self, result: Result) -> list[Block]:
        if self.match.run.ticks > MOST_TICKS_SPLIT:
            return super().story(result)
        shown = _evenly_spread(list(splits(self.match.run).items()))
        counts = [Item(str(apples), icon=icon("apple"), ink="dim") for apples, _ in shown]
        times = [Item(in_tenths(time_ms)) for _, time_ms in shown]
        return [*super().story(result), labels(*counts), labels(*times)]

    def title(self, result: Result) -> str:
        if self.match.game.winner and not (result.is_record or self.new_medal):
            return "Finished!"
        return super().title(result)

    def figure(self) -> Item:
        game, run = self.match.game, self.match.run
        if game.winner:
            return Item(stopwatch(run.time_ms or 0), icon=icon("clock"))
        eaten = f"{game.snake.apples}/{game.rules.goal}" if game.rules.goal else str(run.score)
        return Item(eaten, icon=icon("apple"))

    def best_result(self, result: Result) -> str:
        best = result.bests.time_ms
        return stopwatch(best) if best and not self.match.run.marks else ""

    def result_of(self, rival: Run) -> str:
        if Sprint(rival).ranks and rival.time_ms:
            return stopwatch(rival.time_ms)
        return super().result_of(rival)


def _splits_of_the_best(store: Store, table: str) -> dict[int, float]:
    run = store.best_run(table)
    return splits(run) if run and run.ticks <= MOST_TICKS_OF_THE_BEST else {}


def _evenly_spread(times: list[tuple[int, float]]) -> list[tuple[int, float]]:
    """A few of them, the last included."""
    if not times:
        return []
    stride = ceil(len(times) / MOST_SPLITS_SHOWN)
    first = (len(times) - 1) % stride
    return times[first::stride]
