"""A colour, and what can be done with it."""

Colour = tuple[int, int, int]


def brightness(colour: Colour) -> float:
    """As seen in greyscale, from 0 to 1."""
    return (0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]) / 255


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
