"""Undo and redo."""

from dataclasses import replace
from typing import NamedTuple

from glsnake.rules.geometry import Cell
from glsnake.rules.level import Level


class Step(NamedTuple):
    """The way to another level. Holding only the walls that differ keeps a long history small."""

    without_walls: Level
    flipped: frozenset[Cell]

    @classmethod
    def between(cls, here: Level, there: Level) -> "Step":
        return cls(replace(there, walls=frozenset()), here.walls ^ there.walls)

    def take(self, here: Level) -> Level:
        return replace(self.without_walls, walls=here.walls ^ self.flipped)


class History:
    """Set `level` as often as you like: all changes up to a `commit` are undone as one."""

    def __init__(self, level: Level) -> None:
        self.level = self._committed = level
        self.past: list[Step] = []
        self.future: list[Step] = []

    def commit(self) -> None:
        if self.level != self._committed:
            self.past.append(Step.between(self.level, self._committed))
            self.future.clear()
        self._committed = self.level

    def undo(self) -> bool:
        return self._travel(self.past, self.future)

    def redo(self) -> bool:
        return self._travel(self.future, self.past)

    def _travel(self, source: list[Step], back: list[Step]) -> bool:
        self.commit()
        if not source:
            return False
        here, there = self.level, source.pop().take(self.level)
        back.append(Step.between(there, here))
        self.level = self._committed = there
        return True
