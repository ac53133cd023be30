"""How well a forager or a brawler plays, a row each."""

from typing import NamedTuple


class Skill(NamedTuple):
    """How far a forager looks, and how much care it takes."""

    sight: int
    """Squares that it searches for food."""
    caution: int
    """Squares that it searches for a way out."""
    dawdles: float = 0.0
    """The chance, per tick, that it goes straight on if it can, whatever its plan."""
    wary: bool = False
    """Whether it keeps off the squares that a rival can enter next."""
    races: bool = False
    """Whether it leaves alone the food that a rival is about to get."""
    hunts: bool = False
    """Whether it takes a step that shuts a rival in."""


OPPONENTS = {
    "easy": Skill(sight=40, caution=1, dawdles=0.5),
    "normal": Skill(sight=200, caution=20, dawdles=0.25, wary=True),
    "hard": Skill(sight=600, caution=300, wary=True, races=True, hunts=True),
}
SOLO = Skill(sight=5000, caution=2500)


class BrawlSkill(NamedTuple):
    """How far a brawler looks, and how much care it takes."""

    sight: int
    """Squares that it searches beyond each step."""
    caution: int
    """The room that it wants, in squares."""
    foresight: int = 0
    """How much of that room it wants to get to before any rival can."""
    dawdles: float = 0.0
    """The chance, per tick, that it goes straight on if that is safe, wherever its goal is."""
    wary: float = 1.0
    """The chance, per tick, that it notices a head that would not lose to its own."""
    hunts: bool = False
    """Whether it goes for the other heads once it is well the longest."""
    territory: float = 0.0
    """What a square that it can get to first is worth, for each ring that lies outside it."""


BRAWLERS = {
    "easy": BrawlSkill(sight=25, caution=15, dawdles=0.8, wary=0.5),
    "normal": BrawlSkill(sight=60, caution=22, foresight=7, dawdles=0.5, hunts=True),
    "hard": BrawlSkill(sight=450, caution=30, foresight=30, hunts=True, territory=0.15),
}
