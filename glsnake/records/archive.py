"""What the store's thread does: the queries, and who may replace a saved run."""

from collections import Counter
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from glsnake.errors import InputError, printable
from glsnake.match.run import Run, new_id
from glsnake.records.database import Database
from glsnake.records.entry import Entry
from glsnake.records.errors import DamageError, ReplayError
from glsnake.records.tables import Table, table_of

_ENTRIES = "SELECT id, board, mode, score, length, ticks, seed, date, marks FROM runs"
_ENTRY_TYPES = (str, str, str, int, int, int, str, str, str)


class Claim(NamedTuple):
    """The row that a run was last read from or written to, and what that row held then."""

    row: str
    digest: str


class Archive:
    """Every method blocks, and raises UnavailableError when the store cannot be used."""

    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        self._claims: dict[str, Claim] = {}

    def keep(self, run: Run) -> None:
        from glsnake.records.replay_format import encode

        replay = encode(run)
        digest = sha256(replay).hexdigest()
        row = self.database.write(lambda db: self._keep(db, run, replay, digest))
        self._claims[run.id] = Claim(row, digest)

    def _keep(self, db: Connection, run: Run, replay: bytes, digest: str) -> str:
        for former in run.former_ids:
            if former in self._claims:
                db.execute(
                    "DELETE FROM runs WHERE id = ? AND digest = ? AND state = 'unfinished'",
                    self._claims[former],
                )
        row, seen = self._claims.get(run.id, Claim(run.id, digest))
        stored = db.execute("SELECT state, digest FROM runs WHERE id = ?", (row,)).fetchone()
        if stored and stored != ("unfinished", seen):
            # It is a score by now, or another process has played on from it: it must stay.
            if digest == stored[1] or (run.id in self._claims and digest == seen):
                return row
            row = new_id()
        db.execute(
            "INSERT OR REPLACE INTO runs VALUES "
            "(?, ?, (SELECT coalesce(max(played), 0) + 1 FROM runs), ?,?,?,?,?,?,?,?,?,?,?)",
            (row, "finished" if run.finished else "unfinished", *_listing(run), digest, replay),
        )
        return row

    def load(self, row: str) -> Run:
        from glsnake.records.replay_format import decode

        query = "SELECT digest, CAST(replay AS BLOB) FROM runs WHERE id = ?"
        rows = self._select(query, (str, bytes), row)
        if not rows:
            raise ReplayError("that game is no longer in the store: choose another")
        digest, replay = rows[0]
        try:
            run = decode(replay.decode("latin-1"))
        except InputError as error:
            # Otherwise it would stand in front of the older saved games for ever.
            update = "UPDATE runs SET state = 'damaged' WHERE id = ? AND state = 'unfinished'"
            self.database.write(lambda db: db.execute(update, (row,)))
            raise ReplayError(f"that game cannot be played: {error}; choose another") from error
        run.id = row
        self._claims[row] = Claim(row, digest)
        return run

    def unfinished(self) -> list[Entry]:
        return self._entries("WHERE state = 'unfinished' ORDER BY played DESC")

    def scores(self, table: str | None) -> list[Entry]:
        if table is None:
            return self._entries("WHERE state = 'finished' ORDER BY score DESC, played")
        return self._entries(
            "WHERE state = 'finished' AND board = ? ORDER BY score DESC, played", table
        )

    def best(self, table: str) -> int | None:
        query = "SELECT score FROM runs WHERE state = 'finished' AND board = ? ORDER BY score DESC"
        rows = self._select(f"{query} LIMIT 1", (int,), table)
        return rows[0][0] if rows else None

    def tables(self) -> list[Table]:
        rows = self._select(
            "SELECT board, board_name, mode, max(played) FROM runs WHERE state = 'finished' "
            "GROUP BY board ORDER BY min(played)",
            (str, str, str, int),
        )
        # An edited level makes a new table under an old name.
        uses: Counter[str] = Counter()
        tables = []
        for key, name, mode, played in rows:
            uses[name] += 1
            suffix = f" #{uses[name]}" if uses[name] > 1 else ""
            tables.append((played, Table(key, printable(name) + suffix, printable(mode))))
        return [table for _, table in sorted(tables, reverse=True)]

    def clear_level(self, name: str) -> None:
        insert = "INSERT OR IGNORE INTO cleared VALUES (?)"
        self.database.write(lambda db: db.execute(insert, (name,)))

    def cleared(self) -> set[str]:
        return {name for (name,) in self._select("SELECT level FROM cleared", (str,))}

    def _entries(self, clauses: str, *parameters: str) -> list[Entry]:
        def read(db: Connection) -> list[Entry]:
            rows = _typed_rows(db, f"{_ENTRIES} {clauses}", _ENTRY_TYPES, parameters)
            return [_entry(*row) for row in rows]

        return self.database.read(read, [])

    def _select(self, query: str, types: tuple[type, ...], *parameters: str) -> list[Any]:
        return self.database.read(lambda db: _typed_rows(db, query, types, parameters), [])


def _listing(run: Run) -> tuple[object, ...]:
    """The columns from `board` to `marks`."""
    length = run.games[-1].ending.lengths[0]
    date = datetime.now().astimezone().isoformat(timespec="seconds")
    marks = " ".join(sorted(run.marks))
    return *table_of(run), run.score, length, run.ticks, str(run.seed), date, marks


def _typed_rows(
    db: Connection, query: str, types: tuple[type, ...], parameters: tuple[str, ...]
) -> list[Any]:
    """SQLite lets any column hold any type, and one changed byte is enough to show it."""
    rows = db.execute(query, parameters).fetchall()
    if any(tuple(map(type, row)) != types for row in rows):
        raise DamageError
    return rows


def _entry(
    row: str, table: str, mode: str, score: int, length: int, ticks: int, *texts: str
) -> Entry:
    seed, date, marks = map(printable, texts)
    try:
        number = int(seed)
    except ValueError:
        raise DamageError from None
    return Entry(row, table, printable(mode), score, length, ticks, number, date, (*marks.split(),))
