"""A pilot with a person's lapses, whose games set the medals' marks and check the campaign's pars.

It is a model: its figures were chosen as plausible, and were not measured on people.
"""

from collections import deque
from random import Random
from typing import NamedTuple

from glsnake import Direction, Game
from glsnake.pilot.errands import route
from glsnake.pilot.lookahead import Lookahead, turns
from glsnake.rules.twists.dark import Dark
from glsnake.rules.twists.dizzy import Dizzy
from glsnake.rules.twists.mines import Mines
from glsnake.rules.twists.mirror import Mirror
from glsnake.screens.play.loop import GRACE

GLANCE_MS = 400
"""How long its mind wanders, while the snake goes straight on."""
TICKS_FORESEEN = 4
"""Enough to get clear of a mine."""
MOST_TICKS = 10_000


class Ability(NamedTuple):
    """How quick, steady and careful someone is."""

    reaction_ms: int
    """From a meal until it heads for the next."""
    timing_ms: int
    """The standard deviation of the moment at which it presses a key."""
    attention: int
    """A snake so long distracts it once a second, and one a tenth as long a tenth as often."""
    caution: int
    """The squares of room that it looks for beyond a step."""
    muddles: float
    """The chance, at each turn, that it forgets that its keys are swapped."""


NEWCOMER = Ability(reaction_ms=450, timing_ms=65, attention=150, caution=4, muddles=0.4)
REGULAR = Ability(reaction_ms=300, timing_ms=50, attention=600, caution=25, muddles=0.2)
EXPERT = Ability(reaction_ms=200, timing_ms=40, attention=2400, caution=120, muddles=0.05)
ABILITIES = NEWCOMER, REGULAR, EXPERT


class Person:
    """Knows the shortest way to the next meal, but reacts, turns late and looks away."""

    def __init__(self, ability: Ability, chance: Random, is_lucky: bool = False) -> None:
        self._ability, self._chance = ability, chance
        self._is_lucky = is_lucky
        """Whether its lapses only ever cost time, and it sees every trap."""
        self._way: deque[Direction] = deque()
        self._way_is_for: object = None
        self._meal: object = None
        self._reacts_at = self._looks_back_at = 0.0

    def __call__(self, game: Game) -> Direction:
        ahead = game.snake.heading
        self._notice(game)
        intended = self._intend(game)
        turn = intended
        if game.elapsed < self._looks_back_at or (turn is not ahead and self._is_late(game)):
            turn = ahead
        elif turn is not ahead and self._is_muddled(game):
            turn = turn.opposite
        if turn is not intended and self._is_lucky and not self._looks_safe(game, turn):
            turn = intended
        if not self._way or self._way.popleft() is not turn:
            self._way.clear()
        return turn

    def _notice(self, game: Game) -> None:
        now, ability = game.elapsed, self._ability
        if game.snake.meal is not self._meal:
            self._meal, self._reacts_at = game.snake.meal, now + ability.reaction_ms
        if any(twist.has_jumped for twist in game.twists):
            # It has to find the head again, and the game waits a tick for that.
            self._looks_back_at = now + ability.reaction_ms - 2 * game.interval
        if self._chance.random() < len(game.snake) / ability.attention * game.interval / 1000:
            self._looks_back_at = now + GLANCE_MS

    def _intend(self, game: Game) -> Direction:
        """The step toward the meal, or else any that looks safe, or else the roomiest."""
        choices = [*turns(game, game.snake)]
        if game.elapsed >= self._reacts_at:
            choices = self._toward_the_meal(game) + choices
        for turn in choices:
            if self._looks_safe(game, turn):
                return turn
        return max(choices, key=lambda turn: (_ticks_lived(game, turn), self._room(game, turn)))

    def _toward_the_meal(self, game: Game) -> list[Direction]:
        scene = [*game.food], game.things
        if not self._way or scene != self._way_is_for:
            self._way, self._way_is_for = deque(route(game)), scene
        return [self._way[0]] if self._way else []

    def _looks_safe(self, game: Game, turn: Direction) -> bool:
        if self._room(game, turn) < self._caution(game):
            return False
        if game.twist(Mines) or game.twist(Mirror):  # Their dangers change from tick to tick.
            return _ticks_lived(game, turn) == TICKS_FORESEEN
        return True

    def _room(self, game: Game, turn: Direction) -> int:
        if not game.is_safe(turn):
            return -1
        square = game.grid.neighbours[turn][game.snake.body[0]]
        return Lookahead(game, game.snake, self._caution(game), [square]).room()

    def _caution(self, game: Game) -> int:
        """No more than its snake needs, nor than it can see."""
        caution = 2 * len(game.snake)
        if not self._is_lucky:
            caution = min(caution, self._ability.caution)
        if dark := game.twist(Dark):
            caution = min(caution, int(dark.radius**2))
        return caution

    def _is_late(self, game: Game) -> bool:
        """It aims each key at the middle of its tick. Before a crash, the game waits a little."""
        allowed_ms = game.interval / 2
        if not game.is_safe(game.snake.heading):
            allowed_ms += min(1000 * GRACE, game.interval / 2)
        return self._chance.gauss(0, self._ability.timing_ms) > allowed_ms

    def _is_muddled(self, game: Game) -> bool:
        dizzy = game.twist(Dizzy)
        return bool(dizzy and dizzy.ticks) and self._chance.random() < self._ability.muddles


def _ticks_lived(game: Game, turn: Direction, most: int = TICKS_FORESEEN) -> int:
    """How long the snake can live if it takes this turn, up to so many ticks."""
    if not game.is_safe(turn):
        return 0
    if most == 1:
        return 1
    trial = game.trial(game.snake)
    trial.step(turn)
    if trial.outcome is not None:
        return most
    longest = 0
    for onward in turns(trial, trial.snake):
        longest = max(longest, _ticks_lived(trial, onward, most - 1))
        if longest == most - 1:
            break
    return 1 + longest
