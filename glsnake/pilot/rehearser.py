"""A player for twists. It knows no twist's dangers: it tries each plan out on the real engine."""

from collections import deque
from copy import copy, deepcopy
from random import Random
from typing import NamedTuple

from glsnake.pilot.errands import route
from glsnake.pilot.lookahead import Lookahead, turns
from glsnake.rules.events import EventKind
from glsnake.rules.game import Game
from glsnake.rules.geometry import Direction

PLANS, IDLE_PLANS, MOST_PLANS, ESCAPES = 14, 3, 60, 4
"""How many it tries."""
LONGEST_PLAN, LONGEST_DETOUR, ESCAPE_TICKS, ROOM = 60, 20, 8, 60
DOUBTFUL_STEPS = 2
"""How far it follows a plan that did not end well."""
PATIENCE_PER_SQUARE = 2

Step = tuple[Direction, int]
"""A turn, and the head's square after it."""


class Merit(NamedTuple):
    """How well a plan went."""

    got_clear: bool
    ate: bool
    ticks_lived: int


class Rehearsal(NamedTuple):
    """Steps that were tried out, and how well that went."""

    merit: Merit
    steps: list[Step]


class Rehearser:
    """Rehearses the way to the next meal and a way out after it, on a copy of the game.

    The copy has the pilot's own dice, so it foresees nothing that a person could not.
    """

    def __init__(self, seed: int = 0) -> None:
        self._chance = Random(f"{seed} rehearsal")
        self._steps: deque[Step] = deque()
        self._expected = (-1, -1)
        """The tick and the head's square from which the steps carry on."""

    @property
    def path(self) -> list[int]:
        return [square for _, square in self._steps]

    def __call__(self, game: Game) -> Direction | None:
        on_course = self._expected == (game.tick, game.snake.body[0])
        surprised = any(
            event.kind == EventKind.APPEARED and event.what != "stone" for event in game.events
        )
        if surprised or not (on_course and self._steps and game.is_safe(self._steps[0][0])):
            self._steps = deque(self._choose(game))
        if not self._steps:
            return None
        turn, square = self._steps.popleft()
        self._expected = (game.tick + 1, square)
        return turn

    def _choose(self, game: Game) -> list[Step]:
        hunger = game.snake.hunger(game.tick)
        starving = hunger > PATIENCE_PER_SQUARE * game.grid.size
        # The shortest way can be a circle, as round a crate or behind a flying apple.
        detour = int(self._chance.random() * LONGEST_DETOUR) if hunger >= LONGEST_PLAN else 0
        plans = []
        for number in range(PLANS):
            # Later plans wander further first, and the last ones never look for food.
            hungry = number < PLANS - IDLE_PLANS
            plans.append(plan := self._rehearse(game, detour + number, hungry))
            if (plan.merit.got_clear and hungry) or (plan.merit.ate and starving):
                return plan.steps
        # With a blast about to go off few ways live, and the others are quick to try.
        while len(plans) < MOST_PLANS:
            if max(plan.merit.ticks_lived for plan in plans) >= ESCAPE_TICKS // 2:
                break
            plans.append(self._rehearse(game, ESCAPE_TICKS // 2, hungry=False))
        best = max(plans, key=lambda plan: (plan.merit.got_clear, plan.merit.ticks_lived))
        return best.steps[:DOUBTFUL_STEPS]

    def _rehearse(self, real: Game, wander: int, hungry: bool) -> Rehearsal:
        game = self._imagine(real)
        steps: list[Step] = []
        way: deque[Direction] = deque()
        food = [*game.food]
        ate = False
        longest = LONGEST_PLAN if hungry else wander
        while game.outcome is None and not ate and len(steps) < longest:
            if len(steps) >= wander and not (way and game.is_safe(way[0]) and food == [*game.food]):
                way, food = deque(route(game)), [*game.food]
            turn = way.popleft() if way and game.is_safe(way[0]) else self._stroll(game)
            if turn is None:
                return Rehearsal(Merit(False, False, len(steps)), steps)
            game.step(turn)
            steps.append((turn, game.snake.body[0]))
            ate = game.snake.meal is not real.snake.meal
        lasted = 0
        for _ in range(ESCAPES):
            lasted = max(lasted, self._escape(self._imagine(game)))
            if lasted > ESCAPE_TICKS:
                break
        return Rehearsal(Merit(lasted > ESCAPE_TICKS, ate, len(steps) + lasted), steps)

    def _escape(self, game: Game) -> int:
        """The ticks that a stroll lasts; one more than all of them if it ends in the open."""
        for ticks in range(ESCAPE_TICKS):
            if game.outcome is not None:
                return ESCAPE_TICKS + 1
            if (turn := self._stroll(game)) is None:
                return ticks
            game.step(turn)
        is_in_the_open = Lookahead(game, game.snake, ROOM).room() == ROOM
        return ESCAPE_TICKS + 1 if is_in_the_open else ESCAPE_TICKS

    def _stroll(self, game: Game) -> Direction | None:
        """A safe turn by chance, straight on more often than not."""
        safe = [turn for turn in turns(game, game.snake) if game.is_safe(turn)]
        return safe[int(self._chance.random() ** 2 * len(safe))] if safe else None

    def _imagine(self, game: Game) -> Game:
        """A copy that rolls the pilot's dice. `deepcopy` is told what to put for some parts."""
        rules, snake = game.rules, game.snake
        stand_ins: dict[int, object] = {}
        for unchanging in (rules, rules.apple, snake.meal, *rules.specials):
            stand_ins[id(unchanging)] = unchanging
        for flat in (snake.body, snake.links, game.food, *(twist.things for twist in game.twists)):
            stand_ins[id(flat)] = copy(flat)
        for dice in (*game.spawner.streams, *(twist.chance for twist in game.twists)):
            stand_ins[id(dice)] = self._chance
        imagined = deepcopy(game, stand_ins)
        imagined.keeps_a_way_out = False  # A good plan needs no rescue, and the search is slow.
        return imagined
