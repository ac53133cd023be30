"""The store's schema, as the steps that lead to it. A released step never changes: add one.

So a step uses nothing from the rest of glsnake, which may change.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from sqlite3 import Connection
from typing import Any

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
    """Puzzles, and no text that is meant to be shown. A run may be a replay of version 3."""
    db.execute("DELETE FROM runs WHERE state = 'deleted'")  # They waited only for an Undo.
    db.execute(
        """CREATE TABLE boards (
        key TEXT PRIMARY KEY NOT NULL,
        rules TEXT NOT NULL, -- as JSON, as a replay has them
        level TEXT NOT NULL, -- as a replay has it, or empty
        opponents TEXT NOT NULL
    )"""
    )
    _note_kinds_3(db, _fill_boards_3(db))
    for column in ("stars", "moves", "without_hint"):  # A puzzle's row is one that has moves.
        db.execute(f"ALTER TABLE cleared ADD COLUMN {column} INTEGER")
    _note_stars_3(db)
    _note_patterns_3(db)


def _fill_boards_3(db: Connection) -> dict[str, dict[str, Any]]:
    """Copy each board's rules from the first sound replay in it, and return them."""
    rules_by_board: dict[str, dict[str, Any]] = {}
    for rowid, board in db.execute("SELECT rowid, board FROM runs").fetchall():
        if board in rules_by_board:
            continue
        query = "SELECT digest, CAST(replay AS BLOB) FROM runs WHERE rowid = ?"
        digest, replay = db.execute(query, (rowid,)).fetchone()
        with suppress(ValueError, LookupError, TypeError):
            if sha256(replay).hexdigest() != digest:
                continue
            content = json.loads(replay)
            rules = content["rules"][content["games"][0]["rules"]] | {"first_start": 0}
            level, opponents = "", ""
            if rules.get("level") is not None:
                level = content["levels"][rules["level"]]
                rules["level"] = 0
            if rules.get("bots"):
                opponents = str(content["options"].get("opponents", ""))
            row = board, json.dumps(rules), level, opponents
            db.execute("INSERT OR IGNORE INTO boards VALUES (?, ?, ?, ?)", row)
            rules_by_board[board] = rules
    return rules_by_board


def _note_kinds_3(db: Connection, rules_by_board: dict[str, dict[str, Any]]) -> None:
    # One column takes the other's place, since SQLite before 3.35 cannot drop one.
    db.execute("ALTER TABLE runs RENAME COLUMN board_name TO kind")
    # Only a daily game has this option. In a level's text, the quotes would be escaped.
    has_a_date = """instr(replay, CAST('"daily":"' AS BLOB))"""
    runs = db.execute(f"SELECT rowid, board, mode, sprint_ms, {has_a_date} FROM runs").fetchall()
    for rowid, board, mode, sprint_ms, is_daily in runs:
        if is_daily:
            kind = "daily"
        elif board in rules_by_board:
            kind = _kind_3(rules_by_board[board])
        elif sprint_ms is not None:  # Its replay is damaged, so its other columns must tell.
            kind = "sprint"
        else:
            kind = mode if mode in ("arena", "campaign", "zen") else "free"
        db.execute("UPDATE runs SET kind = ? WHERE rowid = ?", (kind, rowid))


def _kind_3(rules: dict[str, Any]) -> str:
    if rules.get("rounds"):
        return "arena"
    if rules.get("lives") or rules.get("stage"):
        return "campaign"
    if rules.get("sprint"):
        return "sprint"
    if rules.get("harmless"):
        return "zen"
    return "free"


def _note_stars_3(db: Connection) -> None:
    """Each level takes its id in place of its name, and keeps the stars that 1.1's pars gave."""
    for name, (second_star, third_star) in _PARS_OF_1_1.items():
        db.execute(
            "UPDATE OR IGNORE cleared SET level = ?, "
            "stars = CASE WHEN time_ms <= ? THEN 3 WHEN time_ms <= ? THEN 2 ELSE 1 END "
            "WHERE level = ?",
            (name.lower().replace(" ", "-"), 1000 * third_star, 1000 * second_star, name),
        )


def _note_patterns_3(db: Connection) -> None:
    """Prices rose, so note the patterns that had been won at 1.1's."""
    [(points,)] = db.execute("SELECT total(stars) FROM cleared")
    for mark in (10, 20, 30):
        [(daily_medals,)] = db.execute("SELECT count(*) FROM days WHERE apples >= ?", (mark,))
        points += daily_medals
    owned = [(f"pattern/{name}",) for name, price in _PRICES_OF_1_1.items() if price <= points]
    db.executemany("INSERT OR IGNORE INTO cleared (level) VALUES (?)", owned)


# fmt: off
_PARS_OF_1_1 = {
    "Lawn": (21, 15), "Flower Beds": (26, 18), "Orchard": (44, 31), "Garden Gate": (46, 33),
    "Toadstools": (60, 43), "Butterfly": (79, 56), "Greenhouse": (82, 58), "Hedge Maze": (95, 67),
    "Lighthouse": (32, 23), "Islands": (39, 28), "Waves": (54, 38), "Anchor": (59, 42),
    "Big Fish": (58, 41), "Four Harbours": (70, 50), "Rip Tide": (72, 51), "Whirlpool": (155, 109),
    "Twin Moons": (29, 20), "Airlock": (54, 39), "Saturn": (59, 42), "Constellation": (44, 31),
    "Rocket": (72, 51), "Orbit": (107, 75), "Space Station": (68, 48), "Event Horizon": (76, 54),
    "Offerings": (60, 42), "Colonnade": (72, 51), "Hourglass": (78, 55), "Pyramid": (79, 56),
    "Scarab": (78, 55), "Skull": (93, 65), "Catacombs": (97, 68), "Ouroboros": (113, 80),
}
_PRICES_OF_1_1 = {
    "stripes": 2, "spots": 5, "diamonds": 9, "racer": 14, "chevrons": 20,
    "zigzag": 28, "coral": 38, "chequers": 50, "hearts": 65, "rainbow": 85,
}
# fmt: on


MIGRATIONS: tuple[Callable[[Connection], None], ...] = (_version_1, _version_2, _version_3)
VERSION = len(MIGRATIONS)
"""Rises with the replay format too, since runs are stored as replays."""


def migrate(db: Connection, version: int) -> None:
    """Take a store of this version to the next, within the caller's transaction."""
    MIGRATIONS[version](db)
    db.execute(f"PRAGMA user_version = {version + 1}")
