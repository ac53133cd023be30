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
    "lawn": Course(17, 18, 13),
    "flower-beds": Course(21, 25, 18),
    "orchard": Course(13, 39, 28),
    "garden-gate": Course(18, 44, 32),
    "toadstools": Course(5, 55, 39),
    "butterfly": Course(21, 76, 54),
    "greenhouse": Course(11, 77, 54),
    "hedge-maze": Course(4, 95, 67),
    "lighthouse": Course(18, 31, 22),
    "islands": Course(5, 39, 28),
    "waves": Course(21, 53, 38),
    "anchor": Course(3, 59, 42),
    "big-fish": Course(12, 58, 41),
    "four-harbours": Course(2, 69, 49),
    "rip-tide": Course(4, 68, 48),
    "whirlpool": Course(3, 152, 108),
    "twin-moons": Course(17, 26, 19),
    "airlock": Course(20, 53, 37),
    "saturn": Course(7, 57, 40),
    "constellation": Course(4, 42, 30),
    "rocket": Course(15, 64, 46),
    "orbit": Course(9, 93, 66),
    "space-station": Course(14, 68, 48),
    "event-horizon": Course(4, 73, 52),
    "offerings": Course(3, 57, 40),
    "colonnade": Course(12, 64, 45),
    "hourglass": Course(5, 70, 50),
    "pyramid": Course(8, 73, 51),
    "scarab": Course(19, 79, 56),
    "skull": Course(6, 92, 74),
    "catacombs": Course(5, 98, 69),
    "ouroboros": Course(12, 101, 79),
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
