"""A line that takes the hint's place for a while."""

SECONDS = 5.0


class Notice:
    """Its time begins when it is first drawn, not when it is posted."""

    def __init__(self) -> None:
        self.text = ""
        self._seconds = SECONDS
        self._until: float | None = None

    def show(self, text: str, seconds: float = SECONDS) -> None:
        self.text, self._seconds, self._until = text, seconds, None

    def clear(self) -> None:
        self.show("")

    def advance(self, now: float) -> float | None:
        """Returns when it will go, if one is showing."""
        if self.text and self._until is None:
            self._until = now + self._seconds
        if self._until is not None and now >= self._until:
            self.clear()
        return self._until
