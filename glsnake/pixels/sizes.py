"""How large the window, its cells and its text are. All are whole numbers of pixels."""

from math import ceil
from typing import NamedTuple

from glsnake.art.raster import SIZES
from glsnake.ui.drawing import Box

BAR, HINT = 21, 15
"""The heights of the status bar and of the line below the field, in the interface's pixels."""
LEAST_INTERFACE = 250, 200
"""The room that the menus need."""
ROOMY_INTERFACE = 304, 240
SCENERY = 38
"""Beside a small field in its own window: room for a tree."""
MOST_CELLS_LARGE = 1000
"""A field of more cells than this does not get the largest art."""
LEAST_SHARE = 0.6
"""Of the window. Smaller art is used where it lets the field be this large."""
SMALL_SHARE = 0.55
"""A campaign level that would take less of the window than this is enlarged more."""


class Placing(NamedTuple):
    """Where the field lies in a window, and how much its art and the interface are enlarged."""

    window: tuple[int, int]
    field: Box
    art: int
    """A cell's side in art pixels; 1 for flat colours."""
    scale: int
    """Screen pixels to one of the interface's. Wherever it can be, it is the field's too."""

    def clearing(self, columns: int) -> Box:
        """What scenery keeps off, in art pixels: the field, its border and the status bar."""
        zoom = max(1, self.field.width // (columns * self.art))
        box = Box(0, 0, self.field.width // zoom, self.field.height // zoom).grown(self.art)
        bar = ceil(BAR * self.scale / zoom)
        return box._replace(y=box.y - bar, height=box.height + bar)

    def window_in_art(self, columns: int) -> Box:
        """The whole window in art pixels, measured from the field's corner."""
        zoom = max(1, self.field.width // (columns * self.art))
        x, y = -self.field.x // zoom, -self.field.y // zoom
        return Box(x, y, self.window[0] // zoom + 2, self.window[1] // zoom + 2)


def place_field(
    cells: tuple[int, int], span: tuple[int, int], window: tuple[int, int], below: int = 0
) -> Placing:
    """Fit a field of so many cells into a window, leaving `below` screen pixels free under it.

    The size of art is the one that suits a field of `span`, so that a series of levels shares it.
    """
    (columns, rows), (width, height) = cells, window
    art, zoom = _choose_art(span, window, below)
    while art > 1 and cells != span and _share(cells, window, below, art * zoom) < SMALL_SHARE:
        if not _fits(cells, window, below, art, zoom + 1):
            break
        zoom += 1
    scale = _scale(window, _choose_art(span, window, 0)[1] if below else zoom)
    top, bottom = BAR * scale, HINT * scale + height % scale + below
    if art == 1:
        room = max(1, width - 4 * scale), max(1, height - top - bottom - 4 * scale)
        cell = min(room[0] / span[0], room[1] / span[1])
        size = (max(1, int(side * (int(cell) or cell))) for side in cells)
        field, zoom = Box(0, 0, *size), 1
    else:
        field = Box(0, 0, columns * art * zoom, rows * art * zoom)
    # The hint may lie on the border, but the bar does so only in a tight window.
    spare, border = height - top - bottom - field.height, 2 * scale if art == 1 else art * zoom
    beneath = border if art == 1 else max(0, border - HINT * scale)
    y = top + min(border, spare) + max(0, spare - border - beneath) // 2
    if spare < border + beneath and art > 1:
        y = top + min(border, spare, (spare + HINT * scale) // 2)
    x = (width - field.width) // 2
    return Placing(window, field._replace(x=x - x % zoom, y=max(0, y - y % zoom)), art, scale)


def window_size(
    columns: int, rows: int, screen: tuple[int, int], scenery: int = SCENERY
) -> tuple[int, int]:
    """The window in which this field is largest, of those that fit nine tenths of the screen."""
    room = screen[0] * 9 // 10, screen[1] * 9 // 10
    art, zoom = _choose_art((columns, rows), room, 0)
    _, field, _, scale = place_field((columns, rows), (columns, rows), room)
    border = 2 * scale if art == 1 else art * zoom
    view = scenery * zoom if art == max(SIZES) and columns < 1.5 * rows else 0
    width = max(field.width + 2 * (border + view), ROOMY_INTERFACE[0] * scale)
    foot = border + HINT * scale if art == 1 else max(border, HINT * scale)
    height = BAR * scale + border + field.height + foot
    height = ceil(height / scale) * scale
    return min(width, room[0]), min(max(height, ROOMY_INTERFACE[1] * scale), room[1])


def _choose_art(span: tuple[int, int], window: tuple[int, int], below: int) -> tuple[int, int]:
    """A size of art, and how many times to enlarge it."""

    def share(art: int, zoom: int) -> float:
        return _share(span, window, below, art * zoom)

    choices = []
    is_crowded = span[0] * span[1] > MOST_CELLS_LARGE
    for art in SIZES[1:] if is_crowded else SIZES:
        most = min(window[0] // span[0], window[1] // span[1]) // art
        zooms = (zoom for zoom in range(most, 0, -1) if _fits(span, window, below, art, zoom))
        if zoom := next(zooms, 0):
            # A tiny field gives up some of its size to share the interface's pixels.
            shared = min(zoom, _scale(window, zoom))
            choices.append((art, shared if share(art, shared) >= LEAST_SHARE else zoom))
    if len(choices) > 1 and choices[0] == (16, 1) and share(*choices[1]) > share(16, 1):
        del choices[0]  # It would be both smaller and finer than the text beside it.
    large = (choice for choice in choices if share(*choice) >= LEAST_SHARE)
    return next(large, None) or max(choices, key=lambda choice: share(*choice), default=(1, 1))


def _fits(cells: tuple[int, int], window: tuple[int, int], below: int, art: int, zoom: int) -> bool:
    scale, border = _scale(window, zoom), max(2, art // 4)
    bars = (BAR + HINT) * scale + window[1] % scale + below
    width, height = (cells[0] * art + 2 * border) * zoom, (cells[1] * art + border) * zoom + bars
    return width <= window[0] and height <= window[1]


def _share(cells: tuple[int, int], window: tuple[int, int], below: int, side: int) -> float:
    """How much of the window a field takes, along the side on which that is most."""
    return side * max(cells[0] / window[0], cells[1] / max(1, window[1] - below))


def _scale(window: tuple[int, int], zoom: int) -> int:
    """The interface has the field's zoom, unless text would be too small or menus too big."""
    width, height = window
    most = min(width // LEAST_INTERFACE[0], height // LEAST_INTERFACE[1])
    least = text_scale(width, height) if zoom == 1 else 1
    return max(least, min(max(zoom, 2), most))


def text_scale(width: int, height: int) -> int:
    """What is comfortable to read in a window."""
    least = 2 if width >= 480 and height >= 380 else 1
    return max(least, min(width // 400, height // 320))
