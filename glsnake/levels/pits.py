"""The pits: small levels made for the brawl. A quarter turn leaves each the same."""

from functools import cache
from pathlib import Path

from glsnake.levels import formats
from glsnake.rules.level import Level


def pit_files() -> tuple[Path, ...]:
    return formats.numbered_files(formats.PITS_DIR)


@cache
def pits() -> tuple[Level, ...]:
    return tuple(formats.read(path).level for path in pit_files())
