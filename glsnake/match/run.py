"""The record of play: a run is its lives, levels or rounds in order. `Match` plays it."""

import os
from dataclasses import dataclass, field, replace

from glsnake.match.checkpoints import Checkpoints
from glsnake.match.ending import Ending
from glsnake.rules.game import Game, Outcome
from glsnake.rules.geometry import DIRECTIONS, Direction
from glsnake.rules.rules import Rules

MARKS = ("practice", "step", "autopilot")
"""The aids that a game can have had."""

Notes = dict[str, str | int | float]
Turns = tuple[Direction | None, ...]

_TURNS: Turns = (None, *DIRECTIONS)
_SEED_STRIDE = 1_000_000_007


def new_id() -> str:
    return os.urandom(8).hex()


def seed_of_game(first_seed: int, number: int) -> int:
    """The seed of a run's game, counting from 0."""
    return first_seed + number * _SEED_STRIDE


class GameRecord:
    """One game: its rules, its seed, and a byte per snake per tick, with 0 for no turn."""

    def __init__(
        self, rules: Rules, seed: int, turns: bytes | bytearray = b"", ending: Ending | None = None
    ) -> None:
        self.rules = rules
        self.seed = seed
        self.turns = bytearray(turns)
        self.marks: set[str] = set()
        """Those of MARKS that this game has had. They decide its stars or its medal."""
        self.checkpoints = Checkpoints(rules, seed)
        self.played: Game | None = None
        """The game after the last recorded tick, once it has been played that far."""
        self._snakes = rules.snakes
        self._ending = ending
        self._time_ms: int | None = None
        self._apples: int | None = None

    @property
    def ticks(self) -> int:
        return len(self.turns) // self._snakes

    @property
    def game(self) -> Game:
        """The game after the last recorded tick, however long it takes to play it again."""
        self.played = self.played or self.replay(checkpoints=True)
        return self.played

    @property
    def ending(self) -> Ending:
        """The summary of the end. A loaded record's is what its file claims."""
        return self._ending or Ending.of(self.game)

    @property
    def score(self) -> int:
        return self._ending.scores[0] if self._ending else self.game.snake.score

    @property
    def outcome(self) -> Outcome | None:
        return self._ending.outcome if self._ending else self.game.outcome

    @property
    def time_ms(self) -> int | None:
        """Game time; None for a loaded record that has not been played again."""
        return round(self.played.elapsed) if self.played else self._time_ms

    @property
    def apples(self) -> int | None:
        """Eaten by the first snake; None for a loaded record that has not been played again."""
        return self.played.snake.apples if self.played else self._apples

    def add(self, turns: Turns, game: Game) -> None:
        """Record the tick that the game has just played."""
        self.turns += bytes([turn or 0 for turn in turns]).ljust(self._snakes, b"\0")
        self.played, self._ending = game, None

    def cut(self, ticks: int) -> None:
        """Forget all after this tick."""
        del self.turns[ticks * self._snakes :]
        self.checkpoints.drop_after(ticks)
        self.played = self._ending = self._time_ms = self._apples = None

    def turns_at(self, tick: int) -> Turns:
        """The turns that lead from this tick to the next; empty beyond the record."""
        first = tick * self._snakes
        return tuple(map(_TURNS.__getitem__, self.turns[first : first + self._snakes]))

    def replay(self, ticks: int | None = None, checkpoints: bool = False) -> Game:
        """A new game, played to this tick or to the end, leaving checkpoints on its way or not."""
        end = self.ticks if ticks is None else max(0, ticks)
        game = self.checkpoints.restore(end)
        turns = map(_TURNS.__getitem__, self.turns[game.tick * self._snakes : end * self._snakes])
        # Each round of the zip takes the next turn for every snake from the one iterator.
        for tick_turns in zip(*[turns] * self._snakes, strict=True):
            if game.outcome is not None:
                break
            game.step(*tick_turns)
            if checkpoints:
                self.checkpoints.offer(game)
        return game

    def frozen(self) -> "GameRecord":
        """A copy with no game and no checkpoints."""
        copy = GameRecord(self.rules, self.seed, self.turns, self.ending)
        copy.marks = set(self.marks)
        copy._time_ms, copy._apples = self.time_ms, self.apples
        return copy


@dataclass(eq=False)
class Run:
    """What is saved, scored and replayed."""

    games: list[GameRecord]
    options: Notes = field(default_factory=dict)
    """What a resumed run needs to know besides its rules."""
    finished: bool = False
    id: str = field(default_factory=new_id)
    former_ids: tuple[str, ...] = ()
    """Its ids before each rewind: it replaces what was saved, unfinished, under those."""
    edits: int = 0
    """How often it has been changed in some other way than by playing on, as by an undo."""

    @classmethod
    def begin(cls, rules: Rules, seed: int) -> "Run":
        return cls([GameRecord(rules, seed)])

    @property
    def marks(self) -> frozenset[str]:
        """Those of any of its games. They decide its score table."""
        return frozenset(mark for record in self.games for mark in record.marks)

    @property
    def seed(self) -> int:
        return self.games[0].seed

    @property
    def rules(self) -> Rules:
        """Those of its last game."""
        return self.games[-1].rules

    @property
    def game(self) -> Game:
        """Its last game, at its last tick."""
        return self.games[-1].game

    @property
    def ticks(self) -> int:
        return sum(record.ticks for record in self.games)

    @property
    def score(self) -> int:
        """The first snake's, over all games."""
        return sum(record.score for record in self.games)

    @property
    def time_ms(self) -> int | None:
        """Game time over all games, if it is known."""
        times = [record.time_ms for record in self.games if record.time_ms is not None]
        return sum(times) if len(times) == len(self.games) else None

    def snapshot(self) -> "Run":
        """A copy that further play leaves alone, for another thread to save or a ghost to play."""
        games = [record.frozen() for record in self.games]
        return replace(self, games=games, options=dict(self.options))
