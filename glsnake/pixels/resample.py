"""Enlarges a picture by a factor that is not a whole number, so that its pixels still look even.

A screen pixel that lies inside an art pixel has just that colour. One that lies across the line
between two has as much of each as it covers. So no art pixel is wider than another.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain
from math import ceil
from typing import TypeVar

from glsnake.art.raster import Raster

T = TypeVar("T")
Pixel = bytes
"""Red, green, blue and alpha."""
CLEAR = bytes(4)


@lru_cache(maxsize=2048)
def resample(raster: Raster, new: int, old: int) -> Raster:
    """Every `old` pixels become `new` ones, counted from the corner inside the raster's margin."""
    width, margin = raster.width, raster.margin
    pixels = [raster.rgba[at : at + 4] for at in range(0, len(raster.rgba), 4)]
    rows = [pixels[at : at + width] for at in range(0, len(pixels), width)]
    rows = [_stretch(row, margin, new, old, CLEAR, _mix) for row in rows]
    rows = _stretch(rows, margin, new, old, [CLEAR] * len(rows[0]), _mix_rows)
    return Raster(len(rows[0]), len(rows), b"".join(chain(*rows)), ceil(margin * new / old))


def _stretch(
    items: Sequence[T], margin: int, new: int, old: int, blank: T, mix: Callable[[T, T, float], T]
) -> list[T]:
    """A row of pixels, or a column of rows."""
    padded = [blank, *items, blank]
    return [
        mix(padded[number + 1], padded[number + 2], share) if share else padded[number + 1]
        for number, share in _sources(len(items), margin, new, old)
    ]


@lru_cache(maxsize=256)
def _sources(length: int, margin: int, new: int, old: int) -> list[tuple[int, float]]:
    """For each new pixel: the old one in which it begins, and how much of it lies in the next."""
    sources = []
    for at in range(-ceil(margin * new / old), ceil((length - margin) * new / old)):
        # In units of which a new pixel has `old`, and an old one has `new`.
        number, start = divmod(at * old, new)
        sources.append((number + margin, max(0, start + old - new) / old))
    return sources


def _mix_rows(one: list[Pixel], other: list[Pixel], share: float) -> list[Pixel]:
    return [a if a == b else _mix(a, b, share) for a, b in zip(one, other, strict=True)]


@lru_cache(maxsize=8192)
def _mix(one: Pixel, other: Pixel, share: float) -> Pixel:
    """A colour counts for as much as it is opaque, or outlines would get a dark fringe."""
    weight, other_weight = one[3] * (1 - share), other[3] * share
    alpha = weight + other_weight
    if not alpha:
        return CLEAR
    colour = [round((one[part] * weight + other[part] * other_weight) / alpha) for part in range(3)]
    return bytes((*colour, round(alpha)))
