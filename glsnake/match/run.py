"""The record of play. A take is one game; a run is its lives, levels or rounds in order."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from glsnake.match.ending import Ending
from glsnake.rules.game import Game, Outcome
from glsnake.rules.geometry import DIRECTIONS, Direction
from glsnake.rules.rules import Rules

MARKS = ("practice", "step", "autopilot")
"""What keeps a run from ranking with the others."""

Options = dict[str, str | int | float]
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
        self._snakes = rules.snakes
        self._ending = ending
        self._game: Game | None = None

    @property
    def ticks(self) -> int:
        return len(self.turns) // self._snakes

    @property
    def game(self) -> Game:
        """The game after the last recorded tick. Simulated on first use."""
        if self._game is None:
            self._game = self.replay()
        return self._game

    @property
    def ending(self) -> Ending:
        """The summary of the end. A loaded take's is what its file claims."""
        return self._ending or Ending.of(self.game)

    @property
    def score(self) -> int:
        return self._ending.scores[0] if self._ending else self.game.snake.score

    @property
    def outcome(self) -> Outcome | None:
        return (self._ending or self.game).outcome

    @property
    def winner(self) -> int | None:
        """The winner's seat."""
        if self._ending:
            return self._ending.winner
        return None if self.game.winner is None else self.game.winner.seat

    def step(self, *turns: Direction | None) -> None:
        """Play one tick and record it, unless the game has ended."""
        game = self.game
        if game.outcome is not None:
            return
        self._ending = None
        try:
            game.step(*turns)
            self.turns += bytes([turn or 0 for turn in turns]).ljust(self._snakes, b"\0")
        except BaseException:
            # Ctrl-C can leave half a tick played. The record is whole, so the game is made anew.
            self._game = None
            raise

    def turns_at(self, tick: int) -> Turns:
        """The turns that lead from this tick to the next; empty beyond the record."""
        first = tick * self._snakes
        return tuple(_TURNS[byte] for byte in self.turns[first : first + self._snakes])

    def replay(self, ticks: int | None = None) -> Game:
        """A new game, played to this tick or to the end of the record."""
        game = Game(self.rules, self.seed)
        for turns in self._each_tick(self.ticks if ticks is None else max(0, ticks)):
            game.step(*turns)
            if game.outcome is not None:
                break
        return game

    def frozen(self) -> "GameRecord":
        """A copy with no live game."""
        return GameRecord(self.rules, self.seed, self.turns, self.ending)

    def _each_tick(self, ticks: int) -> Iterator[Turns]:
        turns = map(_TURNS.__getitem__, self.turns[: ticks * self._snakes])
        return zip(*[turns] * self._snakes, strict=True)


@dataclass(eq=False)
class Run:
    """What is saved, scored and replayed. Make one with `Run.begin`."""

    games: list[GameRecord]
    marks: set[str] = field(default_factory=set)
    options: Options = field(default_factory=dict)
    """The interface's own notes, which a resumed run needs."""
    finished: bool = False
    id: str = field(default_factory=new_id)
    former_ids: tuple[str, ...] = ()
    """Its ids before each rewind: it replaces what was saved, unfinished, under those."""

    @classmethod
    def begin(cls, rules: Rules, seed: int) -> "Run":
        return cls([GameRecord(rules, seed)])

    @property
    def seed(self) -> int:
        return self.games[0].seed

    @property
    def game(self) -> Game:
        """The last game, live. Move it with `Run.step`, so that the turns are recorded."""
        return self.games[-1].game

    @property
    def ticks(self) -> int:
        return sum(take.ticks for take in self.games)

    @property
    def score(self) -> int:
        """The first snake's, over all games."""
        return sum(take.score for take in self.games)

    @property
    def lives(self) -> int:
        lost = sum(take.outcome is Outcome.LOST for take in self.games)
        return max(0, self.games[0].rules.lives - lost)

    @property
    def wins(self) -> list[int]:
        """Games won by each seat."""
        winners = [take.winner for take in self.games]
        return [winners.count(seat) for seat in range(self.games[0].rules.snakes)]

    def step(self, *turns: Direction | None) -> None:
        """Play one tick and record it, unless the game has ended."""
        self.games[-1].step(*turns)

    def next_game(self, rules: Rules) -> None:
        """Begin the next life, level or round."""
        self.games[-1] = self.games[-1].frozen()
        self.games.append(GameRecord(rules, seed_of_game(self.seed, len(self.games))))

    def rewind(self, ticks: int) -> None:
        """Take back ticks of the current game. What follows is a new, unfinished practice run."""
        take = self.games[-1]
        kept = max(0, take.ticks - ticks) * take.rules.snakes
        self.games[-1] = GameRecord(take.rules, take.seed, take.turns[:kept])
        self.former_ids += (self.id,)
        self.id = new_id()
        self.marks.add("practice")
        self.finished = False

    def snapshot(self) -> "Run":
        """A copy that further play leaves alone, for another thread to save."""
        games = [*self.games[:-1], self.games[-1].frozen()]
        return replace(self, games=games, marks=set(self.marks), options=dict(self.options))
