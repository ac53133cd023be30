"""Copies of unsaved work. Each is a level file whose first comment names the original."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from glsnake.editor.document import Document, encode
from glsnake.editor.history import History
from glsnake.files import read_limited, write_atomically
from glsnake.levels import native, typed
from glsnake.levels.text import MAX_BYTES
from glsnake.rules.level import Level

LABEL = "unsaved work on "
SECONDS = 3.0
"""The most work that is lost when the program is given no chance to clean up."""


class Copy(NamedTuple):
    """Unsaved work that can be recovered, and when it was written."""

    file: Path
    written: float
    document: Document


def pending(folder: Path) -> list[Copy]:
    """The copies that can be read, newest first."""
    copies = []
    with suppress(OSError):
        for file in folder.glob(f"*{native.EXTENSION}"):
            with suppress(OSError, ValueError, TypeError, IndexError):
                copies.append(Copy(file, file.stat().st_mtime, _read(file)))
    return sorted(copies, key=lambda copy: copy.written, reverse=True)


def _read(file: Path) -> Document:
    read = typed.parse(read_limited(file, MAX_BYTES).decode("utf-8"), str(file))
    path_name, origin_name = json.loads(read.comments[0].removeprefix(LABEL))
    path = Path(path_name) if path_name else None
    origin = Path(origin_name) if origin_name else None
    document = Document(History(read.level), read.comments[1:], path, origin)
    document.saved = None
    return document


def discard(file: Path) -> None:
    with suppress(OSError):
        file.unlink()


class Recovery:
    """Keeps one copy in step with a document. Two editors never share a copy."""

    def __init__(self, document: Document, folder: Path, file: Path | None = None) -> None:
        self._document = document
        self._file = file or folder / f"{os.urandom(6).hex()}{native.EXTENSION}"
        self._copied: Level | None = document.level if file else None
        self._due: float | None = None
        self.problem: str | None = None
        """Why the last copy could not be written."""

    def advance(self, now: float) -> float | None:
        """Write the copy once it has been out of date for a while; return when that will be."""
        if self._unsaved is self._copied:
            self._due = None
        elif self._due is None:
            self._due = now + SECONDS
        elif now >= self._due:
            self.update()
        return self._due

    def update(self) -> None:
        """Bring the copy up to date, or remove it if there is nothing to lose."""
        self._due = None
        unsaved = self._unsaved
        if unsaved is None:
            discard(self._file)
            self.problem = None
        elif unsaved is not self._copied or self.problem or not os.path.lexists(self._file):
            self._write(unsaved)
        self._copied = unsaved

    @property
    def _unsaved(self) -> Level | None:
        return self._document.level if self._document.has_unsaved_changes else None

    def _write(self, level: Level) -> None:
        document = self._document
        label = LABEL + json.dumps([str(document.path or ""), str(document.origin or "")])
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._file, encode(level, (label, *document.comments)))
        except OSError as error:
            self.problem = error.strerror or str(error)
        else:
            self.problem = None
