"""How well a forager plays, a row each."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Skill:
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
