"""The board filler's safety: a body that keeps to the streets always has a way on."""

from collections.abc import Sequence

from glsnake.pilot.filler.streets import Streets
from glsnake.rules.grid import BLOCKED

NEVER = -1


class Trail:
    """When the head was last on each square, block and corner, counted in steps.

    The steps from `oldest` to `now` are in the head's way. A `strict` trail never cuts the free
    squares in two, so it does not count on the tail moving.
    """

    def __init__(self, streets: Streets, body: Sequence[int], strict: bool) -> None:
        self.streets, self.strict = streets, strict
        self.on_square = [NEVER] * streets.grid.size
        self.in_block = [NEVER] * (streets.blocks + 1)
        self.at_corner = [NEVER] * streets.blocks
        self.round_swept = self.out_swept = 0
        self.swept_at_corner = [0] * streets.blocks
        self.swept_in_block = [0] * (streets.blocks + 1)
        self.lenience = 0
        """A pocket may be cut off if the tail will open it within this many ticks."""
        self.now, self.oldest = NEVER, 0
        self.joined = 0
        """The time since which every step has kept to the rules."""
        twins = streets.twins
        squares = [twins[0] if square in twins else square for square in reversed(body)]
        self.head = squares[0]
        for square in squares:
            self.advance(square)

    def __len__(self) -> int:
        return self.now - self.oldest + 1

    def exits(self, since: int = NEVER) -> list[int]:
        """The one or two next squares, given the steps from `since` on; the staler one first.

        Coming back to a block by a new way would make a loop of blocks, and coming back to a
        corner by a new way would cut some off. The old way back is the only exit that is free.
        """
        here, on_square, oldest = self.streets[self.head], self.on_square, max(self.oldest, since)
        if here.out == BLOCKED:
            return [here.round]
        older, newer = sorted((here.round, here.out), key=on_square.__getitem__)
        if on_square[newer] >= oldest:
            return [older]
        lasting = oldest + self.lenience
        if self.in_block[self.streets[here.out].block] >= lasting:
            return [here.round]
        if self.at_corner[self.streets[here.round].corner] >= lasting:
            return [here.out]
        return [older, newer]

    def advance(self, square: int) -> None:
        """Move the head, and leave the tail where it is."""
        here, there = self.streets[self.head], self.streets[square]
        if square not in (self.exits(self.joined) if self.strict else (here.round, here.out)):
            self.joined = self.now + 1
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
