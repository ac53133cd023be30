"""How long a snake can live, found by trying its turns out on copies of the game."""

from collections.abc import Callable
from math import inf
from typing import Protocol

from glsnake.rules.geometry import DIRECTIONS, Direction
from glsnake.rules.snake import Snake

LEAST_TICKS = 8
"""A way out lasts at least so long."""
FORKS = 3
"""A snake that has had a choice on so many ticks running has come out of any lane."""
MOST_ROUTES = 400
_STRAIGHT_ON_FIRST = {
    heading: [heading, *(way for way in DIRECTIONS if way is not heading)] for heading in DIRECTIONS
}
"""Because that most often leads into the open."""


class Trial(Protocol):
    """A copy of a game with one snake that moves, in which nothing happens by chance."""

    snake: Snake

    @property
    def outcome(self) -> object: ...

    def is_safe(self, direction: Direction) -> bool: ...

    def step(self, turn: Direction) -> None: ...


def lifespan(
    new_trial: Callable[[], Trial], least_ticks: int = LEAST_TICKS, most_routes: int = MOST_ROUTES
) -> float:
    """The most ticks that the snake was found to live. It is infinite if it has a way out."""
    longest = 0
    untried: list[list[Direction]] = [[]]
    for _ in range(most_routes):
        route = untried.pop()
        if _gets_out(new_trial(), route, untried, least_ticks):
            return inf
        longest = max(longest, len(route))
        if not untried:
            return longest
    # With so many routes to try, one that lasts long enough is taken for a way out.
    return inf if longest >= least_ticks else longest


def _gets_out(
    trial: Trial, route: list[Direction], untried: list[list[Direction]], least_ticks: int
) -> bool:
    """Follow a route, and lengthen it until it ends. Each turn not taken is added to `untried`."""
    visited: set[int] = set()
    ticks = forks = 0
    while trial.outcome is None:
        ways = _safe_ways(trial)
        forks = forks + 1 if len(ways) > 1 else 0
        head = trial.snake.body[0]
        is_circling = head in visited and bool(ways)
        if ticks >= least_ticks and (forks >= FORKS or is_circling):
            return True
        if not ways:
            return False
        if ticks == len(route):
            untried += [[*route, way] for way in ways[1:]]
            route.append(ways[0])
        visited.add(head)
        trial.step(route[ticks])
        ticks += 1
    return True  # Safe turns end a game only by winning it.


def _safe_ways(trial: Trial) -> list[Direction]:
    return [way for way in _STRAIGHT_ON_FIRST[trial.snake.heading] if trial.is_safe(way)]
