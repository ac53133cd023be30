"""`glsnake scores`: the score tables, as text or JSON."""

import json
from argparse import ArgumentParser, Namespace

from glsnake.cli.reading import reading_the_store
from glsnake.records.entry import Entry, Ranking

SHOWN = 10
_ROW = "{:>4}  {:>7}  {:>7}  {:>8}  {:>8}  {}"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def main(args: Namespace) -> int:
    """Print each table's ten best, or every score as JSON."""
    with reading_the_store() as store:
        entries = store.scores() if args.json else []
        tables = store.tables(SHOWN, zeros=True)
    if args.json:
        names = {table.key: table.name for table in tables}
        rows = [_json_row(entry, names.get(entry.table)) for entry in entries]
        print(json.dumps(rows, indent=2))
    elif tables:
        print("\n\n".join(map(_text, tables)))
    else:
        print("No scores yet. Run glsnake to play a game.")
    return 0


def _json_row(entry: Entry, table_name: str | None) -> dict[str, object]:
    """The name is the table's, and not the entry's, since it may end in a number such as #2."""
    return {
        "id": entry.id,
        "table": entry.table,
        "mode": entry.mode,
        "score": entry.score,
        "length": entry.length,
        "ticks": entry.ticks,
        "seed": entry.seed,
        "date": entry.date,
        "marks": entry.marks,
        "twists": entry.twists,
        "time_ms": entry.time_ms,
        "table_name": table_name,
    }


def _text(table: Ranking) -> str:
    heading = "time" if table.best.sprint else "score"
    lines = [table.name, _ROW.format("", heading, "length", "ticks", "seed", "date")]
    for rank, entry in enumerate(table.top, 1):
        numbers = (entry.result, entry.length, entry.ticks, entry.seed)
        lines.append(_ROW.format(f"{rank}.", *numbers, entry.date[:10]))
    if table.games > SHOWN:
        lines.append(f"      and {table.games - SHOWN} more; --json lists them all")
    return "\n".join(lines)
