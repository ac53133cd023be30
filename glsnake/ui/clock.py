"""When ticks fall due. Times are seconds on the monotonic clock that the front end passes in."""

from collections.abc import Callable, Iterator, Sequence

STALL = 0.06
"""If a tick is later than this, the game does not hurry to catch up."""
EARLY = 0.001
"""A timer can fire this much before its time."""
BATCH = 32
"""The most ticks between two looks at the keyboard."""
LONGEST_REST = 0.5
"""With no deadline, how soon the app is asked again: a save may have failed, or the day ended."""
FRAME = 1 / 120
"""Ticks that are shorter than this are played several at a time."""
FASTEST_HEARD = 4
"""The highest speed at which ticks make sounds."""


def earliest(*deadlines: float | None) -> float | None:
    return min((deadline for deadline in deadlines if deadline is not None), default=None)


def next_speed(speeds: Sequence[float], speed: float, side: int) -> float:
    """One slower for -1 or one faster for 1, stopping at the ends."""
    return speeds[max(0, min(speeds.index(speed) + side, len(speeds) - 1))]


class TickClock:
    """Counts each deadline from the last one, so that ticks do not drift."""

    def __init__(self) -> None:
        self.deadline = 0.0
        self._batch = BATCH
        self._last_call = 0.0

    def start(self, now: float, period: float) -> None:
        self.deadline = now + period

    def due(self, now: float, period: Callable[[], float]) -> Iterator[None]:
        """Yield once for each tick that is due. A tick that the caller breaks out of stays due."""
        # When fast ticks are slow to work out, fewer at a time keep the keys answered.
        if period() < STALL and now - self._last_call > STALL:
            self._batch = max(1, self._batch // 2)
        else:
            self._batch = min(BATCH, self._batch + 1)
        self._last_call = now
        for _ in range(self._batch):
            if now < self.deadline - EARLY:
                return
            yield
            if now - self.deadline > STALL:
                self.deadline = now - STALL if period() < FRAME else now
            self.deadline += period()

    def wake(self, now: float, period: float) -> float:
        """When to look again: ticks faster than any screen are played in batches."""
        return max(self.deadline, now + FRAME) if period < FRAME else self.deadline
