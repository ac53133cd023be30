"""Which parts of the window look different from what was last drawn there."""

from glsnake.ui.drawing import Box, Shape

NEAR = 48
"""Changes that are within so many pixels of each other are drawn together."""
MOST_BOXES = 8
"""Each box has a cost of its own, so beyond this many they become one."""


class Damage:
    """A few boxes that between them hold every change."""

    def __init__(self) -> None:
        self._boxes: list[Box] = []

    def add(self, changed: list[Box], x: int = 0, y: int = 0) -> None:
        """Their corner is at a point of the window."""
        for box in changed:
            self._add(box.moved(x, y))

    def take(self) -> list[Box]:
        boxes, self._boxes = self._boxes, []
        return boxes

    def _add(self, box: Box) -> None:
        surroundings = box.grown(NEAR)
        near = [other for other in self._boxes if other.overlaps(surroundings)]
        if not near and len(self._boxes) >= MOST_BOXES:
            near = self._boxes
        self._boxes = [other for other in self._boxes if other not in near]
        self._boxes.append(_around([box, *near]))


def differences(old: list[Shape], new: list[Shape]) -> list[Box]:
    """Where the shapes are that have come or gone."""
    return [shape.box for shape in set(old) ^ set(new)]


def _around(boxes: list[Box]) -> Box:
    left, top = min([box.x for box in boxes]), min([box.y for box in boxes])
    right, bottom = max([box.right for box in boxes]), max([box.bottom for box in boxes])
    return Box(left, top, right - left, bottom - top)
