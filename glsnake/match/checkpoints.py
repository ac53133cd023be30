"""Copies of a game along its way, so that going back costs the same however long it has run."""

import pickle
import zlib
from io import BytesIO

from glsnake.rules.game import Game
from glsnake.rules.rules import Rules

TICKS_APART = 2000
CELLS_PER_TICK = 25
"""A huge field makes a large copy, so its copies are further apart."""


class Checkpoints:
    """Kept in memory only, packed, and without the rules and the grid that they all share."""

    def __init__(self, rules: Rules, seed: int) -> None:
        self._rules, self._seed = rules, seed
        self._packed: list[bytes] = []
        apart = max(TICKS_APART, rules.width * rules.height // CELLS_PER_TICK)
        self._apart = apart // (rules.snakes + len(rules.twists))

    def offer(self, game: Game) -> None:
        """Call after every tick."""
        if game.tick == (len(self._packed) + 1) * self._apart:
            file = BytesIO()
            packer = _Packer(file)
            packer.shared = {id(part): number for number, part in enumerate(self._shared)}
            packer.dump(game)
            self._packed.append(zlib.compress(file.getvalue(), 1))

    def latest(self, tick: int) -> int:
        """The tick of the last checkpoint up to this one. The start is always one."""
        return min(tick // self._apart, len(self._packed)) * self._apart

    def restore(self, tick: int) -> Game:
        """A new game, at the last checkpoint up to this tick."""
        number = self.latest(tick) // self._apart
        if not number:
            return Game(self._rules, self._seed)
        unpacker = _Unpacker(BytesIO(zlib.decompress(self._packed[number - 1])))
        unpacker.shared = self._shared
        game: Game = unpacker.load()
        return game

    def drop_after(self, tick: int) -> None:
        del self._packed[tick // self._apart :]

    @property
    def _shared(self) -> tuple[object, ...]:
        rules = self._rules
        return rules, rules.grid, rules.apple, *rules.specials


class _Packer(pickle.Pickler):
    """Writes a shared part as its number."""

    shared: dict[int, int]

    def persistent_id(self, part: object) -> int | None:
        return self.shared.get(id(part))


class _Unpacker(pickle.Unpickler):
    """Puts the shared parts back."""

    shared: tuple[object, ...]

    def persistent_load(self, number: int) -> object:
        return self.shared[number]
