"""The files beside the store: its backups, and damaged stores that were set aside."""

import os
import time
from contextlib import closing
from pathlib import Path

from glsnake.records.sql.connection import check, connect
from glsnake.records.sql.migrations import VERSION


def good_copy(store: Path) -> Path:
    """Where the store is kept as it recently was, in case it gets damaged."""
    return store.with_name(f"{store.name}.good")


def version_copy(store: Path, version: int) -> Path:
    """Where the store is kept as it was before its upgrade from this version."""
    return store.with_name(f"{store.name}.version-{version}")


def backups(store: Path) -> list[Path]:
    """The copies that there are, the latest first."""
    older = [version_copy(store, version) for version in range(VERSION - 1, 0, -1)]
    return [path for path in (good_copy(store), *older) if path.is_file()]


def unsalvaged(store: Path) -> list[Path]:
    """The damaged stores whose rows have yet to be copied to the new one."""
    found = store.parent.glob(f"{store.name}.salvage-*")
    return sorted(path for path in found if not path.name.endswith("-journal"))


def new_unsalvaged_name(store: Path) -> str:
    return f"{store.name}.salvage-{time.strftime('%Y%m%d')}-{os.urandom(3).hex()}"


def was_emptied(store: Path) -> bool:
    """To SQLite a file that was cut to nothing is a new store, but a new one has no good copy."""
    is_empty = store.is_file() and store.stat().st_size == 0
    return is_empty and good_copy(store).exists() and not unsalvaged(store)


def back_up(store: Path, backup: Path) -> None:
    """Replace a backup whole, and only with a sound one. The caller holds the store's write lock.

    SQLite does the copying: closing a plain handle on the file would drop that lock.
    """
    draft = backup.with_name(f"{backup.name}.part")
    draft.unlink(missing_ok=True)
    try:
        with closing(connect(store)) as source, closing(connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            source.backup(copy)
        check(draft)
        draft.chmod(store.stat().st_mode)
        draft.replace(backup)
    finally:
        draft.unlink(missing_ok=True)
