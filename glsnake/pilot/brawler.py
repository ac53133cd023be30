"""A player for the brawl. It keeps no plan, but weighs each safe step afresh on every tick."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from glsnake.pilot.compass import edible
from glsnake.pilot.reach import NEVER, Reach, Steps
from glsnake.pilot.skills import BrawlSkill
from glsnake.rules.game import Game
from glsnake.rules.geometry import DIRECTIONS, Direction
from glsnake.rules.grid import BLOCKED, Grid
from glsnake.rules.rings import Rings
from glsnake.rules.snake import Snake

HUNTING_LEAD = 4
"""A hunter that is so much longer than every rival leaves the apples, and goes for a head."""
MARKED_WORTH = 0.01
"""As room, a square of a marked ring is only just better than none."""
LOSING_THE_RACE, OUT_OF_SIGHT = 3, 15
"""Steps added to the distance of a goal that a rival is nearer to, or that it sees no way to."""
TIE_BREAKER = 0.5
"""Steps of chance, so that two brawlers do not mirror each other into a draw."""


class Merit(NamedTuple):
    """How good a step is. Tuples compare field by field, so the first matters most."""

    is_no_dead_end: bool
    is_clear_of_longer_heads: bool
    room: float
    sure_room: float
    """What it can get to before any rival."""
    dawdles: bool
    gain: float
    """In steps toward its goal."""


class Brawler:
    """A pilot that brawls with a skill, from one seat."""

    path: Sequence[int] = ()

    def __init__(self, skill: BrawlSkill, seat: int = 0, seed: int = 0) -> None:
        self._skill, self._seat = skill, seat
        self._random = Random(f"{seed} brawler {seat}").random

    def __call__(self, game: Game) -> Direction | None:
        snake = game.snakes[self._seat]
        if game.outcome or not snake.alive:
            return None
        merits = self._weigh(game, snake)
        return max(merits, key=merits.__getitem__, default=None)

    def _weigh(self, game: Game, snake: Snake) -> dict[Direction, Merit]:
        skill, grid, rings = self._skill, game.grid, game.rings
        assert rings
        rivals = [other for other in game.snakes if other.alive and other is not snake]
        reach, goals = Reach(game, rings), self._goals(game, snake, rivals)
        theirs = reach.beyond(_next_squares(game, rivals), skill.sight) if skill.foresight else {}
        no_shorter = [rival for rival in rivals if len(rival) >= len(snake)]
        feared = _next_squares(game, no_shorter) if self._random() < skill.wary else []
        dawdles = self._random() < skill.dawdles

        merits = {}
        for way, square in _safe_steps(game, snake).items():
            steps = reach.beyond([square], skill.sight)
            first = _got_to_first(steps, theirs, wins_ties=not no_shorter)
            room, sure_room = _room(steps, rings), _room(first, rings)
            distance = min(
                (_distance(grid, square, goal, steps, first) for goal in goals), default=0
            )
            ground = sum(map(grid.depth, first)) if skill.territory else 0
            merits[way] = Merit(
                is_no_dead_end=room >= min(len(snake), skill.caution),
                is_clear_of_longer_heads=square not in feared,
                room=min(room, skill.caution),
                sure_room=min(sure_room, skill.foresight),
                dawdles=dawdles and way is snake.heading,
                gain=skill.territory * ground - distance + TIE_BREAKER * self._random(),
            )
        return merits

    def _goals(self, game: Game, snake: Snake, rivals: list[Snake]) -> list[int]:
        if self._skill.hunts and len(snake) >= max(map(len, rivals)) + HUNTING_LEAD:
            ahead = [game.aim(rival.body[0], rival.heading) for rival in rivals]
            return [square for square in ahead if square != BLOCKED]
        return edible(game)


def _safe_steps(game: Game, snake: Snake) -> dict[Direction, int]:
    return {way: game.aim(snake.body[0], way) for way in DIRECTIONS if game.is_safe(way, snake)}


def _next_squares(game: Game, snakes: list[Snake]) -> list[int]:
    return [square for snake in snakes for square in _safe_steps(game, snake).values()]


def _got_to_first(mine: Steps, theirs: Steps, wins_ties: bool) -> Steps:
    lead = 0 if wins_ties else 1
    return {at: steps for at, steps in mine.items() if steps + lead <= theirs.get(at, NEVER)}


def _room(squares: Steps, rings: Rings) -> float:
    marked = len(rings.warned.intersection(squares))
    return len(squares) - marked + MARKED_WORTH * marked


def _distance(grid: Grid, square: int, goal: int, steps: Steps, first: Steps) -> int:
    """In steps, with more for a goal that it is less likely to get."""
    if goal in first:
        return first[goal]
    if goal in steps:
        return steps[goal] + LOSING_THE_RACE
    return grid.distance(square, goal) + OUT_OF_SIGHT
