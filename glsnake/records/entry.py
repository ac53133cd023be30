"""What the store answers with."""

from typing import NamedTuple


def stopwatch(time_ms: int) -> str:
    """A game time, as 1:07.35."""
    seconds, hundredths = divmod(time_ms // 10, 100)
    minutes, seconds = divmod(seconds, 60)
    return f"{minutes}:{seconds:02}.{hundredths:02}"


class Entry(NamedTuple):
    """A line of a score table, or of the list of saved games."""

    id: str
    table: str
    """Its table's key."""
    kind: str
    """The name of its kind of game, as match/kinds has it."""
    mode: str
    score: int
    length: int
    ticks: int
    seed: int
    date: str
    """ISO 8601, in the local time of the last save, with its offset."""
    marks: tuple[str, ...]
    twists: tuple[str, ...]
    time_ms: int | None
    """Game time. Release 1.0.0 stored none."""
    sprint: bool
    """Whether it is a won sprint, which ranks by its time."""
    size: tuple[int, int] | None
    """The field that it stopped on. Release 1.0.0 stored none for its scores."""
    details: str
    """What sets its table apart, as its `Label` says."""

    @property
    def result(self) -> str:
        """What it ranks by, to show: its score, or a sprint's time."""
        return stopwatch(self.time_ms or 0) if self.sprint else str(self.score)


class Ranking(NamedTuple):
    """A score table, and its first few lines."""

    key: str
    name: str
    mode: str
    games: int
    top: tuple[Entry, ...]
    details: str

    @property
    def best(self) -> Entry:
        return self.top[0]


class Day(NamedTuple):
    """The most apples that an unaided run has eaten in one date's daily game."""

    apples: int
    on_the_day: int
    """The most on that date itself: 0 if it was only played on others."""


class Totals(NamedTuple):
    """Sums over a person's scores. One whose game can be resumed is not yet among `games`."""

    games: int = 0
    apples: int = 0
    time_ms: int = 0
    untimed: int = 0
    """How many of the games are from release 1.0.0, and so add no time."""
