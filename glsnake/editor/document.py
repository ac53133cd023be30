"""A level being edited, and the file that it is saved to."""

import errno
import os
from dataclasses import dataclass
from pathlib import Path

from glsnake.editor.history import History
from glsnake.errors import InputError, printable
from glsnake.files import write_atomically
from glsnake.levels import typed
from glsnake.rules.level import Level


@dataclass
class Document:
    """A level's history, with its file and the comments that were read from it."""

    history: History
    comments: tuple[str, ...] = ()
    path: Path | None = None
    """Where it saves. None until a new, copied or imported level gets a file of its own."""
    origin: Path | None = None
    """The file that was asked for, by which a recovery copy is found again."""

    def __post_init__(self) -> None:
        self.saved: Level | None = self.level
        """What leaving without saving goes back to; None for recovered work."""
        self._file_as_known = _time_and_size(self.path)

    @property
    def level(self) -> Level:
        return self.history.level

    @property
    def has_unsaved_changes(self) -> bool:
        return self.level != self.saved

    @property
    def changed_elsewhere(self) -> bool:
        """Whether saving would overwrite what another program has written."""
        file_now = _time_and_size(self.path)
        return file_now is not None and file_now != self._file_as_known

    def save_as(self, path: Path, user_levels: Path, finished: Level) -> None:
        """Write the level in its finished form.

        Raises InputError if that fails, and then nothing has changed, here or on disk.
        """
        try:
            if path.parent == user_levels:
                user_levels.mkdir(parents=True, exist_ok=True)
            # Replacing a file asks only the folder's permission, so ask the file's here.
            if path.exists() and not os.access(path, os.W_OK):
                raise OSError(errno.EACCES, "The file is read-only")
            write_atomically(path, encode(finished, self.comments))
        except OSError as error:
            raise InputError(
                f"{printable(path.name)} was not saved: {error.strerror or error}. Your work is "
                "still here: mend that and save again, or choose Save a copy in the menu."
            ) from None
        self.path = path
        self.saved = self.level
        self._file_as_known = _time_and_size(path)


def encode(level: Level, comments: tuple[str, ...]) -> bytes:
    return typed.write(level, comments).encode(errors="replace")


def _time_and_size(path: Path | None) -> tuple[int, int] | None:
    """These change when a file is written. None if there is no file."""
    if path is None:
        return None
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
