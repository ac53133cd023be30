"""What the readers of all three formats share: limits, lines and names."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePath

from glsnake.errors import printable
from glsnake.levels.errors import Excerpt
from glsnake.rules.geometry import MAX_SIDE, MIN_SIDE
from glsnake.rules.level import Level
from glsnake.sizes import sides_in_range

MAX_BYTES = 1_000_000
MAX_LINES = 10_000
MAX_STARTS = 100
MAX_PORTALS = 1000

LINE_BREAK = re.compile(r"\r\n?|\n")


@dataclass(frozen=True)
class LevelFile:
    """A level, and the rest of what its file held."""

    level: Level
    comments: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    """What an import had to change, for the player to know."""
    imported: bool = False
    """Whether it is another game's file, which must never be overwritten."""
    places: Mapping[str, Excerpt] = field(default_factory=dict, compare=False)
    rows: tuple[Excerpt, ...] = field(default=(), compare=False)
    """Where each setting and each row of the grid stands, in a `.level` file."""


def lines_of(text: str, source: str) -> list[Excerpt]:
    """The lines of a level file, without trailing spaces."""
    if len(text) > MAX_BYTES:
        raise Excerpt(source).error("a level cannot be over 1 MB", "check that this is a level")
    lines = LINE_BREAK.split(text.removeprefix("\ufeff").rstrip(), maxsplit=MAX_LINES)
    if len(lines) > MAX_LINES:
        raise Excerpt(source, len(lines)).error(
            f"a level cannot have over {MAX_LINES} lines", "check that this is a level"
        )
    return [Excerpt(source, number, 1, line.rstrip()) for number, line in enumerate(lines, 1)]


def is_comment(line: str) -> bool:
    return line.lstrip().startswith(";")


def comments_of(text: str) -> list[str]:
    """The comment lines, without their semicolon and the space after it."""
    lines = LINE_BREAK.split(text.removeprefix("\ufeff"))
    return [line.strip()[1:].removeprefix(" ") for line in lines if is_comment(line)]


def clean_name(name: str) -> str:
    """Names end up in terminals and window titles, so they hold no control characters."""
    return printable(re.sub(r"\s", " ", name))


def name_from_file(source: str) -> str:
    return clean_name(PurePath(source).stem)


def check_size(width: int, height: int, where: Excerpt) -> None:
    if not sides_in_range((width, height), MIN_SIDE, MAX_SIDE):
        raise where.error(
            f"a field cannot be {width}x{height}", f"use {MIN_SIDE} to {MAX_SIDE} cells a side"
        )
