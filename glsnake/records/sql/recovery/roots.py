"""Guesses where a store's tables and indexes start, when its table of tables no longer says.

Each is a tree of pages, and starts at its root: https://www.sqlite.org/fileformat2.html
"""

from collections.abc import Iterator
from contextlib import closing
from itertools import permutations
from pathlib import Path
from sqlite3 import Connection

from glsnake.records.sql.connection import connect
from glsnake.records.sql.header import PAGE_SIZE
from glsnake.records.sql.migrations import migrate

# A page's first byte says what it is.
_KINDS = {2: "index", 5: "table", 10: "index", 13: "table"}
_BRANCHES = (2, 5)


def guesses(wreck: Path, model: Connection) -> Iterator[dict[str, int]]:
    """Each guess has a page of the wreck for every table and index that came after version 1.

    What version 1 made starts at the same page in every store, but an upgrade took whatever was
    free. `model` is an empty store of the version that the wreck is thought to have.
    """
    query = "SELECT name, type, rootpage FROM sqlite_master"
    with closing(connect()) as first:
        migrate(first, 0)
        original = set(first.execute(query))
    names: dict[str, list[str]] = {"table": [], "index": []}
    roots = _roots(wreck)
    for name, kind, page in model.execute(query).fetchall():
        if (name, kind, page) in original:
            roots.pop(page, None)
        elif kind in names:
            names[kind].append(name)
    table_roots = [page for page, kind in roots.items() if kind == "table"]
    index_roots = [page for page, kind in roots.items() if kind == "index"]
    for indexes in permutations(index_roots, len(names["index"])):
        for tables in permutations(table_roots, len(names["table"])):
            yield dict(zip(names["table"] + names["index"], tables + indexes, strict=True))


def _roots(path: Path) -> dict[int, str]:
    """The pages that no other page points to: for each one's number, "table" or "index"."""
    kinds: dict[int, str] = {}
    children: set[int] = set()
    with path.open("rb") as file:
        file.seek(PAGE_SIZE)
        number = 2
        while page := file.read(PAGE_SIZE):
            if page[0] in _KINDS:
                kinds[number] = _KINDS[page[0]]
            if page[0] in _BRANCHES:
                children.update(_children(page))
            number += 1
    return {number: kind for number, kind in kinds.items() if number not in children}


def _children(branch: bytes) -> Iterator[int]:
    """Each cell begins with a child's number. The last child is in the page's own header."""

    def number_at(place: int, size: int) -> int:
        return int.from_bytes(branch[place : place + size])

    cell_count, last_child = number_at(3, 2), number_at(8, 4)
    for cell in range(cell_count):
        cell_start = number_at(12 + 2 * cell, 2)
        yield number_at(cell_start, 4)
    yield last_child
