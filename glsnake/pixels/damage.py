"""Which parts of the window look different from what was last drawn there."""

from glsnake.ui.drawing import Box, Shape

BOX_COST = 100_000
"""To draw and show one more box costs about as much as so many more pixels do."""


class Damage:
    """A few boxes that between them hold every change."""

    def __init__(self) -> None:
        self._edges: list[tuple[int, int, int, int]] = []
        """Each box's left, top, right and bottom."""

    def add(self, changed: list[Box], x: int = 0, y: int = 0) -> None:
        """Their corner is at a point of the window."""
        for left, top, width, height in changed:
            self._add(x + left, y + top, x + left + width, y + top + height)

    def take(self) -> list[Box]:
        edges, self._edges = self._edges, []
        return [Box(left, top, right - left, bottom - top) for left, top, right, bottom in edges]

    def _add(self, left: int, top: int, right: int, bottom: int) -> None:
        """The new box takes in each other one that it is cheaper to draw together with."""
        others = []
        for other in self._edges:
            x0, y0, x1, y1 = other
            both = min(left, x0), min(top, y0), max(right, x1), max(bottom, y1)
            apart = (right - left) * (bottom - top) + (x1 - x0) * (y1 - y0) + BOX_COST
            if (both[2] - both[0]) * (both[3] - both[1]) < apart:
                left, top, right, bottom = both
            else:
                others.append(other)
        self._edges = [*others, (left, top, right, bottom)]


def differences(old: list[Shape], new: list[Shape]) -> list[Box]:
    """Where the shapes are that have come or gone."""
    return [shape.box for shape in set(old) ^ set(new)]
