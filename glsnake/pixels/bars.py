"""Draws what lies above and below the field: the status bar, the hint and a replay's timeline."""

from glsnake.art.font import ADVANCE, CAP_HEIGHT, LINE
from glsnake.art.tiles import Tile
from glsnake.pixels.sizes import BAR, HINT
from glsnake.pixels.standing import ROOMS, Room, draw_likeness, draw_stars, is_on_light
from glsnake.ui.drawing import Box, Drawing, text_width
from glsnake.ui.panel import wrap
from glsnake.ui.view import Text, Timeline, clip

PADDING, GAUGE = 6, 46
MOST_LINES = 12
TIMELINE_BUTTON, SPEED_WIDTH = 18, 25


def draw_status(drawing: Drawing, parts: list[Text], bar: Box) -> None:
    """Where they do not all fit, the last parts are left out: a remark last, and no button."""
    room = bar.width - 2 * PADDING
    each_snake = _room_for_each_snake(drawing, parts, room)
    gap = each_snake.gap
    shown = [(part, width) for part in parts if (width := _width(drawing, part, each_snake))]
    if not shown:
        return
    for part, width in sorted(shown[:0:-1], key=lambda each: _is_a_remark(each[0])):
        needed = sum(each + gap for _, each in shown) - gap
        if needed > room and not part.key:
            shown.remove((part, width))
    drawing.frame(bar, "panel")
    left = bar.x + PADDING
    right = bar.right - PADDING - sum(width + gap for part, width in shown if part.aside) + gap
    for part, width in shown:
        _draw_part(
            drawing, part, bar._replace(x=right if part.aside else left, width=room), each_snake
        )
        if part.key:
            drawing.hit(bar._replace(x=right - gap // 2, width=width + gap), part.key)
        if part.aside:
            right += width + gap
        else:
            left += width + gap


def _is_a_remark(part: Text) -> bool:
    return part.ink == "accent" and not (part.icons or part.aside)


def draw_button(drawing: Drawing, part: Text, box: Box) -> None:
    """A part of the status bar that stands by itself."""
    drawing.frame(box, "card-on" if part.ink == "accent" else "button")
    drawing.centre(box.x + box.width // 2, box.y + box.height // 2, part.icons[0])
    drawing.hit(box, part.key)


def draw_hint(
    drawing: Drawing, hint: str, ink: str, room: Box, confined: bool, keep_clear: list[Box]
) -> None:
    """Draw the hint at the top of its room.

    One with too many lines is cut short if it is `confined`. Otherwise it rises out of the room,
    and further if it would hide a box to keep clear.
    """
    columns = max(1, (room.width - 4) // ADVANCE)
    lines = [line for part in hint.splitlines() for line in wrap(part, columns)]
    most = max(1, (room.height - HINT) // LINE + 1) if confined else MOST_LINES
    if len(lines) > most:
        lines[most - 1 :] = [clip(" ".join(lines[most - 1 :]), columns)]
    if lines:
        width = min(room.width, max(map(text_width, lines)) + 12)
        height = HINT + (len(lines) - 1) * LINE
        box = Box(room.x + (room.width - width) // 2, 0, width, height)
        lowest = min(room.y, room.bottom - height)
        clear = (
            y
            for y in range(lowest, BAR, -1)
            if not any(map(box._replace(y=y).overlaps, keep_clear))
        )
        y = next(clear, lowest)
        drawing.frame(box._replace(y=y), "panel")
        for number, line in enumerate(lines):
            top = y + number * LINE + (HINT - CAP_HEIGHT) // 2
            drawing.text(room.x + (room.width - text_width(line)) // 2, top, line, ink)


def draw_timeline(drawing: Drawing, timeline: Timeline, line: Box) -> None:
    """A button to play or pause, the track, and the speed between two arrows."""
    middle, speed = line.y + line.height // 2, f"x{timeline.speed:g}"
    button = max(TIMELINE_BUTTON, drawing.thumb)
    slower = line.right - 2 * button - SPEED_WIDTH
    buttons = {
        line.x + 1: ("pause" if timeline.playing else "play", "enter"),
        slower: ("left", "-"),
        line.right - button: ("right", "+"),
    }
    for x, (icon, key) in buttons.items():
        drawing.centre(x + button // 2, middle, Tile("icon", text=icon))
        drawing.hit(Box(x, line.y - 2, button, line.height + 4), key)
    speed_middle = line.right - button - SPEED_WIDTH // 2
    drawing.text(speed_middle - text_width(speed) // 2, middle - CAP_HEIGHT // 2, speed)
    left = line.x + button + 6
    track = Box(left, middle - 1, max(1, slower - 5 - left), 3)
    played = round(timeline.share * (track.width - 1))
    drawing.fill(track, "card")
    drawing.fill(track._replace(width=played), "accent")
    for share in timeline.breaks:
        drawing.fill(Box(track.x + round(share * (track.width - 1)), middle - 3, 1, 7), "dim")
    knob = Box(track.x + played - 1, middle - 4, 3, 9)
    drawing.fill(knob.grown(1), "panel")
    drawing.fill(knob, "text")
    drawing.hit(track._replace(y=line.y - 2, height=line.height + 4), Timeline)


def _room_for_each_snake(drawing: Drawing, parts: list[Text], room: int) -> Room:
    if not any(part.standing for part in parts):
        return ROOMS[0]
    for each_snake in ROOMS:
        widths = [width for part in parts if (width := _width(drawing, part, each_snake))]
        if sum(widths) + each_snake.gap * (len(widths) - 1) <= room:
            break
    return each_snake


def _width(drawing: Drawing, part: Text, each_snake: Room) -> int:
    if part.standing:  # It has room for two digits, so that its neighbours stand still.
        digits = _figure_widths(drawing, part._replace(figure=(part.figure or "").zfill(2)))
        return sum(digits) + each_snake.beside_the_length(part.standing)
    if part.figure is None:
        icons = sum(drawing.size(icon)[0] + 2 for icon in part.icons)
        return icons + text_width(part.caption or part.text)
    gauge = GAUGE + 3 if part.share is not None else 0
    icons = sum(drawing.size(icon)[0] for icon in part.icons)
    figure = sum(_figure_widths(drawing, part)) + 3 if part.figure else 0
    return icons + gauge + figure


def _figure_widths(drawing: Drawing, part: Text) -> list[int]:
    """Digits are all as wide as the widest, so that a running clock stands still."""
    chars = ("0" if char.isdigit() else char for char in part.figure or "")
    return [drawing.size(Tile("heading", part.ink, text=char))[0] - 1 for char in chars]


def _draw_part(drawing: Drawing, part: Text, room: Box, each_snake: Room) -> None:
    x, middle = room.x, room.y + room.height // 2
    if part.standing:
        x = draw_likeness(drawing, part.standing, x, middle, each_snake)
        if is_on_light(drawing) and part.standing.is_alive:  # Its outline would clog the digits.
            part = part._replace(ink="text")
    for icon in part.icons:
        x = drawing.put(x, middle - drawing.size(icon)[1] // 2, icon).right
    if part.icons:
        x += 2
    if part.figure is None:
        text = clip(part.caption or part.text, room.width // ADVANCE)
        drawing.text(x, middle - CAP_HEIGHT // 2, text, part.ink)
        return
    if part.share is not None:
        gauge = Box(x, middle - 3, GAUGE, 7)
        filled = gauge.grown(-1)._replace(width=round(min(1, part.share) * (GAUGE - 2)))
        drawing.fill(gauge, "dim")
        drawing.fill(gauge.grown(-1), "panel")
        drawing.fill(filled, part.ink)
        x = gauge.right + 3
    for char, width in zip(part.figure, _figure_widths(drawing, part), strict=True):
        drawing.put(x, middle - 4, Tile("heading", part.ink, text=char))
        x += width
    if part.standing:
        draw_stars(drawing, part.standing, x + 2, middle, each_snake)
