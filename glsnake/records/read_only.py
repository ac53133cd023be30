"""The store for a command that only reads: it is not created, upgraded, mended or added to."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from glsnake.errors import MachineError
from glsnake.records.errors import DamageError, NewerStoreError, UnavailableError
from glsnake.records.reader import Reader

if TYPE_CHECKING:
    from sqlite3 import Connection

T = TypeVar("T")


class UnreadableStoreError(MachineError):
    """The store gives no answer that can be trusted."""

    def __init__(self, reason: str, remedy: str | None = None) -> None:
        super().__init__(f"cannot read your scores: {reason}: {remedy or 'see glsnake doctor'}")
        self.reason, self.remedy = reason, remedy


class _OpenStore(Reader):
    """Reads through one connection, on the caller's thread."""

    def __init__(self, db: "Connection | None") -> None:
        self._db = db

    def _read(self, query: Callable[["Connection"], T], nothing: T) -> T:
        return query(self._db) if self._db else nothing


@contextmanager
def read_only(path: Path) -> Iterator[Reader]:
    """The store as it is at one moment. Raises UnreadableStoreError.

    No game can save until the block ends, so print after it.
    """
    try:
        with _connection(path) as db:
            yield _OpenStore(db)
    except DamageError as error:
        remedy = "start glsnake, which gets its games back"
        raise UnreadableStoreError("the store is damaged", remedy) from error
    except NewerStoreError as error:
        raise UnreadableStoreError(str(error), "upgrade glsnake") from error
    except UnavailableError as error:
        raise UnreadableStoreError(str(error)) from error
    except OSError as error:
        raise UnreadableStoreError(str(error.strerror).lower()) from error


@contextmanager
def _connection(path: Path) -> Iterator["Connection | None"]:
    """To a sound store of today's version, or None if there is no store yet."""
    try:
        from glsnake.records.sql import connection, copies, migrations, schema
    except ImportError as error:
        raise UnavailableError("this Python was built without sqlite3") from error

    if copies.was_emptied(path) or copies.unsalvaged(path):
        raise DamageError
    if not path.exists():
        yield None
        return
    connection.check(path, values=False)
    with connection.opened(path) as db:
        db.execute("BEGIN")
        if schema.version_of(db) == migrations.VERSION:
            yield db
        else:
            with closing(connection.upgraded_in_memory(db)) as copy:
                db.execute("ROLLBACK")
                yield copy
