"""Copies of unsaved work. Each is an ordinary level whose first comment says whose it is."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from glsnake.editor.document import Document, encode
from glsnake.editor.history import History
from glsnake.files import write_atomically
from glsnake.levels import formats, native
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
    read = formats.read(file)
    names = json.loads(read.comments[0].removeprefix(LABEL))
    path, origin = (Path(name) if name else None for name in names)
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
        self._kept: Level | None = document.level if file else None
        self._due: float | None = None
        self.problem: str | None = None
        """Why the last copy could not be written."""

    def advance(self, now: float) -> float | None:
        """Write the copy once it has been out of date for a while; return when that will be."""
        if self._wanted is self._kept:
            self._due = None
        elif self._due is None:
            self._due = now + SECONDS
        elif now >= self._due:
            self.keep()
        return self._due

    def keep(self) -> None:
        """Bring the copy up to date, or remove it if there is nothing to lose."""
        wanted, self._due = self._wanted, None
        if wanted is None:
            discard(self._file)
            self.problem = None
        elif wanted is not self._kept or self.problem or not os.path.lexists(self._file):
            self._write(wanted)
        self._kept = wanted

    @property
    def _wanted(self) -> Level | None:
        return self._document.level if self._document.dirty else None

    def _write(self, level: Level) -> None:
        document = self._document
        label = LABEL + json.dumps([str(path or "") for path in (document.path, document.origin)])
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._file, encode(level, (label, *document.comments)))
        except OSError as error:
            self.problem = error.strerror or str(error)
        else:
            self.problem = None
