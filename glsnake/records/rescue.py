"""Replays that the store would not take, left where the next launch looks for them."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from zlib import crc32

from glsnake.errors import InputError
from glsnake.files import read_limited, write_atomically
from glsnake.records.replay_format import MAX_BYTES, decode, encode
from glsnake.records.saving import Saving

_FILE_NAME = re.compile(r"(?P<id>[0-9a-f]{16})(?P<so_far>-score[a-z-]*)?\.[0-9a-f]+\.json")


class Rescuer:
    """Writes one launch's replays: a file for each name of a saving, with the latest of them."""

    def __init__(self, store: Path) -> None:
        self._store = store
        self._launch = os.urandom(2).hex()
        """It is in each file's name, since two launches may play on from one saved game."""
        self._files: dict[str, Path] = {}
        self._written: dict[str, Saving] = {}

    @property
    def has_files(self) -> bool:
        return bool(self._files)

    def file_of(self, name: str) -> Path | None:
        return self._files.get(name)

    def keep(self, saving: Saving) -> None:
        """If it cannot be written, any older file of that name stays."""
        name = saving.name
        if self._written.get(name) is saving:
            return
        file = _put(self._store, saving, f"{name}.{self._launch}.json")
        if file is None:
            return
        if file != self.file_of(name):
            self.remove(name)
        self._files[name] = file
        self._written[name] = saving

    def remove(self, name: str) -> None:
        if name in self._files:
            remove(self._files.pop(name))
            del self._written[name]


def spare_places() -> list[Path]:
    """The most lasting first. The last is in memory, so it has room when the only disk has none."""
    temporary = os.environ.get("TMPDIR") or os.environ.get("TEMP") or "/tmp"
    home = os.path.expanduser("~")  # noqa: PTH111 - Path's raises if there is none
    return [Path(home), Path(temporary), Path("/dev/shm")]


def _folders(store: Path) -> list[Path]:
    name = f"glsnake-unsaved-{crc32(os.fsencode(store.absolute())):08x}"
    return [store.parent / "unsaved", *(place / name for place in spare_places())]


def _put(store: Path, saving: Saving, file_name: str) -> Path | None:
    """Write the replay in the first folder that takes it, dated to when it was played."""
    try:
        data = encode(saving.run)
    except InputError:
        return None  # It is too long for a replay.
    played = saving.when.timestamp()
    for folder in _folders(store):
        path = folder / file_name
        try:
            folder.mkdir(mode=0o700, exist_ok=True)
            if _is_ours(folder):
                write_atomically(path, data)
                os.utime(path, (played, played))
                return path
        except OSError:
            with suppress(OSError):
                folder.rmdir()
    return None


def waiting(store: Path) -> Iterator[tuple[Path, Saving]]:
    """Each replay that was left, oldest first. A file that is not one stays where it is."""
    found = []
    for folder in _folders(store):
        with suppress(OSError):
            if _is_ours(folder):
                found += [(path.stat().st_mtime, path) for path in folder.iterdir()]
    for modified, path in sorted(found):
        if name := _FILE_NAME.fullmatch(path.name):
            try:
                run = decode(read_limited(path, MAX_BYTES).decode("utf-8"))
            except (InputError, UnicodeDecodeError):
                continue
            run.id = name["id"]
            when = datetime.fromtimestamp(modified).astimezone()
            yield path, Saving(run, when, so_far=bool(name["so_far"]))


def remove(path: Path) -> None:
    """Remove a replay that is now in the store, and its folder if it was the last."""
    with suppress(OSError):
        path.unlink()
        path.parent.rmdir()


def _is_ours(folder: Path) -> bool:
    """In a shared place, someone else may have made a folder of that name."""
    return not hasattr(os, "geteuid") or folder.lstat().st_uid == os.geteuid()
