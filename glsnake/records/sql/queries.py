"""What can be asked of the store: a function each, run within one transaction."""

from collections import Counter
from typing import TYPE_CHECKING, Any, NamedTuple

from glsnake.errors import printable
from glsnake.levels.book import Best
from glsnake.levels.stars import Clear
from glsnake.match.medals import BRAWL, BRAWL_RESULTS, challenges
from glsnake.records.entry import Day, Entry, Ranking, Totals
from glsnake.records.errors import DamageError
from glsnake.records.labels import Label, label_without_rules
from glsnake.records.sql.boards import read_label
from glsnake.records.tables import unaided_table

if TYPE_CHECKING:
    from sqlite3 import Connection

_BY_RANK = "ORDER BY sprint_ms, score DESC, played"
"""A table holds won sprints or none, so one order serves both kinds."""


class _Row(NamedTuple):
    """The columns of `runs` that an Entry is made from."""

    id: str
    board: str
    kind: str
    mode: str
    score: int
    length: int
    ticks: int
    seed: str
    date: str
    marks: str
    twists: str
    time_ms: int | None
    sprint_ms: int | None
    width: int | None
    height: int | None


_ROW_TYPES = tuple(_Row.__annotations__.values())


def unfinished(db: "Connection") -> list[Entry]:
    return _entries(db, "WHERE state = 'unfinished' ORDER BY played DESC")


def scores(db: "Connection", table: str | None) -> list[Entry]:
    if table is None:
        return _entries(db, f"WHERE state = 'finished' {_BY_RANK}")
    return top(db, table, -1, zeros=True)


def top(db: "Connection", table: str, count: int, zeros: bool) -> list[Entry]:
    """A table's first lines, or with a count of -1 all. `zeros` lets in scores of zero."""
    clauses = f"WHERE state = 'finished' AND board = ? AND (? OR score > 0) {_BY_RANK} LIMIT ?"
    return _entries(db, clauses, table, zeros, count)


def challenge_bests(db: "Connection") -> dict[str, int]:
    bests = {}
    for challenge in challenges().values():
        if challenge.id != BRAWL:
            for leader in top(db, unaided_table(challenge.rules).key, 1, zeros=False):
                bests[challenge.id] = (leader.time_ms or 0) if leader.sprint else leader.score
    if beaten := _won(db, "bots/"):
        bests[BRAWL] = max(BRAWL_RESULTS.get(skill, 0) for skill in beaten)
    return bests


def tables(db: "Connection", count: int, zeros: bool) -> list[Ranking]:
    rows = select(
        db,
        "SELECT board, max(played), count(*), sum(score > 0) FROM runs "
        "WHERE state = 'finished' GROUP BY board ORDER BY min(played)",
        (str, int, int, int),
    )
    uses: Counter[str] = Counter()
    found = []
    for key, last_played, games, games_above_zero in rows:
        entries = top(db, key, count, zeros=True)
        if not entries:
            raise DamageError
        mode = entries[0].mode
        label = _label(db, key, mode, entries[0].marks)
        # An edited level makes a new table under an old name.
        uses[label.full] += 1
        if uses[label.full] > 1:
            label = label.ending_in(f" #{uses[label.full]}")
        if not zeros:
            entries = [entry for entry in entries if entry.score > 0]
            games = games_above_zero
        if entries:
            table = Ranking(key, label.full, mode, games, tuple(entries), label.details)
            found.append((last_played, table))
    return [table for _, table in sorted(found, reverse=True)]


def cleared(db: "Connection") -> dict[str, Clear]:
    query = "SELECT level, time_ms, stars FROM cleared WHERE level NOT LIKE '%/%'"
    rows = select(db, query, (str, int | None, int | None))
    # A damaged count must not reach a screen.
    return {
        level: Clear(time_ms, stars if stars in (2, 3) else 1) for level, time_ms, stars in rows
    }


def kept_patterns(db: "Connection") -> frozenset[str]:
    return _won(db, "pattern/")


def _won(db: "Connection", prefix: str) -> frozenset[str]:
    """These share the levels' table, since recovery/roots.py can tell only a few tables apart."""
    rows = select(db, "SELECT level FROM cleared WHERE level LIKE ?", (str,), f"{prefix}%")
    return frozenset(name.removeprefix(prefix) for (name,) in rows)


def solved(db: "Connection") -> dict[str, Best]:
    query = "SELECT level, moves, without_hint FROM cleared WHERE moves IS NOT NULL"
    rows = select(db, query, (str, int, int | None))
    return {puzzle: Best(moves, bool(without_hint)) for puzzle, moves, without_hint in rows}


def days(db: "Connection") -> dict[str, Day]:
    rows = select(db, "SELECT date, apples, on_the_day FROM days ORDER BY date", (str, int, int))
    return {date: Day(apples, on_the_day) for date, apples, on_the_day in rows}


def totals(db: "Connection") -> Totals:
    is_a_persons = "score.state IN ('finished', 'unranked') AND score.marks IN ('', 'step')"
    [sums] = db.execute(
        "SELECT count(*), total(apples), total(time_ms), count(*) - count(time_ms) "
        f"FROM runs score WHERE {is_a_persons}"
    )
    # Zen, and a game that has won a medal, file a score while they can still be resumed.
    [(going_on,)] = db.execute(
        "SELECT count(*) FROM runs save CROSS JOIN runs score INDEXED BY runs_by_part "
        "ON score.part_of = save.id AND score.board = save.board "
        f"WHERE save.state = 'unfinished' AND {is_a_persons}"
    )
    with_a_score, apples, time_ms, untimed = map(int, sums)
    return Totals(with_a_score - going_on, apples, time_ms, untimed)


def select(db: "Connection", query: str, types: tuple[Any, ...], *parameters: object) -> list[Any]:
    """The rows of a query. Raises DamageError unless its columns have these types.

    SQLite lets any column hold any type, and one changed byte is enough to change one.
    """
    rows = db.execute(query, parameters).fetchall()
    for row in rows:
        if not all(map(isinstance, row, types)):
            raise DamageError
    return rows


def _entries(db: "Connection", clauses: str, *parameters: object) -> list[Entry]:
    query = f"SELECT {', '.join(_Row._fields)} FROM runs {clauses}"
    entries = []
    details: dict[str, str] = {}
    for values in select(db, query, _ROW_TYPES, *parameters):
        row = _Row(*values)
        if row.board not in details:
            details[row.board] = _label(db, row.board, _safe(row.mode), _words(row.marks)).details
        entries.append(_entry(row, details[row.board]))
    return entries


def _label(db: "Connection", key: str, mode: str, marks: tuple[str, ...]) -> Label:
    return read_label(db, key, marks) or label_without_rules(mode, marks)


def _entry(row: _Row, details: str) -> Entry:
    try:
        seed = int(row.seed)
    except ValueError:
        raise DamageError from None
    return Entry(
        id=row.id,
        table=row.board,
        kind=row.kind,
        mode=_safe(row.mode),
        score=row.score,
        length=row.length,
        ticks=row.ticks,
        seed=seed,
        date=_safe(row.date),
        marks=_words(row.marks),
        twists=_words(row.twists),
        time_ms=row.time_ms,
        sprint=row.sprint_ms is not None,
        size=(row.width, row.height) if row.width and row.height else None,
        details=details,
    )


def _safe(text: str) -> str:
    """Damage may have put a control character in it."""
    return text if text.isprintable() else printable(text)


def _words(text: str) -> tuple[str, ...]:
    return tuple(_safe(text).split())
