"""Undo and redo."""

from dataclasses import replace
from typing import NamedTuple

from glsnake.rules.geometry import Cell
from glsnake.rules.level import Level


class Step(NamedTuple):
    """An undo or a redo. It holds only the walls that differ, so a long history stays small."""

    without_walls: Level
    changed_walls: frozenset[Cell]

    @classmethod
    def between(cls, here: Level, there: Level) -> "Step":
        return cls(replace(there, walls=frozenset()), here.walls ^ there.walls)

    def apply(self, here: Level) -> Level:
        return replace(self.without_walls, walls=here.walls ^ self.changed_walls)


class History:
    """A level and its past. All changes to `level` up to a `commit` are undone as one."""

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
        return self._step(self.past, self.future)

    def redo(self) -> bool:
        return self._step(self.future, self.past)

    def _step(self, source: list[Step], back: list[Step]) -> bool:
        """Take the last step of `source`, if there is one, and add the way back to `back`."""
        self.commit()
        if not source:
            return False
        here = self.level
        there = source.pop().apply(here)
        back.append(Step.between(there, here))
        self.level = self._committed = there
        return True
