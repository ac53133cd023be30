"""Animation: a `Figure` is something that moves, and it draws each frame on a `Stage`."""

from math import floor, inf
from typing import NamedTuple, Protocol

from glsnake.art.decor import Decor
from glsnake.art.tiles import Tile
from glsnake.rules.geometry import Cell
from glsnake.ui.clock import EARLY
from glsnake.ui.drawing import Box, Drawing

FRAME_RATE = 60


class Span(NamedTuple):
    """A stretch of time."""

    start: float
    seconds: float

    @property
    def end(self) -> float:
        return self.start + self.seconds


class Stage(Drawing):
    """A drawing of the field at one moment, in art pixels from its top left corner."""

    def __init__(
        self, decor: Decor, now: float, art: int, columns: int, calm: bool, rate: int
    ) -> None:
        """`rate` is the most frames that will be drawn in a second."""
        super().__init__(decor, now, calm)
        self._rate = rate
        self.art = art
        """How many art pixels wide a cell is."""
        self.columns = columns
        self.covered: set[int] = set()
        """The squares whose tiles are left out, because a figure stands in for them."""
        self.shift = 0, 0
        """How far the whole field is shaken."""
        self.beat = inf
        """When a glide takes its next step. Whatever else moves keeps time with that."""

    @property
    def moving(self) -> bool:
        """Whether animations are shown: motion is on, and a cell is more than one pixel."""
        return self.now < inf and self.art > 1

    def corner(self, square: int) -> Cell:
        y, x = divmod(square, self.columns)
        return x * self.art, y * self.art

    def middle(self, cell: Cell) -> Cell:
        return cell[0] * self.art + self.art // 2, cell[1] * self.art + self.art // 2

    def tile(self, square: int, tile: Tile, by: Cell = (0, 0), clip: Box | None = None) -> None:
        x, y = self.corner(square)
        self.put(x + by[0], y + by[1], tile, self.art, clip=clip)

    def glide(self, tick: Span | None) -> int:
        """How many pixels of a cell have been crossed. The first step is taken at once.

        A tick has a whole number of frames, so that they are evenly spaced across ticks too.
        """
        if tick is None or not self.moving:
            return self.art
        frames = min(self.art, int(tick.seconds * self._rate + 0.001))
        taken = max(0, int(self._progress(tick) * frames)) + 1
        if taken > frames:
            return self.art
        self.beat = min(self.beat, tick.start + taken * tick.seconds / frames)
        return round(taken * self.art / frames)

    def count(self, span: Span, frames: int) -> int | None:
        """Which of so many frames an animation shows: -1 before it begins, and None after it."""
        if not self.moving:
            return None
        frame = max(-1, floor(self._progress(span) * frames))
        if frame >= frames:
            return None
        self.wake(span.start + (frame + 1) * span.seconds / frames)
        return frame

    def _progress(self, span: Span) -> float:
        """0 at the span's start and 1 at its end."""
        return (self.now + EARLY - span.start) / span.seconds


class Figure(Protocol):
    """Something on the field that is drawn afresh for every frame."""

    def draw(self, stage: Stage) -> None: ...
