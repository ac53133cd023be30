"""Stars for the campaign: one for clearing a level, and one for each par time that is beaten."""

from collections.abc import Mapping

from glsnake.rules.rules import Rules

Cleared = Mapping[str, int | None]
"""Each level that was won, by name, with its best game time in milliseconds if it has one."""

PARS: dict[str, tuple[int, int]] = {
    "Lawn": (21, 15),
    "Flower Beds": (26, 18),
    "Orchard": (44, 31),
    "Garden Gate": (46, 33),
    "Toadstools": (60, 43),
    "Butterfly": (79, 56),
    "Greenhouse": (82, 58),
    "Hedge Maze": (95, 67),
    "Lighthouse": (32, 23),
    "Islands": (39, 28),
    "Waves": (54, 38),
    "Anchor": (59, 42),
    "Big Fish": (58, 41),
    "Four Harbours": (70, 50),
    "Rip Tide": (72, 51),
    "Whirlpool": (155, 109),
    "Twin Moons": (29, 20),
    "Airlock": (54, 39),
    "Saturn": (59, 42),
    "Constellation": (44, 31),
    "Rocket": (72, 51),
    "Orbit": (107, 75),
    "Space Station": (68, 48),
    "Event Horizon": (76, 54),
    "Offerings": (60, 42),
    "Colonnade": (72, 51),
    "Hourglass": (78, 55),
    "Pyramid": (79, 56),
    "Scarab": (78, 55),
    "Skull": (93, 65),
    "Catacombs": (97, 68),
    "Ouroboros": (113, 80),
}
"""Seconds of game time for the second star and the third. scripts/pars.py derives them."""

MOST_STARS = 3 * len(PARS)


def stars(name: str, cleared: Cleared) -> int:
    """0 to 3, for the campaign's level of that name."""
    if name not in cleared or name not in PARS:
        return 0
    time_ms = cleared[name]
    return 1 + sum(time_ms is not None and time_ms <= 1000 * par for par in PARS[name])


def total_stars(cleared: Cleared) -> int:
    return sum(stars(name, cleared) for name in PARS)


def has_own_rules(rules: Rules) -> bool:
    """A par time is for the level's own speed and rules."""
    own = Rules.preset("campaign", level=rules.level, stage=rules.stage, revision=rules.revision)
    return rules == own
