"""Which version a store has, and whether it is as that version should be."""

import sqlite3
from contextlib import closing
from sqlite3 import Connection

from glsnake.records.errors import DamageError, NewerStoreError
from glsnake.records.sql import migrations

HIGHEST_LIKELY_VERSION = 100

Layout = set[tuple[object, ...]]
"""The names of a store's tables and indexes, and each table's columns."""


def version_of(db: Connection) -> int:
    """0 for an empty file. Raises DamageError or NewerStoreError if it is no known version."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > migrations.VERSION:
        if _is_garbled(version, db):
            raise DamageError
        raise NewerStoreError
    application = db.execute("PRAGMA application_id").fetchone()[0]
    if version > 0 and application == migrations.APPLICATION_ID:
        return version
    if version or db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise DamageError
    return 0


def _is_garbled(high_version: int, db: Connection) -> bool:
    """Whether a version above ours comes from damage, and not from a newer release.

    The tables must be those of a version that we know. A newer store has to be left alone,
    so the number must look like an accident too: it is absurd, or one flipped bit explains it.
    """
    layout = layout_of(db)
    for version, known in enumerate(known_layouts()):
        if layout == known:
            flipped_bits = (high_version ^ version).bit_count()
            return high_version > HIGHEST_LIKELY_VERSION or flipped_bits == 1
    return False


def version_by_tables(db: Connection) -> int:
    """The highest version whose tables, columns and indexes are all there, or 0."""
    return _highest_version(layout_of(db), known_layouts())


def _highest_version(layout: Layout, layouts: list[Layout]) -> int:
    return max(version for version, known in enumerate(layouts) if known <= layout)


def is_sound(db: Connection) -> bool:
    """Whether its tables are those of its version, and it passes SQLite's own check."""
    layouts = known_layouts()
    try:
        if layouts[version_of(db)] != layouts[_highest_version(layout_of(db), layouts)]:
            return False
    except sqlite3.OperationalError as error:
        if "unsupported file format" in str(error):  # A damaged header, in a plain error.
            return False
        raise
    return db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


def check_values(db: Connection) -> None:
    """Raise at a value that no query could use. SQLite's own check passes those."""
    for table in table_names(db):
        columns = db.execute("SELECT name, type FROM pragma_table_info(?)", (table,)).fetchall()
        texts = [name for name, kind in columns if kind == "TEXT"]
        numbers = [name for name, kind in columns if kind == "INTEGER"]
        faults = [f"typeof([{name}]) NOT IN ('text', 'null')" for name in texts]
        faults += [f"typeof([{name}]) NOT IN ('integer', 'null')" for name in numbers]
        if table == "runs":
            faults.append("ltrim(seed, '-') GLOB '*[^0-9]*'")
        # All of the text is fetched, for that raises UnicodeDecodeError if some is not UTF-8.
        is_faulty = " OR ".join(faults) or "0"
        fetched = [f"total({is_faulty})"]
        fetched += [f"group_concat([{name}])" for name in texts]
        faulty_rows, *_ = db.execute(f"SELECT {', '.join(fetched)} FROM [{table}]").fetchone()
        if faulty_rows:
            raise DamageError


def table_names(db: Connection) -> list[str]:
    return [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]


def upgrade(db: Connection, version: int, to: int | None = None) -> None:
    """Take a store of this version to a later one, which is today's unless it is given."""
    for step in range(version, migrations.VERSION if to is None else to):
        migrations.migrate(db, step)


def known_layouts() -> list[Layout]:
    """One for each version, from 0, which is an empty file."""
    layouts: list[Layout] = [set()]
    with closing(sqlite3.connect(":memory:")) as model:
        for step in range(migrations.VERSION):
            migrations.migrate(model, step)
            layouts.append(layout_of(model))
    return layouts


def layout_of(db: Connection) -> Layout:
    columns = "SELECT t.name, c.* FROM sqlite_master t, pragma_table_info(t.name) c"
    return {*db.execute(columns), *db.execute("SELECT type, name FROM sqlite_master")}
