"""Snakes. The body is a shaded tube, worked out a cell at a time; the head is drawn over it."""

from functools import cache
from math import atan2, cos, hypot, pi, sqrt

from glsnake.art.decor import PATTERNS, Decor
from glsnake.art.sheet import (
    Bitmap,
    centred,
    lit,
    outlined,
    over,
    placed,
    recoloured,
    shadowed,
    sheet,
    turned,
)
from glsnake.art.themes import SNAKE_INKS, TWIN_INK
from glsnake.art.tiles import FAR, STEPS, Tile
from glsnake.rules.geometry import Direction

SHADOWS = {16: (1, 2), 8: (1, 1), 5: (0, 1)}
"""How far a shadow falls to the right and down, by the size of a cell."""
HEAD_MARGIN = {16: 6, 8: 3, 5: 1}
"""How far a head's bitmap reaches beyond its cell."""

# In sixteenths of a cell.
_HALF = STEPS // 2
_RADIUS, _TIP, _TAPER, _BULGE = 6.0, 7, 27, 8
_THREAD = 1.3

_MARGIN = 2
"""Pixels round a cell that decide its outline and its shadow."""
_SHADED = dict(zip("*+#-lywrogbvfK", "+#-=yYWROGBVmk", strict=True))

_EYES = {"blink": "shut", "gulp": "glad", "dead": "cross", "woozy": "swirl"}
_EYE_PLACES = {16: (-1.5, 4.5), 8: (-0.5, 2.5)}
"""Pixels ahead of the head's centre, and to either side."""


def body(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    """The part of a snake that lies in one cell, with its shadow."""
    sides = tile.links or (tile.facing.opposite, tile.facing)
    places = _places(sides[0], sides[-1], cell)
    girth = 0.85 if cell == 5 else 1  # So that a bend is as wide as a straight: three pixels.
    radius_at = {along: girth * _radius(tile, along) for along in {place[0] for place in places}}
    radii = [radius_at[place[0]] for place in places]
    inside = [abs(aside) < radius for (_, aside, _), radius in zip(places, radii, strict=True)]
    pattern = sheet("snake")[f"{pattern_of(tile.ink, decor)}{max(cell, 8)}"]
    stride, (right, down) = cell + 2 * _MARGIN, SHADOWS[cell]

    def pixel(at: int) -> str:
        along, aside, light = places[at]
        if not inside[at]:
            if tile.shape == "link" and abs(aside) < _THREAD and -tile.tail < along < tile.head:
                return "+"
            return "_" if inside[at - right - down * stride] else "."
        if cell > 5 and not (
            inside[at - 1] and inside[at + 1] and inside[at - stride] and inside[at + stride]
        ):
            return "%"
        row = int((aside / radii[at] + 1) / 2 * len(pattern))
        mark = pattern[row][int((along + _HALF) * len(pattern[0]) / STEPS) % len(pattern[0])]
        slope = light * aside / radii[at]
        in_shade, in_light = slope < -0.45, slope > 0.45
        if in_shade and cell == 5:  # With no outline, this side must stand out from the floor.
            return "-"
        if mark == ".":
            mark = "+" if in_light else "#"
        return _SHADED.get(mark, mark) if in_shade else mark

    starts = ((y + _MARGIN) * stride + _MARGIN for y in range(cell))
    return tuple("".join(map(pixel, range(start, start + cell))) for start in starts)


def head(tile: Tile, decor: Decor, cell: int) -> Bitmap:
    """A head with no links is a whole snake, and has a stub of a tail."""
    parts, side = sheet("snake"), cell + 2 * HEAD_MARGIN[cell]

    def part(name: str) -> Bitmap:
        """The sheet has its upper half. In a cell of odd size the halves share a row."""
        upper = parts[f"{name}{cell}"]
        lower = upper[::-1]
        return centred(upper + (lower[1:] if cell % 2 else lower), side, side)

    skull = part(tile.shape if f"{tile.shape}{cell}" in parts else "head")
    if not tile.links and cell > 5:
        skull = over(part("stub"), skull)
    face = lit(turned(skull, tile.facing), 2 if cell == 16 else 1)
    if tile.shape == "dead":
        face = recoloured(face, "+#-", "**+")
    if cell == 5:  # No room for an outline or an expression: its eyes are in the sheet.
        return shadowed(face, *SHADOWS[cell])
    face = shadowed(outlined(face), *SHADOWS[cell])
    if tile.links:
        face = _joined_to_neck(face, tile.links[0], cell)
    if tile.shape in ("tongue", "dead", "woozy"):
        face = over(face, turned(part("fork"), tile.facing))
    (dx, dy), (ahead, apart) = tile.facing.delta, _EYE_PLACES[cell]
    if cell == 16 and tile.shape in ("blink", "gulp", "dead"):
        apart -= 1  # With no eyeball to bulge, they would run into the outline.
    for hand in (-1, 1):
        eye = _eye(tile, cell, hand * (dx + dy))
        corner, aside = (side - len(eye)) / 2, hand * apart
        left, top = corner + dx * ahead + dy * aside, corner + dy * ahead + dx * aside
        face = over(face, eye, int(left), int(top))
    return face


def _joined_to_neck(face: Bitmap, neck: Direction, cell: int) -> Bitmap:
    """No outline or shadow cuts across the neck. A darker skin still edges the head in a turn."""
    side, width = len(face), cell // 2
    start, half = (side - width) // 2, side // 2
    left, top, *size = {
        Direction.UP: (start, 0, width, half),
        Direction.RIGHT: (half, start, half, width),
        Direction.DOWN: (start, half, width, half),
        Direction.LEFT: (0, start, half, width),
    }[neck]
    patch = recoloured(placed(face, -left, -top, *size), "%-+_", "-##~")
    return recoloured(over(face, patch, left, top), "~", ".")


def _eye(tile: Tile, cell: int, hand: int) -> Bitmap:
    parts = sheet("snake")
    if tile.shape in _EYES:
        eye = parts[f"{_EYES[tile.shape]}{cell}"]
        if tile.shape == "woozy":
            return turned(eye, Direction((tile.frame + hand) % 4 + 1))
        return eye if tile.shape == "dead" else turned(eye, tile.facing)
    eye, pupil = parts[f"eye{cell}"], parts[f"pupil{cell}"]
    dx, dy = tile.gaze if any(tile.gaze) else tile.facing.delta
    middle = (len(eye) - len(pupil)) / 2
    reach = 1 if cell == 16 else middle
    inward = 0.25 * -hand  # A pupil that cannot be in the middle is nearer to the nose.
    return over(
        eye, pupil, round(middle + dx * reach + inward), round(middle + dy * reach + inward)
    )


def pattern_of(ink: str, decor: Decor) -> str:
    """The player's own. A rival has its seat's, or the smooth skin if the player has taken that."""
    if ink == "snake0":
        return decor.pattern
    if ink == TWIN_INK:  # In one colour, only its pattern tells it from the player.
        ink = "snake1"
    if ink not in SNAKE_INKS:
        return PATTERNS[0]
    pattern = PATTERNS[SNAKE_INKS.index(ink)]
    return PATTERNS[0] if pattern == decor.pattern else pattern


def _radius(tile: Tile, along: float) -> float:
    """Of the tube at one place: less toward the tail and under the head, and more at a meal."""
    radius = _RADIUS
    if tile.tail < FAR:
        from_tip = along + tile.tail + _TIP
        if from_tip < 0:
            return 0
        radius = min(radius, 1.6 + (_RADIUS - 1.6) * (from_tip / _TAPER) ** 0.8)
    if (swell := abs(along - tile.bulge) / _BULGE) < 1:
        radius += 2 * cos(swell * pi / 2) ** 0.8
    beyond = along - tile.head
    if tile.shape == "link":  # The pieces on either side are rounded off.
        beyond = max(beyond, 1.5 * (_HALF - abs(along)) + 2)
    return sqrt(max(0, radius**2 - beyond**2)) if beyond > 0 else radius


@cache
def _places(rear: Direction, front: Direction, cell: int) -> list[tuple[float, float, float]]:
    """For each pixel of a cell and its margin: how far along the snake it is, how far to one side,
    and how much that side faces the light."""
    (rear_x, rear_y), (front_x, front_y) = rear.delta, front.delta
    bends = rear not in (front, front.opposite)
    hand = rear_x * front_y - rear_y * front_x

    def place(x: float, y: float) -> tuple[float, float, float]:
        if not bends:
            return x * front_x + y * front_y, y * front_x - x * front_y, front_y - front_x
        # A bend is a quarter circle about one corner of the cell, and straight beyond the cell.
        a, b = _HALF - x * front_x - y * front_y, _HALF - x * rear_x - y * rear_y
        beyond = min(b, 0) - min(a, 0)
        a, b = max(a, 0), max(b, 0)
        out = hypot(a, b) or 1
        light = (a * (front_x + front_y) + b * (rear_x + rear_y)) / out
        # To half a step, so that many pixels share one radius.
        along = round(2 * (atan2(b, a) * STEPS / (pi / 2) - _HALF + beyond) - 0.5) / 2 + 0.25
        return along, hand * (out - _HALF), hand * max(-1, min(light, 1))

    line = [(n + 0.5) * STEPS / cell - _HALF for n in range(-_MARGIN, cell + _MARGIN)]
    return [place(x, y) for y in line for x in line]
