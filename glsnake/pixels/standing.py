"""A rival's part of the status bar: a likeness of the snake before its length, and stars after."""

from typing import NamedTuple

from glsnake.art.colours import brightness
from glsnake.art.font import ADVANCE, CAP_HEIGHT
from glsnake.art.interface import ICON
from glsnake.art.tiles import Tile, piece
from glsnake.field.crown import CROWN
from glsnake.rules.geometry import Direction
from glsnake.ui.drawing import Box, Drawing
from glsnake.ui.panel import star_icons
from glsnake.ui.view import Standing

HEAD = 17


class Room(NamedTuple):
    """How many pixels a standing has for its parts."""

    neck: int
    star: int
    """From one star to the next. With none, they stand one above the other."""
    gap: int
    """Between the parts of the bar."""
    letters: int
    """Of a bot's name."""

    def name(self, standing: Standing) -> str:
        """With a space after it."""
        return f"{standing.bot[: self.letters]} " if standing.bot and self.letters else ""

    def beside_the_length(self, standing: Standing) -> int:
        stars = max(PIP, self.star * standing.rounds)
        return self.neck + HEAD + len(self.name(standing)) * ADVANCE + 2 + stars


STAR, PIP = ICON - 1, 6
ROOMS = (
    Room(9, STAR, 9, 16),
    Room(9, PIP, 6, 12),
    Room(7, 0, 5, 8),
    Room(0, 0, 1, 6),
    Room(0, 0, 1, 3),
    Room(0, 0, 1, 0),
)
"""A bar takes the first with which all of its parts fit."""


def is_on_light(drawing: Drawing) -> bool:
    return brightness(drawing.decor.ink("panel")) > 0.5


def draw_likeness(drawing: Drawing, standing: Standing, x: int, middle: int, room: Room) -> int:
    """The head, enough of the neck to show its pattern, and any name. Returns the x after."""
    ink, top, head_x = standing.ink, middle - 7, x + room.neck
    clip = Box(x, top - 2, room.neck + HEAD, 19)
    drawing.put(head_x - 12, top, piece(ink, Direction.LEFT, Direction.RIGHT), clip=clip)
    head = Tile("head" if standing.is_alive else "dead", ink, links=(Direction.LEFT,))
    drawing.put(head_x, top, head, clip=clip)
    if standing.is_longest:
        drawing.centre(head_x + 1, top + 2, CROWN)
    name, shade = room.name(standing), "text" if standing.is_alive else "dim"
    drawing.text(clip.right + 2, middle - CAP_HEIGHT // 2, name, shade)
    return clip.right + len(name) * ADVANCE


def draw_stars(drawing: Drawing, standing: Standing, x: int, middle: int, room: Room) -> None:
    for number, star in enumerate(star_icons(standing.won, standing.rounds)):
        pip = Tile("effect", "dim", text="round", frame=1 if number < standing.won else 0)
        if room.star:
            across = x + number * room.star + room.star // 2
            # On a light bar, the dark inside of an empty star would pass for a full one.
            is_large = room.star == STAR and (number < standing.won or not is_on_light(drawing))
            drawing.centre(across, middle, star if is_large else pip)
        else:
            drawing.centre(x + PIP // 2, middle + 5 - 5 * number, pip)
