"""The first 100 bytes of a SQLite file: https://www.sqlite.org/fileformat2.html"""

from pathlib import Path

from glsnake.records.sql import migrations
from glsnake.records.sql.schema import HIGHEST_LIKELY_VERSION

SIZE = 100
PAGE_SIZE = 4096
"""SQLite's default, which no release has changed."""

_WRITE_FORMAT = 18
_FREE_PAGES = slice(32, 40)
_SCHEMA_FORMAT = slice(44, 48)
_VERSION = slice(60, 64)
_APPLICATION = slice(68, 72)


def read(path: Path) -> bytes:
    """Never call it in a transaction: closing a plain handle drops SQLite's lock on the file."""
    with path.open("rb") as file:
        return file.read(SIZE).ljust(SIZE, b"\0")


def version(header: bytes) -> int:
    return int.from_bytes(header[_VERSION])


def is_from_a_newer_release(header: bytes) -> bool:
    is_ours = int.from_bytes(header[_APPLICATION]) == migrations.APPLICATION_ID
    return is_ours and migrations.VERSION < version(header) <= HIGHEST_LIKELY_VERSION


def has_hidden_damage(header: bytes) -> bool:
    """Whether it is wrong in a way that SQLite's own check passes.

    An unknown write format makes the store read-only for ever. With a wrong schema format,
    the next upgrade may turn the order of an index round. An empty file's is 0.
    """
    return header[_WRITE_FORMAT] > 2 or int.from_bytes(header[_SCHEMA_FORMAT]) not in (0, 4)


def repaired(damaged: bytes) -> bytes:
    """A header made anew. A field left at zero is unused, or SQLite works it out."""
    header = bytearray(SIZE)
    header[0:16] = b"SQLite format 3\0"
    header[16:18] = PAGE_SIZE.to_bytes(2)
    header[18:24] = [1, 1, 0, 64, 32, 32]  # These are the same in every store.
    header[_FREE_PAGES] = damaged[_FREE_PAGES]
    header[_SCHEMA_FORMAT] = (4).to_bytes(4)
    header[56:60] = (1).to_bytes(4)  # Text is UTF-8.
    return bytes(header)
