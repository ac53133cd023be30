"""Stars for the campaign: one for clearing a level, and one for each par time that is beaten."""

from collections.abc import Mapping
from typing import NamedTuple

from glsnake.levels.campaign import level_id
from glsnake.rules.level import Level


class Course(NamedTuple):
    """The seed that deals a level's apples, and the seconds of game time that each star allows."""

    seed: int
    second_star: int
    third_star: int


class Clear(NamedTuple):
    """The best of all the times that a level was won."""

    time_ms: int | None
    """None if no win was timed."""
    stars: int = 1
    """By the pars of the day on which they were won, so that a change of par takes none away."""


Cleared = Mapping[str, Clear]
"""By the level's id."""

COURSES = {
    "lawn": Course(1, 21, 15),
    "flower-beds": Course(1, 26, 18),
    "orchard": Course(1, 44, 31),
    "garden-gate": Course(1, 46, 33),
    "toadstools": Course(1, 60, 43),
    "butterfly": Course(1, 79, 56),
    "greenhouse": Course(1, 82, 58),
    "hedge-maze": Course(1, 95, 67),
    "lighthouse": Course(1, 32, 23),
    "islands": Course(1, 39, 28),
    "waves": Course(1, 54, 38),
    "anchor": Course(1, 59, 42),
    "big-fish": Course(1, 58, 41),
    "four-harbours": Course(1, 70, 50),
    "rip-tide": Course(1, 72, 51),
    "whirlpool": Course(1, 155, 109),
    "twin-moons": Course(1, 29, 20),
    "airlock": Course(1, 54, 39),
    "saturn": Course(1, 59, 42),
    "constellation": Course(1, 44, 31),
    "rocket": Course(1, 72, 51),
    "orbit": Course(1, 107, 75),
    "space-station": Course(1, 68, 48),
    "event-horizon": Course(1, 76, 54),
    "offerings": Course(1, 60, 42),
    "colonnade": Course(1, 72, 51),
    "hourglass": Course(1, 78, 55),
    "pyramid": Course(1, 79, 56),
    "scarab": Course(1, 78, 55),
    "skull": Course(1, 93, 65),
    "catacombs": Course(1, 97, 68),
    "ouroboros": Course(1, 113, 80),
}
"""By id. scripts/pars.py derives them."""

LEVEL_COUNT = len(COURSES)
MOST_STARS = 3 * LEVEL_COUNT


def own_seed(level: Level) -> int:
    """For a built-in level, as all of these functions are."""
    return COURSES[level_id(level)].seed


def pars(level: Level) -> tuple[int, int]:
    course = COURSES[level_id(level)]
    return course.second_star, course.third_star


def best_time(level: Level, cleared: Cleared) -> int | None:
    clear = cleared.get(level_id(level))
    return clear.time_ms if clear else None


def stars(level: Level, cleared: Cleared) -> int:
    """0 if it has not been cleared, and at most 3."""
    return _stars(level_id(level), cleared)


def total_stars(cleared: Cleared) -> int:
    return sum(_stars(identity, cleared) for identity in COURSES)


def levels_cleared(cleared: Cleared) -> int:
    return len(COURSES.keys() & cleared.keys())


def stars_for(identity: str, time_ms: int | None) -> int:
    """What a win in this time earns by today's pars."""
    course = COURSES[identity]
    if time_ms is None or time_ms > 1000 * course.second_star:
        return 1
    if time_ms > 1000 * course.third_star:
        return 2
    return 3


def _stars(identity: str, cleared: Cleared) -> int:
    if identity not in cleared:
        return 0
    clear = cleared[identity]
    return max(clear.stars, stars_for(identity, clear.time_ms))
