"""The board filler's safety: a body that always lies on a cycle through every square."""

from collections.abc import Sequence
from itertools import islice

from glsnake.pilot.filler.streets import Streets
from glsnake.rules.grid import BLOCKED

NEVER = -1


class Trail:
    """When the head was last on each square, block and corner, counted in steps.

    The steps from `oldest` to `now` are the part of the body that lies on a cycle.
    """

    def __init__(self, streets: Streets, body: Sequence[int]) -> None:
        self.streets = streets
        self.on_square = [NEVER] * (4 * streets.blocks)
        self.in_block = [NEVER] * streets.blocks
        self.at_corner = [NEVER] * streets.blocks
        self.round_swept = self.out_swept = 0
        self.swept_at_corner = [0] * streets.blocks
        self.swept_in_block = [0] * streets.blocks
        self.head = body[-1]
        self.now, self.oldest = NEVER, 0
        self.advance(self.head)
        for square in islice(reversed(body), 1, None):
            if square not in self.exits():
                self.oldest = self.now + 1
            self.advance(square)

    def __len__(self) -> int:
        return self.now - self.oldest + 1

    def exits(self) -> list[int]:
        """The one or two next squares that keep the trail on a cycle.

        Coming back to a block by a new way would make a loop of blocks, and coming back to a
        corner by a new way would cut some off. The old way back is the only exit that is free.
        """
        here, oldest = self.streets[self.head], self.oldest
        if here.out == BLOCKED or self.on_square[here.out] >= oldest:
            return [here.round]
        if self.on_square[here.round] >= oldest:
            return [here.out]
        if self.in_block[self.streets[here.out].block] >= oldest:
            return [here.round]
        if self.at_corner[self.streets[here.round].corner] >= oldest:
            return [here.out]
        return [here.round, here.out]

    def advance(self, square: int) -> None:
        """Move the head, and leave the tail where it is."""
        here, there = self.streets[self.head], self.streets[square]
        if square == here.round:
            self.round_swept += here.round_sweep
        else:
            self.out_swept += here.out_sweep
        self.now += 1
        self.head = square
        self.on_square[square] = self.in_block[there.block] = self.now
        self.at_corner[there.corner] = self.now
        self.swept_at_corner[there.corner] = self.round_swept
        self.swept_in_block[there.block] = self.out_swept

    def shorten(self, length: int) -> None:
        """Let the tail catch up."""
        self.oldest = max(self.oldest, self.now - length + 1)
