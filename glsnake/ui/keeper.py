"""Sees to it that no game is lost: saves the run, files its score and writes ``--record``."""

from dataclasses import replace

from glsnake.errors import InputError
from glsnake.match.run import Run, new_id
from glsnake.records.replay import save
from glsnake.records.store import table_of
from glsnake.ui.app import App

SAVE_EVERY = 4.5
"""Seconds. With the time that a save takes, a kill costs at most five."""


class Keeper:
    def __init__(self, app: App, run: Run, trial: bool) -> None:
        self._app, self._run, self._trial = app, run, trial
        self._saved = self._state()
        self.due: float | None = None
        self._marks: set[str] | None = None
        self.is_record = False
        self._filed_score = run.score if run.ticks else None

    @property
    def best(self) -> int | None:
        """The best score in the table that this run would enter."""
        if self._trial or not self._app.now:  # The very first frame does not wait for the store.
            return None
        if self._marks != self._run.marks:
            self._marks, self._table = set(self._run.marks), table_of(self._run).key
        return self._app.store.best(self._table)

    def played(self) -> None:
        """Note a tick."""
        if self.due is None:
            self.due = self._app.now + SAVE_EVERY

    def save(self) -> None:
        self.due = None
        if self._trial or not self._run.ticks or self._saved == self._state():
            return
        self._saved = self._state()
        self._app.store.keep(self._run)

    def game_ended(self) -> None:
        run, rules = self._run, self._run.rules
        if run.game.winner and rules.stage and rules.level and "autopilot" not in run.marks:
            self._app.store.clear_level(rules.level.name)
        if run.finished:
            self.is_record = not (run.marks or self._trial) and run.score > (self.best or 0)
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

    def _file_score_so_far(self) -> None:
        if not self._trial:
            self._filed_score = self._run.score
            self._app.store.keep(replace(self._run, finished=True, id=new_id(), former_ids=()))

    def _state(self) -> tuple[object, ...]:
        run = self._run
        return run.id, len(run.games), run.ticks, run.finished

    def _write_replay(self) -> None:
        app = self._app
        # A game that was never started does not replace the one before it.
        if app.record and not self._trial and (self._run.ticks or not app.recorded):
            try:
                save(self._run, app.record)
                app.recorded, app.record_error = True, None
            except InputError as error:
                app.record_error = error
                app.notify(str(error))
