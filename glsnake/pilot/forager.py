"""A player for any field: it goes for food only while it would still have a way out."""

from collections import deque
from math import ceil
from random import Random

from glsnake.pilot.situation import Situation
from glsnake.pilot.skills import Skill
from glsnake.rules.board import FOOD
from glsnake.rules.game import Game
from glsnake.rules.geometry import Direction

MEALS_TRIED = 2
"""How many meals it turns down as traps before it bides its time."""
LOOP_BREAKER = 3
"""Steps of chance added to a distance, so that it does not walk one circle for ever."""


class Forager:
    """A pilot that plays with a skill, from one seat."""

    def __init__(self, skill: Skill, seat: int = 0, seed: int = 0) -> None:
        self.path: deque[int] = deque()
        self._skill, self._seat = skill, seat
        self._random = Random(f"{seed} pilot {seat}").random
        self._expected = (-1, -1)
        """The tick and the head's square from which the path carries on."""
        self._meals: list[int] = []
        """The food that was on the path when it was planned."""
        self._goal = -1

    def __call__(self, game: Game) -> Direction | None:
        situation = Situation(game, self._seat, self._skill)
        if not situation.snake.alive or not situation.exits:
            self.path.clear()
            return None
        square = self._impulse(situation)
        if square is not None:
            self.path.clear()
        else:
            if not self._path_holds(situation):
                self.path = deque(self._plan(situation))
                self._meals = self._food_on_path(game)
            if self.path and self.path[0] not in situation.exits:
                self.path.clear()  # The search does not know what a twist does to a step.
            square = self.path.popleft() if self.path else self._refuge(situation)
        self._expected = (game.tick + 1, square)
        return situation.exits[square]

    def _impulse(self, situation: Situation) -> int | None:
        """A step that overrides the plan: to dawdle straight on, or to shut a rival in."""
        ahead = situation.game.grid.neighbours[situation.snake.heading][situation.snake.body[0]]
        steps = [square for square in situation.exits if square not in situation.contested]
        if (
            self._random() < self._skill.dawdles
            and ahead in steps
            and situation.has_way_out([ahead])
        ):
            return ahead
        if self._skill.hunts:
            return next(
                (to for to in steps if situation.traps(to) and situation.has_way_out([to])), None
            )
        return None

    def _path_holds(self, situation: Situation) -> bool:
        game, path = situation.game, self.path
        if not path or self._expected != (game.tick, situation.snake.body[0]):
            return False
        if path[0] not in situation.exits or self._food_on_path(game) != self._meals:
            return False
        if not situation.rivals:
            return True
        return (
            path[0] not in situation.contested
            and all(set(path).isdisjoint(rival.body) for rival in situation.rivals)
            and not (self._skill.races and situation.goal != self._goal)
            and situation.has_way_out([path[0]])
        )

    def _food_on_path(self, game: Game) -> list[int]:
        return [square for square in self.path if game.board.table[square] == FOOD]

    def _plan(self, situation: Situation) -> list[int]:
        """A safe path to the nearest food, or toward it if it is out of sight; else nothing."""
        grid, table = situation.game.grid, situation.game.board.table
        if self._skill.races:
            self._goal = situation.goal
        search = situation.lookahead(self._skill.sight)
        seen, traps = [], 0
        for square in search.squares():
            seen.append(square)
            if table[square] == FOOD and square not in situation.claimed:
                path = search.path_to(square)
                if situation.has_nothing_to_lose() or situation.has_way_out(path):
                    return path
                traps += 1
                if traps == MEALS_TRIED:
                    break
        if traps or len(seen) < self._skill.sight:
            return []
        horizon = seen[-ceil(len(seen) / 8) :]
        path = search.path_to(min(horizon, key=lambda at: grid.distance(at, situation.goal)))
        return path if situation.has_way_out(path) else []

    def _refuge(self, situation: Situation) -> int:
        """The best square to bide time on: away from the food, to give the tail time to clear."""

        def merit(square: int) -> tuple[int, bool, float]:
            away = (
                situation.game.grid.distance(square, situation.goal) + LOOP_BREAKER * self._random()
            )
            return situation.room_after([square]), square not in situation.contested, away

        if len(situation.exits) == 1:
            return next(iter(situation.exits))
        return max(situation.exits, key=merit)
