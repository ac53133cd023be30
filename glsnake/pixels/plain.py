"""The parts of the plain layout: a thin border, thin markers and grey text, in screen pixels."""

from collections.abc import Iterator

from glsnake.art.font import ADVANCE, CAP_HEIGHT, LINE
from glsnake.art.tiles import piece
from glsnake.field.crown import CROWN
from glsnake.pixels.sizes import Placing, least_cell, text_scale
from glsnake.rules.geometry import Direction, Edges
from glsnake.ui.drawing import Box, Drawing, Fill
from glsnake.ui.view import Marker, Standing, Text, clip, columns_taken, fit

# In pixels of the font, before scaling.
BAR, BORDER = 15, 2
SPRITE_SIZES = (8, 5)
SMALLEST_WINDOW = 500, 400
COMFORTABLE_FIELD, SMALLEST_FIELD = 800, 500


def place_field(
    cells: tuple[int, int], window: tuple[int, int], below: int = 0, thumb: int = 0
) -> Placing:
    """Squares look right at any size, so every field is as large as fits."""
    scale = text_scale(*window, thumb)
    height = max(1, window[1] - 2 * BAR * scale - below)
    area = Box(2 * scale, BAR * scale, window[0] - 4 * scale, height).grown(-BORDER * scale)
    exact = min(area.width / cells[0], area.height / cells[1])
    # A slightly smaller cell is worth it if that gives the sprites a whole scale.
    nearly_as_large = range(int(exact), int(exact * 0.87), -1)
    least = least_cell(cells, window)
    whole = [cell for cell in nearly_as_large if _whole_scale(cell) and cell >= min(least, exact)]
    cell = max(whole, default=int(exact))
    width, height = (max(1, int(side * (cell or exact))) for side in cells)
    x, y = area.x + (area.width - width) // 2, area.y + (area.height - height) // 2
    fitting = [size for size in SPRITE_SIZES if size <= cell]
    art = max([size for size in fitting if cell % size == 0] or fitting or [1])
    return Placing(window, Box(x, y, width, height), art, scale)


def window_size(columns: int, rows: int, screen: tuple[int, int]) -> tuple[int, int]:
    """A window for this field that fits the screen, with a whole scale for the sprites."""

    def around(cell: int) -> tuple[int, int]:
        scale = text_scale(
            max(columns * cell, SMALLEST_WINDOW[0]), max(rows * cell, SMALLEST_WINDOW[1])
        )
        width = columns * cell + 2 * scale * (BORDER + 2)
        height = rows * cell + 2 * scale * (BORDER + BAR)
        return max(width, SMALLEST_WINDOW[0]), max(height, SMALLEST_WINDOW[1])

    room, side = (screen[0] - 20, screen[1] - 90), max(columns, rows)
    cells = [
        cell
        for cell in range(1, max(COMFORTABLE_FIELD * 5 // 4 // side, 2) + 1)
        if around(cell)[0] <= room[0] and around(cell)[1] <= room[1]
    ] or [1]
    good = [cell for cell in cells if _whole_scale(cell) and cell * side >= SMALLEST_FIELD] or cells

    def discomfort(cell: int) -> int:
        """A cell that suits the larger sprites is worth a field 200 pixels off."""
        off = abs(cell * side - COMFORTABLE_FIELD)
        return off - 200 if cell % 8 == 0 else off

    width, height = around(min(good, key=discomfort))
    return min(width, screen[0]), min(height, screen[1])


def draw_border(drawing: Drawing, edges: Edges, field: Box, scale: int) -> None:
    """A solid edge is a wall; a wrapping one is a thin row of dashes."""
    (x, y, width, height), thick = field, BORDER * scale
    boxes = []
    if edges.wraps_y:
        for at, length in _dashes(x, width, 8 * scale):
            boxes += [Box(at, top, length, scale) for top in (y - scale, field.bottom)]
    else:
        boxes += [Box(x - thick, top, width + 2 * thick, thick) for top in (y - thick, y + height)]
    if edges.wraps_x:
        for at, length in _dashes(y, height, 8 * scale):
            boxes += [Box(left, at, scale, length) for left in (x - scale, field.right)]
    else:
        boxes += [Box(left, y, thick, height) for left in (x - thick, field.right)]
    for box in boxes:
        drawing.fill(box, "border")


def draw_status(drawing: Drawing, status: list[Text], placing: Placing, bottom: int) -> None:
    (width, _), field, _, scale = placing
    rivals = [part._replace(text=part.figure or "") for part in status if part.standing]
    while scale > 1 and columns_taken(rivals) * ADVANCE * scale > width - 4 * scale:
        scale -= 1  # Smaller letters are better than a missing snake.
    advance, gap = ADVANCE * scale, (BAR - CAP_HEIGHT) // 2 * scale
    parts = fit(status, (width - 4 * scale) // advance)
    length = columns_taken(parts) * advance
    x = max(2 * scale, min(field.x, width - 2 * scale - length))
    for part in parts:
        y, words = bottom - BAR * scale + gap, part.text
        if standing := part.standing:
            _draw_likeness(drawing, standing, x, y, scale)
            x, words = x + 4 * advance, f"{words} {standing.won}/{standing.rounds}"
        x = drawing.text(x, y, words + "  ", part.ink, scale)


def _draw_likeness(drawing: Drawing, standing: Standing, x: int, y: int, scale: int) -> None:
    if standing.is_longest:
        drawing.put(x, y, CROWN, zoom=scale)
    elif not standing.is_alive:
        drawing.text(x + 4 * scale, y, "x", "dim", scale)
    body = piece(standing.ink, Direction.LEFT, Direction.RIGHT)
    drawing.put(x + 13 * scale, y, body, 8, zoom=scale)


def draw_hint(drawing: Drawing, hint: str, ink: str, placing: Placing, top: int) -> None:
    """Its last line begins at the top, and any others stand above that."""
    (width, height), _, _, scale = placing
    top = min(top, height - BAR * scale) + (BAR - CAP_HEIGHT) // 2 * scale
    for rise, line in enumerate(reversed(hint.splitlines())):
        size = max(1, min(scale, width // max(1, len(line) * ADVANCE)))
        shown, y = clip(line, width // (ADVANCE * size)), top - rise * LINE * scale
        drawing.text((width - len(shown) * ADVANCE * size) // 2, y, shown, ink, size)


def draw_marker(drawing: Drawing, marker: Marker, cell: Box, field: Box, scale: int) -> None:
    def fill(box: Box, ink: str) -> None:
        drawing.shapes.append(Fill(box, drawing.lettering(ink)))

    if marker.kind == "crash":
        dot = max(scale, min(cell.width // 7, 2 * scale))
        # A crash into an edge is marked on the border.
        x = max(field.x - scale, min(cell.x + cell.width // 2, field.right + scale)) - 7 * dot // 2
        y = max(field.y - scale, min(cell.y + cell.width // 2, field.bottom + scale)) - 7 * dot // 2
        fill(Box(x, y, 7 * dot, 7 * dot), marker.ink)
        for across in range(1, 6):
            for down in (across, 6 - across):
                fill(Box(x + across * dot, y + down * dot, dot, dot), "back")
        return
    x, y, size, _ = cell.grown(5 * scale if marker.kind == "beacon" else scale)
    arm = 4 * scale if marker.kind == "beacon" else size
    far, near = size - scale, size - arm
    bars = [Box(x + across, y + down, arm, scale) for across in (0, near) for down in (0, far)]
    bars += [Box(x + across, y + down, scale, arm) for across in (0, far) for down in (0, near)]
    if marker.kind == "beacon":
        for bar in bars:
            fill(bar.grown(1), "floor")  # So that it shows on a snake of its own colour.
    for bar in bars:
        fill(bar, marker.ink)
    left = x + (size - len(marker.label) * ADVANCE * scale + scale) // 2
    top = y - (CAP_HEIGHT + 2) * scale if y - LINE * scale >= field.y else y + size + 2 * scale
    drawing.text(left, top, marker.label, marker.ink, scale)


def _whole_scale(cell: int) -> bool:
    """Whether a sprite, if there is room for one, can be enlarged evenly to fill such a cell."""
    return cell < min(SPRITE_SIZES) or any(cell % size == 0 for size in SPRITE_SIZES)


def _dashes(start: int, length: int, period: int) -> Iterator[tuple[int, int]]:
    count = max(1, length // period)
    return ((start + n * length // count + period // 4, period // 2) for n in range(count))
