"""A colour, and what can be done with it."""

from functools import cache

Colour = tuple[int, int, int]
DANGER_CONTRAST = 3
"""What kills has at least this contrast with the floor."""


def brightness(colour: Colour) -> float:
    """As seen in greyscale, from 0 to 1."""
    return (0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]) / 255


def contrast(one: Colour, other: Colour) -> float:
    """From 1 to 21, as the Web Content Accessibility Guidelines measure it."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def _luminance(colour: Colour) -> float:
    parts = [part / 255 for part in colour]
    red, green, blue = (p / 12.92 if p < 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def is_light(colour: Colour) -> bool:
    return brightness(colour) > 0.5


def mix(base: Colour, other: Colour, share: float) -> Colour:
    """At a share of 0 it is the base, and at 1 the other."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, other, strict=True))
    return red, green, blue


def read_colours(table: str) -> dict[str, dict[str, Colour]]:
    """A table of hexadecimal colours, by column and then by row."""
    names, *rows = (line.split() for line in table.strip().splitlines())
    columns: dict[str, dict[str, Colour]] = {name: {} for name in names}
    for ink, *colours in rows:
        for column, colour in zip(columns.values(), colours, strict=True):
            red, green, blue = bytes.fromhex(colour)
            column[ink] = red, green, blue
    return columns
