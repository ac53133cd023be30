"""Sees to it that no game is lost: saves the run, files its score and writes ``--record``."""

from contextlib import suppress

from glsnake.errors import InputError
from glsnake.match.run import Run
from glsnake.records.replay import save
from glsnake.records.tables import table_of
from glsnake.ui.app import App

SAVE_EVERY = 4.5
"""Seconds. With the time that a save takes, a kill costs at most five."""
TRIVIAL = 4


class Keeper:
    """Looks after one run. Nothing of a trial is kept."""

    def __init__(self, app: App, run: Run, trial: bool) -> None:
        self._app, self._run, self._trial = app, run, trial
        self._saved = self._unplayed = self._state()
        self.due: float | None = None
        self._marks: frozenset[str] | None = None
        self.is_record = False
        self._was_resumed = run.ticks > 0
        self._filed_score = run.score if run.ticks else None

    @property
    def table(self) -> str | None:
        """The key of the table that this run would enter. The very first frame has none."""
        if self._trial or not self._app.now:
            return None
        if self._marks != self._run.marks:
            self._marks, self._table = self._run.marks, table_of(self._run).key
        return self._table

    @property
    def best(self) -> int | None:
        return self._app.store.best(table) if (table := self.table) else None

    @property
    def best_time(self) -> int | None:
        """In milliseconds, for a sprint."""
        return self._app.store.best_time(table) if (table := self.table) else None

    @property
    def is_false_start(self) -> bool:
        """Whether starting again drops it: a sprint, unless it was once left to be resumed."""
        return self._run.rules.sprint and not self._was_resumed

    def played(self) -> None:
        """Note a tick."""
        if self.due is None:
            self.due = self._app.now + SAVE_EVERY

    def save(self) -> None:
        self.due = None
        # Rewound to its first tick, it must still replace what was saved of it.
        has_begun = self._run.ticks or self._run.former_ids
        if self._trial or not has_begun or self._saved == self._state():
            return
        self._saved = self._state()
        self._app.store.keep(self._run)

    def game_ended(self) -> None:
        run = self._run
        if run.finished:
            self.is_record = not (run.marks or self._trial) and self._beats_the_best()
            self._write_replay()
        self.save()

    def leave_ranking(self) -> None:
        """Call before the run gets a mark: what was scored without help still ranks."""
        run = self._run
        if not run.marks and run.ticks and not run.finished and not run.rules.rounds:
            self._file_score_so_far()

    def close(self) -> None:
        run = self._run
        # A game with no end scores when it is left, and can still be continued.
        if run.rules.harmless and run.ticks and run.score != self._filed_score:
            self._file_score_so_far()
        self.save()
        self._write_replay()

    def abandon(self) -> None:
        """Keep nothing of an unfinished run, not even what was saved along the way."""
        if self._trial or self._run.finished:
            return
        if self._saved != self._unplayed:
            self._app.store.discard(self._run)
        self._saved = self._state()

    def _beats_the_best(self) -> bool:
        """A first result is no record, and nor is a trivial one."""
        run, best, best_time = self._run, self.best, self.best_time
        if not run.rules.sprint:
            return bool(best and run.score > max(best, TRIVIAL))
        return bool(run.game.winner and best_time and (run.time_ms or 0) < best_time)

    def _file_score_so_far(self) -> None:
        if not self._trial:
            self._filed_score = self._run.score
            self._app.store.keep(self._run, so_far=True)

    def _state(self) -> tuple[object, ...]:
        run = self._run
        return run.id, len(run.games), run.ticks, run.finished

    def _write_replay(self) -> None:
        app = self._app
        if not app.record or self._trial:
            return
        # A game that was never started replaces no replay.
        with suppress(OSError):
            if not self._run.ticks and app.record.stat().st_size:
                return
        try:
            save(self._run, app.record)
            app.record_error = None
        except InputError as error:
            app.record_error = error
            app.notify(str(error))
