"""A view at one moment, as the lists of shapes that the window and the GIF export both draw."""

from math import inf

from glsnake.pixels.frame import Frame
from glsnake.pixels.layer import Layer
from glsnake.pixels.layouts import layout_of
from glsnake.pixels.sizes import LEAST_UNEVEN_ZOOM
from glsnake.pixels.zoom import Zoom
from glsnake.ui.drawing import Shape
from glsnake.ui.stage import FRAME_RATE
from glsnake.ui.view import View


class Renderer:
    """Turns a view and a time into lists of shapes.

    From the bottom they are the ground, each layer's tiles and figures, and the overlays. All are
    in screen pixels: the overlays from the window's corner, and the others from the field's.
    A part that has not changed stays the same object, so that what was made from it can be kept.
    """

    def __init__(self, rate: int = FRAME_RATE) -> None:
        self._rate = rate
        self.frame: Frame
        self.ground: list[Shape] = []
        self.layers: list[Layer] = []
        self.overlays: list[Shape] = []
        self.shift = 0, 0
        """How far the field is shaken."""
        self.due = inf
        """When to update it again, should the view stay the same."""
        self._shown: tuple[View, tuple[int, int]] | None = None
        self._ground_of: object = None

    @property
    def corner(self) -> tuple[int, int]:
        """The field's, in the window. A crash shakes it."""
        field = self.frame.field
        return field.x + self.shift[0], field.y + self.shift[1]

    def update(self, view: View, size: tuple[int, int], now: float) -> bool:
        """Says whether the picture has changed."""
        time = inf if view.motion == "off" else now
        self.view = view
        changes = [
            self._update_frame(view, size, now, time),
            self._update_layers(view),
            self._update_figures(view, now, time),
        ]
        self._update_ground(view)
        return any(changes)

    def _update_frame(self, view: View, size: tuple[int, int], now: float, time: float) -> bool:
        if (view, size) == self._shown and now < self.frame.due:
            return False
        self._shown, self.frame = (view, size), Frame(view, *size, time)
        self.overlays = []
        for drawing, scale in self.frame.overlays:
            self.overlays += Zoom(scale).shapes(drawing.shapes) + drawing.fine_shapes
        _, field, art, _ = self.frame.placing
        is_large = self.frame.placing.zoom(view.canvas.width) >= LEAST_UNEVEN_ZOOM
        is_even = art > 1 and is_large and layout_of(view.theme).has_even_pixels
        self.zoom = Zoom(field.width, view.canvas.width * art, is_even)
        return True

    def _update_layers(self, view: View) -> bool:
        """They are made anew for another field, theme or size of cell."""
        decor, art = view.decor, self.frame.placing.art
        wanted = [(canvas, decor, art, self.zoom) for canvas in view.canvas.stack]
        if wanted == [(layer.canvas, layer.decor, layer.art, layer.zoom) for layer in self.layers]:
            return False
        self.layers = [Layer(*parts) for parts in wanted]
        return True

    def _update_figures(self, view: View, now: float, time: float) -> bool:
        changed, shift, next_glide, due = False, (0, 0), inf, self.frame.due
        for layer in self.layers:
            layer.catch_up()
            if layer.canvas.figures or layer.shapes:
                before = layer.shapes
                stage = layer.draw_figures(time, view.motion == "calm", self._rate)
                changed |= layer.shapes is not before
                if any(stage.shift):
                    shift = self.zoom.length(stage.shift[0]), self.zoom.length(stage.shift[1])
                next_glide, due = min(next_glide, stage.beat), min(due, stage.due)
            changed |= bool(layer.stale)
        changed |= shift != self.shift
        self.shift = shift
        # An effect that is due within a frame of a glide's next step shares that step's frame.
        one_frame = 1 / self._rate
        due = max(due, now + one_frame)
        self.due = next_glide if next_glide < due + one_frame else due
        return changed

    def _update_ground(self, view: View) -> None:
        canvas, placing = view.canvas, self.frame.placing
        main = self.layers[canvas.stack.index(canvas)]
        field = canvas.width, canvas.height, canvas.edges, canvas.night, canvas.bold_chequer
        ground_of = field, canvas.has_decals, main.decor, placing, main.walls
        if ground_of != self._ground_of:
            layout = layout_of(view.theme)
            shapes = layout.ground(canvas, main.decor, placing.art, main.walls, placing)
            self.ground = self.zoom.shapes(shapes)
        # Even if it is equal: to compare the very same walls again takes no time.
        self._ground_of = ground_of
