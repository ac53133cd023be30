"""Stars for the campaign: one for clearing a level, and one for each par time that is beaten."""

from collections.abc import Mapping

from glsnake.levels.campaign import level_id
from glsnake.rules.level import Level
from glsnake.rules.rules import Rules

Cleared = Mapping[str, int | None]
"""Each level that was won, by id, with its best game time in milliseconds if it has one."""

PARS: dict[str, tuple[int, int]] = {
    "lawn": (21, 15),
    "flower-beds": (26, 18),
    "orchard": (44, 31),
    "garden-gate": (46, 33),
    "toadstools": (60, 43),
    "butterfly": (79, 56),
    "greenhouse": (82, 58),
    "hedge-maze": (95, 67),
    "lighthouse": (32, 23),
    "islands": (39, 28),
    "waves": (54, 38),
    "anchor": (59, 42),
    "big-fish": (58, 41),
    "four-harbours": (70, 50),
    "rip-tide": (72, 51),
    "whirlpool": (155, 109),
    "twin-moons": (29, 20),
    "airlock": (54, 39),
    "saturn": (59, 42),
    "constellation": (44, 31),
    "rocket": (72, 51),
    "orbit": (107, 75),
    "space-station": (68, 48),
    "event-horizon": (76, 54),
    "offerings": (60, 42),
    "colonnade": (72, 51),
    "hourglass": (78, 55),
    "pyramid": (79, 56),
    "scarab": (78, 55),
    "skull": (93, 65),
    "catacombs": (97, 68),
    "ouroboros": (113, 80),
}
"""By id, seconds of game time for the second star and the third. scripts/pars.py derives them."""

LEVEL_COUNT = len(PARS)
MOST_STARS = 3 * LEVEL_COUNT


def pars(level: Level) -> tuple[int, int]:
    """For a built-in level, as all of these functions are."""
    return PARS[level_id(level)]


def best_time(level: Level, cleared: Cleared) -> int | None:
    return cleared.get(level_id(level))


def stars(level: Level, cleared: Cleared) -> int:
    """0 if it has not been cleared, and at most 3."""
    return _stars(level_id(level), cleared)


def total_stars(cleared: Cleared) -> int:
    return sum(_stars(identity, cleared) for identity in PARS)


def levels_cleared(cleared: Cleared) -> int:
    return len(PARS.keys() & cleared.keys())


def _stars(identity: str, cleared: Cleared) -> int:
    if identity not in cleared:
        return 0
    time_ms = cleared[identity]
    second_star, third_star = PARS[identity]
    if time_ms is None or time_ms > 1000 * second_star:
        return 1
    if time_ms > 1000 * third_star:
        return 2
    return 3


def has_own_rules(rules: Rules) -> bool:
    """Whether a level is played at its own speed and by its own rules, which its pars are for."""
    own = Rules.preset("campaign", level=rules.level, stage=rules.stage, revision=rules.revision)
    return rules == own
