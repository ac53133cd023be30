"""A view at one moment, as the lists of shapes that the window and the GIF export both draw."""

from math import inf

from glsnake.pixels.frame import Frame
from glsnake.pixels.layer import Layer
from glsnake.pixels.layouts import layout_of
from glsnake.ui.drawing import Shape
from glsnake.ui.stage import FRAME_RATE
from glsnake.ui.view import View


class Composition:
    """From the bottom: the ground, each layer's tiles and figures, and the frame's overlays.

    A part that has not changed stays the same object, so that what was made from it can be kept.
    """

    def __init__(self, rate: int = FRAME_RATE) -> None:
        self._rate = rate
        self.frame: Frame
        self.ground: list[Shape] = []
        self.layers: list[Layer] = []
        self.shift = 0, 0
        """How far the field is shaken, in art pixels."""
        self.due = inf
        """When to update it again, should the view stay the same."""
        self._shown: tuple[View, tuple[int, int]] | None = None
        self._ground_of: object = None

    def update(self, view: View, size: tuple[int, int], now: float) -> bool:
        """Says whether the picture has changed."""
        time = inf if view.motion == "off" else now
        changed = (view, size) != self._shown
        if changed or now >= self.frame.due:
            self._shown, self.frame, changed = (view, size), Frame(view, *size, time), True
        self.view = view
        canvas, decor, art = view.canvas, view.decor, self.frame.placing.art
        wanted = [(layer, decor, art) for layer in canvas.stack]
        if wanted != [(layer.canvas, layer.decor, layer.art) for layer in self.layers]:
            self.layers, changed = [Layer(*parts) for parts in wanted], True

        shift, beat, due = (0, 0), inf, self.frame.due
        for layer in self.layers:
            layer.catch_up()
            if layer.canvas.figures or layer.shapes:
                before = layer.shapes
                stage = layer.play(time, view.motion == "calm", self._rate)
                changed |= layer.shapes is not before
                shift = stage.shift if any(stage.shift) else shift
                beat, due = min(beat, stage.beat), min(due, stage.due)
            changed |= bool(layer.stale)
        changed |= shift != self.shift
        due = max(due, now + 1 / self._rate)
        self.shift, self.due = shift, beat if beat < due + 1 / self._rate else due

        main = self.layers[canvas.stack.index(canvas)]
        walls = main.walls and (main, main.wall_changes)
        kind = canvas.width, canvas.height, canvas.edges, canvas.night, canvas.bold_chequer, decor
        ground_of = kind, self.frame.placing, walls
        if ground_of != self._ground_of:
            self._ground_of = ground_of
            layout = layout_of(view.theme)
            self.ground = layout.ground(canvas, decor, art, main.walls, self.frame.placing)
        return changed
