"""Adding a level to the player's own folder."""

import os
import re
from contextlib import suppress
from pathlib import Path

from glsnake.errors import InputError, printable
from glsnake.files import write_atomically
from glsnake.levels import formats, native, typed
from glsnake.levels.book import book
from glsnake.levels.campaign import campaign
from glsnake.levels.library import level_files_in
from glsnake.levels.pits import pits
from glsnake.rules.level import Level


def file_of(level: Level, folder: Path) -> Path | None:
    """The file in this folder that holds just this level, if one does."""
    for path in level_files_in(folder):
        with suppress(InputError):
            if formats.read(path).level == level:
                return path
    return None


def is_new(level: Level, folder: Path) -> bool:
    """Whether it is neither built in nor in the folder."""
    is_built_in = level in book() if level.puzzle else level in (*campaign(), *pits())
    return not is_built_in and not file_of(level, folder)


def keep(level: Level, folder: Path) -> None:
    """Write it to a new file. Raises InputError."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        write_atomically(unused_path(folder, level.name), typed.write(level).encode())
    except OSError as error:
        shown = printable(str(folder), 1000)
        raise InputError(f"cannot write in {shown}: {error.strerror}; mend that first") from None


def unused_path(folder: Path, name: str) -> Path:
    """A file named after a level, that is not there yet."""
    words = re.findall(r"[^\W_]+", name.lower())  # Runs of letters and digits.
    stem = "-".join(words)[:40] or "level"
    path = folder / f"{stem}{native.EXTENSION}"
    number = 2
    while os.path.lexists(path):
        path = folder / f"{stem}-{number}{native.EXTENSION}"
        number += 1
    return path
