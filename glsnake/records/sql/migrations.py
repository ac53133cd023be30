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
    """No text that is meant to be shown. A run may be a replay of version 3."""
    db.execute(
        """CREATE TABLE boards (
        key TEXT PRIMARY KEY NOT NULL,
        rules TEXT NOT NULL, -- as JSON, as a replay has them
        level TEXT NOT NULL, -- as a replay has it, or empty
        opponents TEXT NOT NULL
    )"""
    )
    rules_by_board = _fill_boards_3(db)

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

    db.execute("ALTER TABLE cleared ADD COLUMN moves INTEGER")  # for a puzzle, the fewest
    for name in _LEVEL_NAMES_3:
        level_id = name.lower().replace(" ", "-")
        db.execute("UPDATE OR IGNORE cleared SET level = ? WHERE level = ?", (level_id, name))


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


# fmt: off
_LEVEL_NAMES_3 = (
    "Lawn", "Flower Beds", "Orchard", "Garden Gate",
    "Toadstools", "Butterfly", "Greenhouse", "Hedge Maze",
    "Lighthouse", "Islands", "Waves", "Anchor",
    "Big Fish", "Four Harbours", "Rip Tide", "Whirlpool",
    "Twin Moons", "Airlock", "Saturn", "Constellation",
    "Rocket", "Orbit", "Space Station", "Event Horizon",
    "Offerings", "Colonnade", "Hourglass", "Pyramid",
    "Scarab", "Skull", "Catacombs", "Ouroboros",
)
# fmt: on


def _version_4(db: Connection) -> None:
    """Puzzles. Theirs are the rows of `cleared` that have moves."""
    db.execute("ALTER TABLE cleared ADD COLUMN without_hint INTEGER")


def _version_5(db: Connection) -> None:
    """Pars and prices changed, so note the stars and patterns that those of 1.1 had given."""
    db.execute("ALTER TABLE cleared ADD COLUMN stars INTEGER")
    for level_id, (second_star, third_star) in _PARS_5.items():
        db.execute(
            "UPDATE cleared SET stars = CASE WHEN time_ms <= ? THEN 3 WHEN time_ms <= ? THEN 2 "
            "ELSE 1 END WHERE level = ?",
            (1000 * third_star, 1000 * second_star, level_id),
        )
    [(points,)] = db.execute("SELECT total(stars) FROM cleared")
    for mark in (10, 20, 30):
        [(daily_medals,)] = db.execute("SELECT count(*) FROM days WHERE apples >= ?", (mark,))
        points += daily_medals
    db.execute("CREATE TABLE patterns (name TEXT PRIMARY KEY NOT NULL)")
    owned = [(name,) for name, price in _PRICES_5.items() if price <= points]
    db.executemany("INSERT INTO patterns VALUES (?)", owned)


# fmt: off
_PARS_5 = {
    "lawn": (21, 15), "flower-beds": (26, 18), "orchard": (44, 31), "garden-gate": (46, 33),
    "toadstools": (60, 43), "butterfly": (79, 56), "greenhouse": (82, 58), "hedge-maze": (95, 67),
    "lighthouse": (32, 23), "islands": (39, 28), "waves": (54, 38), "anchor": (59, 42),
    "big-fish": (58, 41), "four-harbours": (70, 50), "rip-tide": (72, 51), "whirlpool": (155, 109),
    "twin-moons": (29, 20), "airlock": (54, 39), "saturn": (59, 42), "constellation": (44, 31),
    "rocket": (72, 51), "orbit": (107, 75), "space-station": (68, 48), "event-horizon": (76, 54),
    "offerings": (60, 42), "colonnade": (72, 51), "hourglass": (78, 55), "pyramid": (79, 56),
    "scarab": (78, 55), "skull": (93, 65), "catacombs": (97, 68), "ouroboros": (113, 80),
}
_PRICES_5 = {
    "stripes": 2, "spots": 5, "diamonds": 9, "racer": 14, "chevrons": 20,
    "zigzag": 28, "coral": 38, "chequers": 50, "hearts": 65, "rainbow": 85,
}
# fmt: on


MIGRATIONS: tuple[Callable[[Connection], None], ...] = (
    _version_1,
    _version_2,
    _version_3,
    _version_4,
    _version_5,
)
VERSION = len(MIGRATIONS)
"""Rises with the replay format too, since runs are stored as replays."""


def migrate(db: Connection, version: int) -> None:
    """Take a store of this version to the next, within the caller's transaction."""
    MIGRATIONS[version](db)
    db.execute(f"PRAGMA user_version = {version + 1}")
