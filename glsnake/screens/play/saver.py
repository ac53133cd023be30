"""Sees to it that no game is lost: saves the run, files its score and writes ``--record``."""

from contextlib import suppress

from glsnake.errors import InputError
from glsnake.match.match import Match
from glsnake.records.replay import save
from glsnake.records.tables import table_of
from glsnake.screens.kinds.parts import Bests
from glsnake.ui.app import App

SAVE_EVERY = 4.5
"""Seconds. With the time that a save takes, a kill costs at most five."""
AHEAD = 0.3
"""A save that is due so soon follows a tick at once: with no threads, it would hold up the next."""


class Saver:
    """Looks after one run. Nothing of the editor's trial is kept."""

    def __init__(self, app: App, match: Match) -> None:
        self._app, self._run, self._kind = app, match.run, match.kind
        self._is_trial = match.options.one_game
        self._was_resumed = match.run.ticks > 0
        self._saved = self._unplayed = self._progress()
        self._filed_score = match.run.score if self._was_resumed else None
        self._scores_when_left = match.kind.scores_when_left
        self._tables: dict[frozenset[str], str] = {}
        self._due: float | None = None
        """When what has changed since the last save must be saved."""
        self.is_record = False

    @property
    def table(self) -> str | None:
        """The key of the table that this run would enter. The very first frame has none."""
        if self._is_trial or not self._app.now:
            return None
        marks = self._run.marks
        if marks not in self._tables:
            self._tables[marks] = table_of(self._run).key
        return self._tables[marks]

    @property
    def bests(self) -> Bests:
        store, table = self._app.store, self.table
        return Bests(store.best(table), store.best_time(table)) if table else Bests()

    @property
    def is_false_start(self) -> bool:
        """Whether starting again drops this run. One that was left and resumed is always kept."""
        return (self._run.time_ms or 0) < self._kind.false_start_ms and not self._was_resumed

    def note_a_change(self, save_within: float = SAVE_EVERY) -> None:
        if self._due is None:
            self._due = self._app.now + save_within
        elif self._due - self._app.now < AHEAD:
            self._due = self._app.now

    def advance(self) -> float | None:
        """Save if that is due, and return when it next will be."""
        if self._due is not None and self._app.now >= self._due:
            self.save()
        return self._due

    def save(self) -> None:
        self._due = None
        # Rewound to its first tick, a run must still replace what was saved of it.
        has_begun = self._run.ticks or self._run.former_ids or self._run.edits
        if has_begun and not self._is_trial and self._saved != self._progress():
            self._saved = self._progress()
            self._app.store.keep(self._run)

    def game_ended(self) -> None:
        if self._run.finished:
            self.is_record = not self._run.marks and self._kind.beats(*self.bests)
            self._write_replay()
        self.save()

    def before_aid(self) -> None:
        """Call before the run gets a mark: what was scored without help still ranks."""
        run = self._run
        if run.ticks and not (run.marks or run.finished or self._kind.has_rivals):
            self._file_score_so_far()

    def keep_a_medal(self) -> None:
        """It is won at once, even if the game is then left unfinished."""
        self._scores_when_left = True
        self._file_score_so_far()

    def close(self) -> None:
        run = self._run
        is_left = run.ticks and not run.finished
        if self._scores_when_left and is_left and run.score != self._filed_score:
            self._file_score_so_far()
        self.save()
        self._write_replay()

    def drop(self) -> None:
        """Keep nothing of an unfinished run, not even what was saved along the way."""
        if self._is_trial or self._run.finished:
            return
        if self._saved != self._unplayed:
            self._app.store.discard(self._run)
        self._saved = self._progress()

    def _file_score_so_far(self) -> None:
        if not self._is_trial:
            self._filed_score = self._run.score
            self._app.store.keep(self._run, so_far=True)

    def _progress(self) -> tuple[str, int, int, int, bool]:
        """It differs whenever there is something new to save."""
        run = self._run
        return run.id, len(run.games), run.ticks, run.edits, run.finished

    def _write_replay(self) -> None:
        app = self._app
        if not app.record or self._is_trial:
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
            app.notice.show(str(error))
