"""Replays that the store would not take, left where the next launch looks for them."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from zlib import crc32

from glsnake.errors import InputError
from glsnake.files import write_atomically
from glsnake.records import replay
from glsnake.records.replay_format import encode
from glsnake.records.saving import Saving

_NAME = re.compile(r"([0-9a-f]{16})(-score[a-z-]*)?\.[0-9a-f]+\.json")


def spare_places() -> list[Path]:
    """The most lasting first. The last is in memory, so it has room when the only disk has none."""
    temporary = os.environ.get("TMPDIR") or os.environ.get("TEMP") or "/tmp"
    home = os.path.expanduser("~")  # noqa: PTH111 - Path's raises if there is none
    return [Path(home), Path(temporary), Path("/dev/shm")]


def folders(store: Path) -> list[Path]:
    name = f"glsnake-unsaved-{crc32(os.fsencode(store.absolute())):08x}"
    return [store.parent / "unsaved", *(place / name for place in spare_places())]


def put(store: Path, saving: Saving, launch: str) -> Path | None:
    """Write the replay in the first folder that takes it. Raises ReplayError if it is too long.

    `launch` is in the name, since two launches may play on from one saved game.
    """
    data = encode(saving.run)
    for folder in folders(store):
        path = folder / f"{saving.name}.{launch}.json"
        try:
            folder.mkdir(mode=0o700, exist_ok=True)
            if _is_ours(folder):
                write_atomically(path, data)
                os.utime(path, (saving.when.timestamp(),) * 2)
                return path
        except OSError:
            with suppress(OSError):
                folder.rmdir()
    return None


def waiting(store: Path) -> Iterator[tuple[Path, Saving]]:
    """Each replay that was left, oldest first. A file that is not one stays where it is."""
    found = []
    for folder in folders(store):
        with suppress(OSError):
            if _is_ours(folder):
                found += [(path.stat().st_mtime, path) for path in folder.iterdir()]
    for modified, path in sorted(found):
        if name := _NAME.fullmatch(path.name):
            try:
                run = replay.load(path)
            except InputError:
                continue
            run.id = name[1]
            when = datetime.fromtimestamp(modified).astimezone()
            yield path, Saving(run, when, so_far=bool(name[2]))


def remove(path: Path) -> None:
    """Remove a replay that is now in the store, and its folder if it was the last."""
    with suppress(OSError):
        path.unlink()
        path.parent.rmdir()


def _is_ours(folder: Path) -> bool:
    """In a shared place, someone else may have made a folder of that name."""
    return not hasattr(os, "geteuid") or folder.lstat().st_uid == os.geteuid()
