"""What format 2 adds to a `.level` file: a puzzle's settings and letters. See docs/puzzles.rst."""

from collections.abc import Iterator, Mapping
from typing import Any

from glsnake.levels.errors import Excerpt
from glsnake.rules.level import Puzzle
from glsnake.rules.puzzle.pieces import APPLE, CRATE, EXIT, KEY, LOCK, PLATE, THORNS

LETTERS = {APPLE: "o", THORNS: "x", EXIT: "E", KEY: "k", LOCK: "L", CRATE: "c", PLATE: "_"}
PIECES = {case(letter): name for name, letter in LETTERS.items() for case in (str.lower, str.upper)}
"""By their letters, in either case."""
LEGEND = "o for an apple, x thorns, E the exit, k the key, L a lock, c a crate, _ a plate"

_ONLY_FOR_PUZZLES = ("twists", "body", "par")
_NOT_FOR_PUZZLES = ("goal", "interval", "apples", "food", "order")


def check_settings(is_puzzle: bool, places: Mapping[str, Excerpt]) -> None:
    """Raise LevelError for a setting that belongs to the other kind of level."""
    for key, place in places.items():
        if is_puzzle and key in _NOT_FOR_PUZZLES:
            raise place.error(f"a puzzle has no '{key}'", "remove this line")
        if not is_puzzle and key in _ONLY_FOR_PUZZLES:
            raise place.error(f"only a puzzle has '{key}'", "add the line 'kind: puzzle'")


def read_puzzle(settings: Mapping[str, Any], rows: list[Excerpt]) -> Puzzle:
    pieces = frozenset(
        ((x, y), PIECES[letter])
        for y, row in enumerate(rows)
        for x, letter in enumerate(row.text)
        if letter in PIECES
    )
    return Puzzle(pieces, **{key: settings[key] for key in _ONLY_FOR_PUZZLES if key in settings})


def settings_of(puzzle: Puzzle) -> Iterator[tuple[str, object]]:
    if puzzle.twists:
        yield "twists", ", ".join(puzzle.twists)
    if puzzle.body:
        yield "body", " ".join(f"{x},{y}" for x, y in puzzle.body)
    yield "par", puzzle.par
