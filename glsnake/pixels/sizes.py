"""How large the window, its cells and its text are. All are whole numbers of screen pixels."""

from math import ceil, floor
from typing import NamedTuple

from glsnake.art.raster import SIZES
from glsnake.sizes import Size
from glsnake.ui.drawing import Box

BAR, HINT = 21, 15
"""The heights of the status bar and of the line below the field, in the interface's pixels."""
ROOMY_INTERFACE = 304, 240
SMALLEST_FILLED = 640, 480
"""In a window of at least this size, text gives way if the field could not fill it otherwise."""
WIDTH_SHARE, HEIGHT_SHARE = 0.85, 0.75
"""A field fills a window if it takes this much of the width, or this much of the height."""
LEAST_UNEVEN_ZOOM = 1.5
"""Art that is enlarged by less, and not by a whole number, looks blurred if it is blended."""
THINNEST_BORDER, THINNEST_BORDER_PIXELS = 3 / 16, 4
"""So much of the border always shows: as a share of a cell, and in screen pixels."""
AMPLE_BORDER = 20
"""In the interface's pixels. Of a border of huge cells, no more has to show."""
SCREEN_PERCENTS = range(90, 79, -1)
"""How much of the screen the game's own window may take."""


class Placing(NamedTuple):
    """Where the field lies in a window, and how much its art and the interface are enlarged."""

    window: Size
    field: Box
    art: int
    """A cell's side in art pixels; 1 for flat colours."""
    scale: int
    """Screen pixels to one of the interface's."""

    def zoom(self, columns: int) -> float:
        """Screen pixels to one of the art's. It need not be a whole number."""
        return self.field.width / (columns * self.art)

    def clearing(self, columns: int) -> Box:
        """What scenery keeps off, in art pixels: the field, its border and the status bar."""
        zoom = self.zoom(columns)
        box = Box(0, 0, columns * self.art, round(self.field.height / zoom)).grown(self.art)
        bar = ceil(BAR * self.scale / zoom)
        return box._replace(y=box.y - bar, height=box.height + bar)

    def window_in_art(self, columns: int) -> Box:
        """The whole window in art pixels, measured from the field's corner."""
        zoom, (width, height) = self.zoom(columns), self.window
        x, y = floor(-self.field.x / zoom), floor(-self.field.y / zoom)
        return Box(x, y, ceil(width / zoom) + 1, ceil(height / zoom) + 1)


class _Room(NamedTuple):
    """A field of so many cells, in a window whose bars have a scale."""

    columns: int
    rows: int
    width: int
    height: int
    scale: int

    @property
    def foot(self) -> int:
        """The hint's height. It lies on the interface's pixels, which may not reach the edge."""
        return HINT * self.scale + self.height % self.scale

    def largest_cell(self, border: float) -> int:
        """With this share of a cell for the border. The hint may lie on that, but not the bar."""
        height = self.height - BAR * self.scale
        for cell in range(min(self.width // self.columns, height // self.rows), 0, -1):
            rim = max(min(border * cell, AMPLE_BORDER * self.scale), THINNEST_BORDER_PIXELS)
            fits_across = self.columns * cell + 2 * rim <= self.width
            if fits_across and rim + self.rows * cell + max(rim, self.foot) <= height:
                return cell
        return 0


def least_cell(cells: Size, window: Size) -> int:
    """The smallest with which a field fills a window."""
    return ceil(min(WIDTH_SHARE * window[0] / cells[0], HEIGHT_SHARE * window[1] / cells[1]))


def text_scale(width: int, height: int, thumb: int = 0) -> int:
    """What is comfortable to read in a window, or on a touch screen whichever way it is held."""
    if thumb:
        return max(1, min(min(width, height) // ROOMY_INTERFACE[1], thumb // BAR))
    least = 2 if width >= 480 and height >= 380 else 1
    return max(least, min(width // 400, height // 320))


def place_field(cells: Size, window: Size, below: int = 0, thumb: int = 0) -> Placing:
    """Fit a field of so many cells into a window, leaving `below` screen pixels free under it."""
    width, height = window
    room = _Room(*cells, width, max(1, height - below), text_scale(width, height, thumb))
    least = least_cell(cells, window)
    if room.largest_cell(THINNEST_BORDER) < least:
        tighter = room._replace(scale=room.scale - 1)
        can_give_way = width >= SMALLEST_FILLED[0] and height >= SMALLEST_FILLED[1]
        if can_give_way and not thumb and tighter.largest_cell(THINNEST_BORDER) >= least:
            room = tighter
        else:
            least = least_cell(cells, (room.width, room.height))
    art, cell = _choose_cell(room, least)
    return Placing(window, _field_box(room, art, cell), art, room.scale)


def _choose_cell(room: _Room, least: int) -> tuple[int, int]:
    """The finest art that fits, and a cell's side on the screen: 0 if that is under a pixel."""
    largest = room.largest_cell(THINNEST_BORDER)
    # The whole border shows, unless the field needs its room.
    ideal = min(largest, max(least, room.largest_cell(border=1)))
    # The border kills, so a whole scale is not worth more than half of it.
    largest = max(ideal, room.largest_cell(border=0.5))
    for art in SIZES:
        whole = [cell for cell in range(art, largest + 1, art) if cell >= min(least, ideal)]
        if whole:
            return art, min(whole, key=lambda cell: abs(cell - ideal))
        if ideal >= LEAST_UNEVEN_ZOOM * art:
            return art, ideal
    return min(SIZES) if ideal >= min(SIZES) else 1, ideal


def _field_box(room: _Room, art: int, cell: int) -> Box:
    """In the middle of what the bars leave. In a tight window, top and bottom share the border."""
    bar = BAR * room.scale
    width, height = room.columns * cell, room.rows * cell
    if not cell:
        free_width = room.width - 2 * THINNEST_BORDER_PIXELS
        free_height = room.height - bar - room.foot - THINNEST_BORDER_PIXELS
        part = min(free_width / room.columns, free_height / room.rows)
        width, height = max(1, int(room.columns * part)), max(1, int(room.rows * part))
    spare = room.height - bar - height
    border = cell if art > 1 else THINNEST_BORDER_PIXELS
    foot_beyond_border = max(0, room.foot - border)
    above = min((spare - foot_beyond_border) // 2, spare - room.foot)
    return Box((room.width - width) // 2, max(0, bar + above), width, height)


def window_size(cells: Size, screen: Size) -> Size:
    """A window for this field, which leaves room for later games of other shapes.

    It is a little smaller if that gives the art a whole scale.
    """
    aspect = min(max(1, (cells[0] + 2) / (cells[1] + 4)), 2)  # With its border and its bars.
    choices = []
    for percent in SCREEN_PERCENTS:
        width, height = (ceil(side * percent / 100) for side in screen)
        width = min(width, ceil(height * max(aspect, 4 / 3)))
        choices.append((width, min(height, ceil(width / aspect))))
    finest = place_field(cells, choices[0]).art
    for size in choices:
        placing = place_field(cells, size)
        shows_border = placing.field.y >= BAR * placing.scale + placing.field.width // cells[0]
        if placing.art == finest and placing.zoom(cells[0]).is_integer() and shows_border:
            return size
    return choices[0]


def snug_size(cells: Size, most: Size) -> Size:
    """The largest window with no scenery in which the art has a whole scale, up to some size."""
    columns, rows = cells
    scale = 2
    for cell in range(max(1, min(most[0] // columns, most[1] // rows)), 0, -1):
        border = max(cell, THINNEST_BORDER_PIXELS)
        width = max(columns * cell + 2 * border, ROOMY_INTERFACE[0] * scale)
        height = BAR * scale + border + rows * cell + max(border, HINT * scale)
        height = max(height + height % scale, ROOMY_INTERFACE[1] * scale)
        placing = place_field(cells, (width, height))
        is_whole = placing.field.width == columns * cell and cell % placing.art == 0
        if is_whole and width <= most[0] and height <= most[1]:
            break
    return width, height
