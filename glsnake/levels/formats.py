"""Reads a level file with the reader for its format."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path

from glsnake.files import decode, read_limited
from glsnake.levels import native, nibbles, nsnake, typed
from glsnake.levels.text import MAX_BYTES, LevelFile
from glsnake.rules.geometry import Edges

CAMPAIGN_DIR = Path(__file__).with_name("campaign")
BOOK_DIR = Path(__file__).with_name("puzzles")
PITS_DIR = Path(__file__).with_name("brawl")
READERS: dict[str, Callable[[str, str], LevelFile]] = {
    native.EXTENSION: typed.parse,
    nibbles.EXTENSION: nibbles.parse,
    nsnake.EXTENSION: nsnake.parse,
}


def read(path: Path, edges: Edges | None = None) -> LevelFile:
    """Read a level in the format that its extension names; glsnake's own if it names none.

    `edges` are those that the player has asked for, if any.
    """
    reader = READERS.get(path.suffix.lower(), typed.parse)
    data = read_limited(path, MAX_BYTES)
    # The game's own files need no guess at their encoding.
    is_built_in = path.parent in (CAMPAIGN_DIR, BOOK_DIR, PITS_DIR)
    text = data.decode("utf-8") if is_built_in else decode(data)
    file = reader(text, str(path))
    if reader is nsnake.parse and edges:
        return replace(file, level=nsnake.with_edges(file.level, edges))
    return file


@cache
def numbered_files(folder: Path) -> tuple[Path, ...]:
    """The built-in levels in one of the game's own folders, in order."""
    return tuple(sorted(folder.glob("[0-9]*.level")))


def id_of(numbered_file: Path) -> str:
    """As "lawn" for 01-lawn.level. It never changes, though the level's name or number may."""
    _number, _, identity = numbered_file.stem.partition("-")
    return identity
