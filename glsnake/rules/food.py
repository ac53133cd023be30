"""The kinds of food, a row each."""

from dataclasses import dataclass
from typing import NamedTuple

from glsnake.errors import check_range

_LIMITS: dict[str, tuple[float, float]] = {
    "growth": (-100, 100),
    "points": (0, 1000),
    "chance": (0.0, 1.0),
    "most": (1, 10),
    "lifetime": (0, 1000),
    "duration": (0, 10_000),
    "pace": (50, 400),
    "multiplier": (1, 10),
}


@dataclass(frozen=True)
class Food:
    """A kind of food. No time is in seconds, so that the tick interval never changes a game."""

    name: str
    growth: int = 0
    points: int = 1
    chance: float = 0.0
    """Of one appearing, per tick."""
    most: int = 1
    """On the field at once."""
    lifetime: int = 0
    """How long it stays: 100 is as many ticks as the field's width plus its height."""
    fades: bool = False
    """Whether its points run out with its time."""
    deadly: bool = False
    duration: int = 0
    """The ticks for which the two effects below last."""
    pace: int = 100
    """The tick interval, in percent. Of several effects at once, the slowest counts."""
    multiplier: int = 1

    def __post_init__(self) -> None:
        for field, (low, high) in _LIMITS.items():
            check_range(f"a food's {field}", getattr(self, field), low, high)

    def __str__(self) -> str:
        return self.name


class Diet(NamedTuple):
    """The rules that say what food appears, and when. `Rules` describes each."""

    apple: Food
    apples: int
    food_chance: float
    food_period: int
    specials: tuple[Food, ...]
    steady_apples: bool


APPLE = Food("apple", growth=1)
SPECIALS = {
    food.name: food
    for food in (
        Food("bonus", growth=1, points=10, chance=0.010, lifetime=100, fades=True),
        Food("poison", points=0, chance=0.012, most=3, lifetime=200, deadly=True),
        Food("shrink", growth=-3, chance=0.004, lifetime=130),
        Food("slow", chance=0.004, lifetime=130, duration=50, pace=150),
        Food("double", chance=0.004, lifetime=130, duration=100, multiplier=2),
    )
}
