"""The line that stands above a puzzle while there is nothing else to say."""

from glsnake.levels.book import new_things, puzzle_number
from glsnake.rules.level import Level

LESSONS = {
    "apple": "Eat every apple",
    "exit": "Eat all, and the door opens",
    "portal": "In at one, out at the other",
    "key": "The key opens every lock",
    "crate": "Push the crate to the plate",
    "flip": "A meal swaps head and tail",
    "gaps": "Cross yourself at a thin part",
    "mirror": "Never meet your twin",
    "gravity": "Rock or an apple holds you",
    "thorns": "Thorns hold nothing up",
}
"""For where each is first met."""


def lesson_of(level: Level) -> str:
    """A flip is told of every time, since nothing in the picture shows it."""
    assert level.puzzle
    things = new_things(level) | ({"flip"} & set(level.puzzle.twists))
    if not things and puzzle_number(level) is None:
        things = {"apple"}
    return next((line for name, line in LESSONS.items() if name in things), "")
