"""What both the game and the commands that only read can ask of the store."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from glsnake.levels.book import Best
from glsnake.levels.stars import Clear
from glsnake.records.entry import Day, Entry, Ranking, Totals
from glsnake.records.sql import queries

if TYPE_CHECKING:
    from sqlite3 import Connection

T = TypeVar("T")


class Reader(ABC):
    """Lists saved games, scores and progress. Each method waits for its answer."""

    def unfinished(self) -> list[Entry]:
        """The saved games, latest first."""
        return self._read(queries.unfinished, [])

    def tables(self, top: int = 1, zeros: bool = False) -> list[Ranking]:
        """Each table with its best few, the most recently played first."""
        return self._read(lambda db: queries.tables(db, top, zeros), [])

    def top(self, table: str, count: int) -> list[Entry]:
        """A table's first lines, by its key, with no score of zero. Of equals, the earlier."""
        return self._read(lambda db: queries.top(db, table, count, zeros=False), [])

    def scores(self, table: str | None = None) -> list[Entry]:
        """Every line of one table or of all, best first. The won sprints come last, by time."""
        return self._read(lambda db: queries.scores(db, table), [])

    def challenge_bests(self) -> dict[str, int]:
        """By id, the best score of each challenge that has one, or a sprint's best time."""
        return self._read(queries.challenge_bests, {})

    def cleared(self) -> dict[str, Clear]:
        """Each campaign level that was won, by id."""
        return self._read(queries.cleared, {})

    def kept_patterns(self) -> frozenset[str]:
        """Those that had been won before their prices rose."""
        return self._read(queries.kept_patterns, frozenset())

    def solved(self) -> dict[str, Best]:
        """Each puzzle of the book that was solved, by id."""
        return self._read(queries.solved, {})

    def days(self) -> dict[str, Day]:
        """Each daily game that was played unaided, by its date, YYYY-MM-DD."""
        return self._read(queries.days, {})

    def totals(self) -> Totals:
        return self._read(queries.totals, Totals())

    @abstractmethod
    def _read(self, query: Callable[["Connection"], T], nothing: T) -> T:
        """Run a query, or return `nothing` if there is no store."""
