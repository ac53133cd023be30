"""The pits: small levels made for the brawl. A quarter turn leaves each the same."""

from functools import cache
from pathlib import Path

from glsnake.levels import formats
from glsnake.rules.level import Level


@cache
def pit_files() -> tuple[Path, ...]:
    return tuple(sorted(formats.PITS_DIR.glob("[0-9]*.level")))


@cache
def pits() -> tuple[Level, ...]:
    return tuple(formats.read(path).level for path in pit_files())
