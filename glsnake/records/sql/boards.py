"""The rules of each score table, which the schema calls a board, since "table" is SQL's word."""

import json
from functools import lru_cache
from typing import TYPE_CHECKING

from glsnake.errors import InputError
from glsnake.levels import native
from glsnake.levels.text import lines_of
from glsnake.match.run import Run
from glsnake.records.fields import parse_json
from glsnake.records.labels import Label, label_of
from glsnake.records.replay_format import VERSION
from glsnake.records.rule_rows import row_of, rules_of
from glsnake.records.tables import table_opponents, table_rules

if TYPE_CHECKING:
    from sqlite3 import Connection


def keep_rules(db: "Connection", key: str, run: Run) -> None:
    """Note what the run's table is for. This also mends a row that was damaged."""
    rules = table_rules(run)
    levels = [rules.level] if rules.level else []
    level_text = native.write(rules.level, joiners=True) if rules.level else ""
    db.execute(
        "INSERT INTO boards VALUES (?, ?, ?, ?) ON CONFLICT (key) DO UPDATE "
        "SET rules = excluded.rules, level = excluded.level, opponents = excluded.opponents",
        (key, json.dumps(row_of(rules, levels, VERSION)), level_text, table_opponents(run)),
    )


def read_label(db: "Connection", key: str, marks: tuple[str, ...]) -> Label | None:
    """None if the table's rules are missing or damaged."""
    row = db.execute("SELECT rules, level, opponents FROM boards WHERE key = ?", (key,)).fetchone()
    if row is None or not all(isinstance(value, str) for value in row):
        return None
    rules_json, level, opponents = row
    return _label(rules_json, level, opponents, marks)


@lru_cache(maxsize=1024)
def _label(rules_json: str, level: str, opponents: str, marks: tuple[str, ...]) -> Label | None:
    levels = []
    try:
        if level:
            # Not `native.parse`, which would spoil the joiners in a Persian or an Indic name.
            levels.append(native.parse_lines(lines_of(level, "its level"), "its level").level)
        return label_of(rules_of(parse_json(rules_json), levels, VERSION), opponents, marks)
    except InputError:
        return None
