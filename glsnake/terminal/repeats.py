"""Tells a key that is held down from one that is pressed again.

A terminal sends the same bytes for both, and nothing when a key comes up. Only the rhythm differs:
a held key comes once, then after a delay again and again, faster than anyone taps. Its first
repeat looks just like a second press, so a second press has to wait and see whether more follow.
"""

LONGEST_DELAY = 1.2
"""Seconds from a press to its first repeat. Keyboards are usually set to 0.25 to 0.7."""
LONGEST_GAP = 0.12
"""Seconds from one repeat to the next. Keyboards are usually set to 0.03 to 0.09."""


class RepeatFilter:
    """Is given every key that arrives, and gives back the real presses in their order."""

    def __init__(self) -> None:
        self._last_key = ""
        self._last_time = 0.0
        self._waiting: list[str] = []
        self._is_held = False
        self._may_be_held = False
        """Whether the last turn came when a first repeat would have."""

    @property
    def due(self) -> float | None:
        """When `silence` will let a waiting key through, if one is waiting."""
        return self._last_time + LONGEST_GAP if self._waiting else None

    def feed(self, key: str, now: float, may_repeat: bool) -> list[str]:
        """The keys to press now. One that may repeat neither waits nor is left out."""
        is_new = key != self._last_key
        self._last_key = key
        self._last_time = now
        if is_new or may_repeat:
            return [*self._take_waiting(), key]
        if self._waiting or self._is_held:
            self._waiting = []
            self._is_held = True
        else:
            self._waiting = [key]
        return []

    def feed_turn(self, key: str, now: float) -> list[str]:
        """For a key that cannot wait, and does harm if it repeats. Its first repeat gets by."""
        gap = now - self._last_time if key == self._last_key else LONGEST_DELAY
        pressed = self.feed(key, now, may_repeat=True)
        if gap < LONGEST_GAP and self._may_be_held:
            return pressed[:-1]
        self._may_be_held = LONGEST_GAP <= gap < LONGEST_DELAY
        return pressed

    def silence(self, now: float) -> list[str]:
        """The keys to press now, given that the terminal was asked and had sent nothing.

        The clock alone would not do: while the game is busy, repeats pile up unread.
        """
        if now >= self._last_time + LONGEST_DELAY:
            self._last_key = ""
        return self._take_waiting() if now >= self._last_time + LONGEST_GAP else []

    def _take_waiting(self) -> list[str]:
        pressed = self._waiting
        self._waiting = []
        self._is_held = False
        return pressed
