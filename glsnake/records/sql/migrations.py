"""The store's schema, as the steps that lead to it. A released step never changes: add one."""

import json
from collections.abc import Callable
from contextlib import suppress
from sqlite3 import Connection

APPLICATION_ID = int.from_bytes(b"glsn")


def _version_1(db: Connection) -> None:
    db.execute(
        """CREATE TABLE runs (
        id TEXT PRIMARY KEY,
        state TEXT NOT NULL, -- unfinished, finished or damaged
        played INTEGER NOT NULL, -- rises with every save, whatever the clock does
        board TEXT NOT NULL, -- the key of its score table
        board_name TEXT NOT NULL,
        mode TEXT NOT NULL,
        score INTEGER NOT NULL,
        length INTEGER NOT NULL,
        ticks INTEGER NOT NULL,
        seed TEXT NOT NULL, -- may not fit 64 bits
        date TEXT NOT NULL,
        marks TEXT NOT NULL,
        digest TEXT NOT NULL, -- of the replay
        replay BLOB NOT NULL
    )"""
    )
    db.execute("CREATE INDEX runs_by_board ON runs (state, board, score)")
    db.execute("CREATE INDEX runs_by_played ON runs (played)")
    db.execute("CREATE TABLE cleared (level TEXT PRIMARY KEY NOT NULL)")
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")


def _version_2(db: Connection) -> None:
    """Twists, times and daily games. Two more states: unranked (a lost sprint) and deleted."""
    for column in (
        "twists TEXT NOT NULL DEFAULT ''",
        "time_ms INTEGER",
        "apples INTEGER",
        "sprint_ms INTEGER",  # a won sprint's time
        "width INTEGER",
        "height INTEGER",
        "part_of TEXT",  # for the score so far of a game that goes on, that game's id
    ):
        db.execute(f"ALTER TABLE runs ADD COLUMN {column}")
    db.execute("ALTER TABLE cleared ADD COLUMN time_ms INTEGER")
    db.execute(
        "CREATE TABLE days (date TEXT PRIMARY KEY NOT NULL, "
        "apples INTEGER NOT NULL, on_the_day INTEGER NOT NULL)"
    )
    # On a plain field these modes have no food but apples.
    db.execute(
        "UPDATE runs SET apples = score / (CASE mode WHEN 'burrow' THEN 2 ELSE 1 END) "
        "WHERE mode IN ('classic', 'zen', 'retro', 'burrow', 'arena') "
        "AND board_name NOT LIKE mode || ' on %'"
    )
    saves = db.execute("SELECT id, replay FROM runs WHERE state = 'unfinished'").fetchall()
    for row, replay in saves:
        with suppress(ValueError, LookupError, TypeError):  # Resuming it will say what is wrong.
            content = json.loads(replay)
            rules = content["rules"][content["games"][-1]["rules"]]
            size = int(rules["width"]), int(rules["height"])
            db.execute("UPDATE runs SET width = ?, height = ? WHERE id = ?", (*size, row))
        # A zen game filed its score when it was left. Playing on must replace that score.
        db.execute(
            "UPDATE runs SET part_of = :row WHERE id = (SELECT score.id FROM runs save, runs score "
            "WHERE save.id = :row AND save.mode = 'zen' AND score.state = 'finished' "
            "AND (score.board, score.score, score.seed) = (save.board, save.score, save.seed) "
            "AND score.ticks <= save.ticks ORDER BY score.played DESC)",
            {"row": row},
        )
    db.execute("DROP INDEX runs_by_board")
    # It holds all that the list of tables and the totals need, so that they read no replay's page.
    db.execute(
        "CREATE INDEX runs_by_rank "
        "ON runs (state, board, sprint_ms, score DESC, played, marks, apples, time_ms)"
    )
    db.execute("CREATE INDEX runs_by_part ON runs (part_of) WHERE part_of IS NOT NULL")


def _version_3(db: Connection) -> None:
    """Runs may be replays of version 3, which an older release would take for damage."""
    db.execute("ALTER TABLE runs ADD COLUMN kind TEXT")


MIGRATIONS: tuple[Callable[[Connection], None], ...] = (_version_1, _version_2, _version_3)
VERSION = len(MIGRATIONS)
"""Rises with the replay format too, since runs are stored as replays."""


def migrate(db: Connection, version: int) -> None:
    """Take a store of this version to the next, within the caller's transaction."""
    MIGRATIONS[version](db)
    db.execute(f"PRAGMA user_version = {version + 1}")
