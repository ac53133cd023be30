"""How a command that only reads gets at the store."""

from collections.abc import Iterator
from contextlib import contextmanager

from glsnake.cli.report import say
from glsnake.records import rescue
from glsnake.records.paths import find_paths
from glsnake.records.read_only import read_only
from glsnake.records.reader import Reader


@contextmanager
def reading_the_store() -> Iterator[Reader]:
    """Raises UnreadableStoreError, and warns if some games have yet to reach the store."""
    path = find_paths().store
    with read_only(path) as store:
        yield store
    if any(rescue.waiting(path)):
        say("warning: games that could not be saved are left out: start glsnake to take them in")
