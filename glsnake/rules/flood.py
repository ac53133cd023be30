"""The flood fill: everything that some number of steps leads to."""

from collections.abc import Callable, Iterable, Iterator


def flood(starts: Iterable[int], onward: Callable[[int], Iterable[int]]) -> Iterator[int]:
    """The starts, and then every square that `onward` leads to from them, nearest first."""
    found = list(starts)
    seen = set(found)
    for square in found:
        yield square
        for ahead in onward(square):
            if ahead not in seen:
                seen.add(ahead)
                found.append(ahead)
