"""Bronze, silver and gold: which games have them, and what each takes."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from glsnake.levels.pits import pits
from glsnake.match.run import Run
from glsnake.rules.rules import Rules
from glsnake.rules.twists import TWISTS

MEDALS = ("bronze", "silver", "gold")
BRAWL = "brawl"
BRAWL_RESULTS = {"easy": 1, "normal": 2, "hard": 3}
"""What a match is worth that one person has won against bots of each skill."""


class Marks(NamedTuple):
    """The score that each medal takes, or else the game time in milliseconds that it allows."""

    bronze: int
    silver: int
    gold: int
    is_time: bool = False

    @property
    def by_medal(self) -> dict[str, int]:
        return dict(zip(MEDALS, (self.bronze, self.silver, self.gold), strict=True))

    def won(self, result: int | None) -> int:
        """How many medals a result earns, from 0 to 3. None is no result."""
        if result is None:
            return 0
        if self.is_time:
            return sum(result <= mark for mark in self.by_medal.values())
        return sum(result >= mark for mark in self.by_medal.values())

    def medal(self, result: int | None) -> str | None:
        """The best that a result earns."""
        won = self.won(result)
        return MEDALS[won - 1] if won else None


def _seconds(bronze: int, silver: int, gold: int) -> Marks:
    return Marks(1000 * bronze, 1000 * silver, 1000 * gold, is_time=True)


MARKS_BY_CHALLENGE = {
    "meadow": Marks(10, 45, 110),
    "crates": Marks(10, 20, 50),
    "dark": Marks(10, 45, 60),
    "dizzy": Marks(15, 45, 110),
    "flip": Marks(10, 50, 100),
    "gaps": Marks(10, 50, 100),
    "keys": Marks(10, 35, 80),
    "mines": Marks(5, 10, 30),
    "mirror": Marks(10, 30, 45),
    "statues": Marks(5, 20, 30),
    "walls": Marks(10, 35, 60),
    "warp": Marks(5, 35, 80),
    "wings": Marks(5, 25, 90),
    "sprint-25": _seconds(60, 50, 40),
    "sprint-50": _seconds(135, 110, 95),
    "sprint-100": _seconds(390, 300, 255),
    "sprint-full": _seconds(2460, 1740, 1020),
    "classic": Marks(35, 80, 200),
    "retro": Marks(10, 45, 110),
    "burrow": Marks(35, 100, 200),
    "arcade": Marks(40, 120, 275),
    BRAWL: Marks(1, 2, 3),
}
"""scripts/marks.py measures them."""


class Challenge(NamedTuple):
    """A game that has medals. The best in its score table earns them, except in the brawl."""

    id: str
    """A mode, a twist on the meadow, or a sprint and its goal."""
    rules: Rules
    marks: Marks


@cache
def challenges() -> dict[str, Challenge]:
    return {name: _challenge(name) for name in MARKS_BY_CHALLENGE}


def challenge_of(run: Run) -> Challenge | None:
    """The one that a run is a try at. Its seed makes no difference, but any aid or other rule does.

    A daily game has two twists or three, so it is none.
    """
    rules = run.games[0].rules
    if rules.sprint:
        name = f"sprint-{rules.goal or 'full'}"
    else:
        name = rules.twists[0] if rules.twists else rules.mode
    if run.marks or name not in MARKS_BY_CHALLENGE:
        return None
    challenge = _challenge(name)
    if name == BRAWL:
        return challenge if _is_alone_against_bots(run) else None
    return challenge if rules == replace(challenge.rules, revision=rules.revision) else None


def _is_alone_against_bots(run: Run) -> bool:
    """Of one skill and any number, on any of the brawl's own fields."""
    rules = run.games[0].rules
    if not rules.brawl or rules.players != 1 or run.options.get("opponents") not in BRAWL_RESULTS:
        return False
    if rules.level and rules.level not in pits():
        return False
    usual = Rules.preset(BRAWL, level=rules.level, players=1, bots=rules.bots)
    return rules == replace(usual, revision=rules.revision, first_start=rules.first_start)


@cache
def _challenge(name: str) -> Challenge:
    if name.startswith("sprint-"):
        goal = name.removeprefix("sprint-")
        rules = Rules.preset("meadow", sprint=True, goal=0 if goal == "full" else int(goal))
    elif name in TWISTS:
        rules = Rules.preset("meadow", twists=(name,))
    else:
        rules = Rules.preset(name)
    return Challenge(name, rules, MARKS_BY_CHALLENGE[name])
