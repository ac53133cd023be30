"""What a run can earn besides its score. The store keeps the best of each."""

from datetime import date
from typing import NamedTuple


class Tally(NamedTuple):
    """What a person ate in one game, and its game time."""

    apples: int
    time_ms: int


class LevelCleared(NamedTuple):
    """A built-in level that was won."""

    level_id: str
    time_ms: int | None
    """None if the time does not count for stars."""


class DayPlayed(NamedTuple):
    """A date's daily game, played unaided."""

    day: date
    apples: int
    on_the_day: bool


class PuzzleSolved(NamedTuple):
    """A puzzle of the book."""

    puzzle_id: str
    moves: int
    without_hint: bool


class BotsBeaten(NamedTuple):
    """A brawl that won a medal."""

    skill: str


Achievement = LevelCleared | DayPlayed | PuzzleSolved | BotsBeaten
