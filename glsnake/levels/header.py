"""The `key: value` lines of a .level file: a reader for each key's value."""

import re
from collections.abc import Callable
from typing import Any

from glsnake.errors import is_in_range
from glsnake.levels.errors import Excerpt
from glsnake.levels.text import check_size, clean_name
from glsnake.rules.food import APPLE, SPECIALS
from glsnake.rules.geometry import Cell, Edges
from glsnake.rules.level import Portal
from glsnake.rules.puzzle import PUZZLE_TWISTS
from glsnake.rules.rules import LIMITS
from glsnake.sizes import read_size

FORMAT = 2
"""The newest. Format 2 brought puzzles, and any other level is still written in format 1."""

MAX_PAR = 500_000

_NUMBER = r"([0-9]{1,9})"
_CELL = rf"{_NUMBER} ?, ?{_NUMBER}"
_BODY_CELL = re.compile(rf"(?<![0-9]){_NUMBER}\s?,\s?{_NUMBER}(?![0-9])")
_PORTAL = re.compile(rf"{_CELL}(?: {_NUMBER} ?[x×] ?{_NUMBER})? ?(<->|->) ?(?:{_CELL}|\?)")


def _match(pattern: str | re.Pattern[str], value: Excerpt) -> re.Match[str] | None:
    return re.fullmatch(pattern, " ".join(value.text.lower().split()))


def _words(value: Excerpt) -> list[Excerpt]:
    return [value.part(*word.span()) for word in re.finditer(r"[^\s,]+", value.text[:1000])]


def _format(value: Excerpt) -> int:
    if value.text not in [str(number) for number in range(1, FORMAT + 1)]:
        raise value.error(
            f"this glsnake reads level formats 1 to {FORMAT}, not {value.quoted}",
            "upgrade glsnake, or correct the number",
        )
    return int(value.text)


def _kind(value: Excerpt) -> str:
    if value.text.lower() not in ("level", "puzzle"):
        raise value.error(f"kind cannot be {value.quoted}", "use level or puzzle")
    return value.text.lower()


def _name(value: Excerpt) -> str:
    quoted = re.fullmatch('"(.*)"', value.text)
    return clean_name(quoted[1] if quoted else value.text)


def _size(value: Excerpt) -> tuple[int, int]:
    size = read_size(value.text, side="[0-9]{1,9}")
    if size is None:
        raise value.error(f"{value.quoted} is not a size", "write it like 30x20")
    check_size(*size, value)
    return size


def _number(key: str, unit: str = "") -> Callable[[Excerpt], int]:
    low, high = (1, MAX_PAR) if key == "par" else LIMITS[key]

    def read(value: Excerpt) -> int:
        found = _match(rf"{_NUMBER}(?: ?{unit})?", value)
        if not found or not is_in_range(int(found[1]), low, high):
            raise value.error(
                f"{key} cannot be {value.quoted}", f"use a whole number from {low} to {high}"
            )
        return int(found[1])

    return read


def _edges(value: Excerpt) -> Edges:
    if value.text.lower() not in tuple(Edges):
        raise value.error(f"edges cannot be {value.quoted}", f"use one of {', '.join(Edges)}")
    return Edges(value.text.lower())


def _food(value: Excerpt) -> tuple[str, ...]:
    kinds: list[str] = []
    for word in _words(value):
        kind = word.text.lower()
        if kind in kinds:
            raise word.error(f"{word.quoted} is listed twice", "remove one")
        if kind in SPECIALS:
            kinds.append(kind)
        elif kind not in ("none", APPLE.name, "apples"):
            raise word.error(f"there is no food {word.quoted}", f"use {', '.join(SPECIALS)}, none")
    return tuple(kinds)


def _order(value: Excerpt) -> list[int]:
    words = _words(value)
    if not all(_match(_NUMBER, word) for word in words):
        raise value.error(f"{value.quoted} is not an order of starts", "write it like 2 1 3")
    return [int(word.text) for word in words]


def _portal(value: Excerpt) -> Portal:
    if not (found := _match(_PORTAL, value)):
        raise value.error(
            f"{value.quoted} is not a portal",
            "write it like '3,4 2x2 <-> 20,4' or, one-way, '3,4 -> 20,4'",
        )
    x, y, width, height, arrow, exit_x, exit_y = found.groups()
    return Portal(
        (int(x), int(y)),
        (int(exit_x), int(exit_y)) if exit_x else None,
        int(width or 1),
        int(height or 1),
        one_way=arrow == "->",
    )


def _twists(value: Excerpt) -> tuple[str, ...]:
    for word in _words(value):
        if word.text.lower() not in (*PUZZLE_TWISTS, "none"):
            raise word.error(
                f"a puzzle has no twist {word.quoted}", f"use {', '.join(PUZZLE_TWISTS)}"
            )
    return tuple(sorted({word.text.lower() for word in _words(value)} - {"none"}))


def _body(value: Excerpt) -> tuple[Cell, ...]:
    cells = [(int(x), int(y)) for x, y in _BODY_CELL.findall(value.text)]
    if not cells or _BODY_CELL.sub("", value.text).strip(" \t\N{NO-BREAK SPACE},"):
        raise value.error(
            f"{value.quoted} is not a body", "list its cells from the neck to the tail: 1,2 1,3"
        )
    return tuple(cells)


def _nothing(value: Excerpt) -> None:
    if value.text:
        raise value.error("nothing can follow 'grid:'", "start the grid on the next line")


READERS: dict[str, Callable[[Excerpt], Any]] = {
    "format": _format,
    "kind": _kind,
    "name": _name,
    "size": _size,
    "goal": _number("goal", "apples?"),
    "interval": _number("interval", "ms"),
    "edges": _edges,
    "apples": _number("apples"),
    "food": _food,
    "order": _order,
    "portal": _portal,
    "twists": _twists,
    "body": _body,
    "par": _number("par", "moves?"),
    "grid": _nothing,
}
