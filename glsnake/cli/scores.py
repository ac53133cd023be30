"""`glsnake scores`: the score tables, as text or JSON."""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing

from glsnake.records.paths import find_paths
from glsnake.records.store import Entry, Store, Table

SHOWN = 10
_ROW = "{:>4}  {:>7}  {:>7}  {:>8}  {:>8}  {}"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def main(args: Namespace) -> int:
    with closing(Store(find_paths().store)) as store:
        return run(store, args.json)


def run(store: Store, as_json: bool) -> int:
    """Print each table's ten best, or every score as JSON."""
    entries = store.scores()
    tables = store.tables()
    if as_json:
        names = {table.key: table.name for table in tables}
        rows = [entry._asdict() | {"table_name": names.get(entry.table)} for entry in entries]
        print(json.dumps(rows, indent=2))
    elif tables:
        print("\n\n".join(_text(table, entries) for table in tables))
    elif not store.problem:
        print("No scores yet. Run glsnake to play a game.")
    if store.problem:
        print(f"glsnake: {store.problem}", file=sys.stderr)
    return 0


def _text(table: Table, entries: list[Entry]) -> str:
    ranked = [entry for entry in entries if entry.table == table.key]
    lines = [table.name, _ROW.format("", "score", "length", "ticks", "seed", "date")]
    for rank, entry in enumerate(ranked[:SHOWN], 1):
        numbers = (entry.score, entry.length, entry.ticks, entry.seed)
        lines.append(_ROW.format(f"{rank}.", *numbers, entry.date[:10]))
    if len(ranked) > SHOWN:
        lines.append(f"      and {len(ranked) - SHOWN} more; --json lists them all")
    return "\n".join(lines)
