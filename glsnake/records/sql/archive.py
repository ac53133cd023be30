"""How runs go into the store and come out, and who may replace a saved one."""

from hashlib import sha256
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from glsnake.errors import InputError
from glsnake.match.achievements import Tally
from glsnake.match.kinds import kind_of
from glsnake.match.run import Run, new_id
from glsnake.records.errors import ReplayError
from glsnake.records.replay_format import decode, encode
from glsnake.records.saving import Saving
from glsnake.records.sql.boards import keep_rules
from glsnake.records.sql.database import Database
from glsnake.records.sql.progress import Tallies, note_progress
from glsnake.records.sql.queries import select
from glsnake.records.tables import table_of

_ERASE_CLAIMED = "DELETE FROM runs WHERE id = ? AND digest = ? AND state = 'unfinished'"


class Claim(NamedTuple):
    """The row that a run was last read from or written to, and what that row held then."""

    row: str
    digest: str


class Archive:
    """Every method blocks, and raises UnavailableError when the store cannot be used."""

    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        self._claims: dict[str, Claim] = {}
        """By a run's id. A launch replaces only a save that it has seen, and not another's."""
        self._tallies = Tallies()
        self._deleted: dict[str, dict[str, object]] = {}
        """The columns of each row that this launch has deleted."""

    def keep(self, saving: Saving) -> None:
        run, tallies = saving.run, [self._tallies.of(record) for record in saving.run.games]
        columns = _columns(saving, tallies)

        def keep(db: Connection) -> str:
            if saving.so_far:
                columns["part_of"] = self._row(run.id)
                row, needs_writing = self._row_for_score_so_far(db, run, columns)
            else:
                row, needs_writing = self._row_for(db, run, columns)
            if run.finished and not saving.so_far:
                # Its score so far is needless, now that it has ended in the same table.
                erase = "DELETE FROM runs WHERE part_of = ? AND board = ? AND score <= ?"
                db.execute(erase, (row, columns["board"], run.score))
            if needs_writing:
                _insert(db, row, columns)
                keep_rules(db, str(columns["board"]), run)
            note_progress(db, saving, tallies)
            return row

        row = self.database.write(keep)
        if not saving.so_far:
            self._claims[run.id] = Claim(row, str(columns["digest"]))

    def _row_for(self, db: Connection, run: Run, columns: dict[str, object]) -> tuple[str, bool]:
        """The row that a save or a score goes in, and whether it needs writing."""
        for former in run.former_ids:
            if former in self._claims:
                db.execute(_ERASE_CLAIMED, self._claims[former])
        digest = str(columns["digest"])
        row, seen = self._claims.get(run.id, Claim(run.id, digest))
        stored = db.execute("SELECT state, digest FROM runs WHERE id = ?", (row,)).fetchone()
        if not stored or stored == ("unfinished", seen):
            return row, True
        # It is a score by now, or another process has played on from it: it must stay.
        if digest == stored[1] or (run.id in self._claims and digest == seen):
            return row, False
        return new_id(), True

    def _row_for_score_so_far(
        self, db: Connection, run: Run, columns: dict[str, object]
    ) -> tuple[str, bool]:
        """The same, for a game that goes on. It has one score in a table: its highest."""
        query = "SELECT id, score FROM runs WHERE part_of = ? AND board = ?"
        for name in (run.id, *run.former_ids):
            for row, score in select(db, query, (str, int), self._row(name), columns["board"]):
                if run.score < score:
                    db.execute(
                        "UPDATE runs SET part_of = ? WHERE id = ?", (columns["part_of"], row)
                    )
                return row, run.score >= score
        return new_id(), True

    def take_in(self, saving: Saving) -> None:
        """Keep a run that an earlier launch could not, in place of the save that it grew from."""
        run = saving.run
        if not saving.so_far and (found := self._stored(run.id)):
            digest, replay = found
            try:
                stored = decode(replay)
            except InputError:
                stored = None
            if stored and _leads_to(run, stored) and (stored.finished or not run.finished):
                return  # The store has all of it already.
            if stored and _leads_to(stored, run):
                self._claims[run.id] = Claim(run.id, digest)
        self.keep(saving)
        self._claims.pop(run.id, None)

    def load(self, row: str) -> Run:
        if not (found := self._stored(row)):
            raise ReplayError("that game is no longer in the store: choose another")
        digest, replay = found
        try:
            run = decode(replay)
        except InputError as error:
            # Otherwise it would stand in front of the older saved games for ever.
            update = "UPDATE runs SET state = 'damaged' WHERE id = ? AND state = 'unfinished'"
            self.database.write(lambda db: db.execute(update, (row,)))
            raise ReplayError(f"that game cannot be played: {error}; choose another") from error
        run.id = row
        self._claims[row] = Claim(row, digest)
        return run

    def discard(self, run_id: str) -> None:
        """Erase what this launch saved of a run, unless another has played on from it."""
        if run_id in self._claims:
            self.database.write(lambda db: db.execute(_ERASE_CLAIMED, self._claims[run_id]))

    def delete(self, row: str) -> None:
        """Erase a saved game. It stays in memory only, for `undelete`."""

        def erase(db: Connection) -> None:
            cursor = db.execute("SELECT * FROM runs WHERE id = ? AND state = 'unfinished'", (row,))
            names = [column[0] for column in cursor.description]
            for values in cursor.fetchall():
                self._deleted[row] = dict(zip(names, values, strict=True))
                db.execute("DELETE FROM runs WHERE id = ?", (row,))

        if self.database.path.exists():
            self.database.write(erase)

    def undelete(self, row: str) -> None:
        """If another launch has saved that game since, its save stays."""

        def restore(db: Connection) -> None:
            if not db.execute("SELECT 1 FROM runs WHERE id = ?", (row,)).fetchone():
                _write_row(db, self._deleted[row])

        if row in self._deleted:
            self.database.write(restore)
            del self._deleted[row]

    def _row(self, run_id: str) -> str:
        return self._claims[run_id].row if run_id in self._claims else run_id

    def _stored(self, row: str) -> tuple[str, str] | None:
        """A row's digest and replay."""
        query = "SELECT digest, CAST(replay AS BLOB) FROM runs WHERE id = ?"
        rows: list[tuple[str, bytes]]
        rows = self.database.read(lambda db: select(db, query, (str, bytes), row), [])
        if not rows:
            return None
        digest, replay = rows[0]
        return digest, replay.decode("latin-1")  # This cannot fail, whatever the damage.


def _insert(db: Connection, row: str, columns: dict[str, object]) -> None:
    [(last_played,)] = select(db, "SELECT coalesce(max(played), 0) FROM runs", (int,))
    _write_row(db, {"id": row, "played": last_played + 1, **columns})


def _write_row(db: Connection, values: dict[str, object]) -> None:
    names = ", ".join(values)
    places = ", ".join(f":{name}" for name in values)
    db.execute(f"INSERT OR REPLACE INTO runs ({names}) VALUES ({places})", values)


def _columns(saving: Saving, tallies: list[Tally]) -> dict[str, object]:
    run, rules, table = saving.run, saving.run.rules, table_of(saving.run)
    kind, replay = kind_of(run), encode(run)
    time_ms = sum(tally.time_ms for tally in tallies)
    if saving.ranks:
        state = "finished"
    elif run.finished:
        state = "unranked"
    else:
        state = "unfinished"
    return {
        "state": state,
        "board": table.key,
        "kind": kind.name,
        "mode": table.mode,
        "score": run.score,
        "length": run.games[-1].ending.lengths[0],
        "ticks": run.ticks,
        "seed": str(run.seed),
        "date": saving.when.isoformat(timespec="seconds"),
        "marks": " ".join(sorted(run.marks)),
        "twists": " ".join(sorted(rules.twists)),
        "time_ms": time_ms,
        "apples": sum(tally.apples for tally in tallies),
        "sprint_ms": time_ms if kind.ranks_by_time and saving.ranks else None,
        "width": rules.width,
        "height": rules.height,
        "digest": sha256(replay).hexdigest(),
        "replay": replay,
    }


def _leads_to(earlier: Run, later: Run) -> bool:
    """Whether `later` is `earlier`, or was played on from it."""
    return len(earlier.games) <= len(later.games) and all(
        (one.rules, one.seed) == (other.rules, other.seed) and other.turns.startswith(one.turns)
        for one, other in zip(earlier.games, later.games, strict=False)
    )
