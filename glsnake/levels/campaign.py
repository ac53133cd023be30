"""The built-in levels and their chapters. None of this is in a level's text, or a table's key."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from glsnake.levels import formats
from glsnake.rules.level import Level

CHAPTER_LENGTH = 8


class Chapter(NamedTuple):
    """Eight levels that share an idea, a look and a tune."""

    name: str
    scenery: str
    opening: str
    """A line to show before its first level."""

    @property
    def levels(self) -> tuple[Level, ...]:
        first = CHAPTERS.index(self) * CHAPTER_LENGTH
        return campaign()[first : first + CHAPTER_LENGTH]


CHAPTERS = (
    Chapter("The Garden", "garden", "A small snake, a big appetite. Mind the hedges."),
    Chapter("The Sea", "sea", "Swim off one edge, and you wash up at the other."),
    Chapter("The Stars", "stars", "Out here, the short way is through a portal."),
    Chapter("The Temple", "temple", "Offerings lie everywhere. Not all are kind."),
)


def level_files() -> tuple[Path, ...]:
    return formats.numbered_files(formats.CAMPAIGN_DIR)


@cache
def campaign() -> tuple[Level, ...]:
    """The built-in levels, in the order they are played."""
    return tuple(formats.read(path).level for path in level_files())


def level_at(stage: int) -> Level | None:
    """The built-in level with this number, counting from 1."""
    return campaign()[stage - 1] if 1 <= stage <= len(campaign()) else None


def level_id(level: Level) -> str:
    """What the store calls a built-in level."""
    return formats.id_of(level_files()[campaign().index(level)])


def chapter_of(level: Level | None) -> Chapter | None:
    """A built-in level's chapter; None for any other level, an edited copy included."""
    if level is None or level not in campaign():
        return None
    return CHAPTERS[campaign().index(level) // CHAPTER_LENGTH]
