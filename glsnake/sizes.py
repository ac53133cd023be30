"""A width and a height as people write them: "30x20", or "30" for a square."""

import re

from glsnake.errors import InputError, is_in_range, printable

Size = tuple[int, int]


def read_size(text: str, side: str = r"\d{1,9}", between: str = "[xX×,]") -> Size | None:
    """None if the text is not a size. `side` and `between` are the patterns of its parts."""
    found = re.fullmatch(rf"({side})(?:\s*{between}\s*({side}))?", text.strip())
    if not found:
        return None
    width, height = found.groups()
    return int(width), int(height or width)


def sides_in_range(size: Size, low: int, high: int) -> bool:
    return all(is_in_range(side, low, high) for side in size)


def parse_size(text: str, low: int, high: int) -> Size:
    """Raises InputError unless the text is a size with both sides in range."""
    size = read_size(text)
    if size is None or not sides_in_range(size, low, high):
        raise InputError(
            f"'{printable(text, 30)}' is not a usable size: "
            f"use WIDTHxHEIGHT or one number, from {low} to {high} a side"
        )
    return size
