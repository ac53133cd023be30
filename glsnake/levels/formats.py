"""Reads a level file with the reader for its format."""

from collections.abc import Callable
from pathlib import Path

from glsnake.files import decode, read_limited
from glsnake.levels import native, nibbles, nsnake
from glsnake.levels.text import MAX_BYTES, LevelFile


def _read_native(text: str, source: str) -> LevelFile:
    return LevelFile(native.parse(text, source), tuple(native.comments_of(text)))


READERS: dict[str, Callable[[str, str], LevelFile]] = {
    native.EXTENSION: _read_native,
    nibbles.EXTENSION: nibbles.parse,
    nsnake.EXTENSION: nsnake.parse,
}


def read(path: Path) -> LevelFile:
    """Read a level in the format that its extension names; glsnake's own if it names none."""
    reader = READERS.get(path.suffix.lower(), _read_native)
    return reader(decode(read_limited(path, MAX_BYTES)), str(path))
