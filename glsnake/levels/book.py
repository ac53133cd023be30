"""The book: the built-in puzzles, their chapters and their stars."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from glsnake.levels import formats
from glsnake.rules.level import Level

CHAPTER_LENGTH = 10


class Chapter(NamedTuple):
    """Ten puzzles that share their pieces and a look."""

    name: str
    scenery: str


CHAPTERS = (
    Chapter("Apples and portals", "garden"),
    Chapter("Keys and crates", "temple"),
    Chapter("Flip, gaps and mirror", "sea"),
    Chapter("Gravity", "cliffs"),
    Chapter("Thorns", "dusk"),
)
PUZZLE_COUNT = CHAPTER_LENGTH * len(CHAPTERS)
MOST_PUZZLE_STARS = 3 * PUZZLE_COUNT


class Best(NamedTuple):
    """The best of all the times that a puzzle was solved. They need not be from the same one."""

    moves: int
    without_hint: bool

    def stars(self, par: int | None) -> tuple[bool, bool, bool]:
        """One for solving it, one for doing so with no hint, and one for doing so in par."""
        return True, self.without_hint, par is not None and self.moves <= par


Solved = Mapping[str, Best]
"""By the puzzle's id."""


def puzzle_files() -> tuple[Path, ...]:
    return formats.numbered_files(formats.BOOK_DIR)


@cache
def book() -> tuple[Level, ...]:
    """In the order in which they are played."""
    return tuple(formats.read(path).level for path in puzzle_files())


def puzzle_number(level: Level) -> int | None:
    """Counting from 1. None for any level outside the book, an edited copy included."""
    return book().index(level) + 1 if level.puzzle and level in book() else None


def puzzle_chapter(level: Level) -> Chapter | None:
    number = puzzle_number(level)
    return CHAPTERS[(number - 1) // CHAPTER_LENGTH] if number else None


def puzzle_id(level: Level) -> str | None:
    """What the store calls it: "puzzle/dessert" for the one in 03-dessert.level."""
    number = puzzle_number(level)
    return f"puzzle/{formats.id_of(puzzle_files()[number - 1])}" if number else None


def best_of(level: Level, solved: Solved) -> Best | None:
    return solved.get(puzzle_id(level) or "")


def puzzle_stars(level: Level, solved: Solved) -> int:
    assert level.puzzle
    best = best_of(level, solved)
    return best.stars(level.puzzle.par).count(True) if best else 0


def total_puzzle_stars(solved: Solved) -> int:
    return sum(puzzle_stars(level, solved) for level in book()) if solved else 0


def things_in(level: Level) -> set[str]:
    """The names of a puzzle's pieces and twists, and "portal" if it has one."""
    assert level.puzzle
    names = {name for _, name in level.puzzle.pieces} | set(level.puzzle.twists)
    return names | {"portal"} if level.portals else names


def new_things(level: Level) -> set[str]:
    """Those that no earlier puzzle of the book has. For a puzzle from elsewhere, its twists."""
    assert level.puzzle
    number = puzzle_number(level)
    if number is None:
        return set(level.puzzle.twists)
    return things_in(level).difference(*map(things_in, book()[: number - 1]))
