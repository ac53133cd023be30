"""Chance never takes away the last way out: what it placed as a trap is placed again."""

from collections.abc import Sequence
from itertools import islice
from math import inf
from typing import NamedTuple, Protocol, Self

from glsnake.rules.board import FOOD
from glsnake.rules.events import EventKind
from glsnake.rules.flood import flood
from glsnake.rules.lifespan import LEAST_TICKS, Trial, lifespan
from glsnake.rules.snake import Snake
from glsnake.rules.twists.apple_twist import withdraw_food
from glsnake.rules.twists.twist import Twist
from glsnake.rules.twists.world import World

MOST_TRIES = 12
"""If so many places are all traps, the apple comes on a later tick, and poison never."""
LARGEST_POCKET = 200
ROUTES_IN_A_POCKET = 30
"""If none of so many leads out of a pocket that chance has shut, it is taken for a trap."""


class Claim(NamedTuple):
    """What a snake would have had without chance, and so must still have."""

    ticks: float
    room: int


class Playable(Trial, Protocol):
    """The parts of `Game` that are used here."""

    world: World
    twists: tuple[Twist, ...]

    def trial(self, snake: Snake) -> Self: ...

    def place_again(self) -> None: ...


def keep_a_way_out(game: Playable, snakes: Sequence[Snake], first_event: int) -> None:
    """Call when a tick has spawned. The events from this one on are the work of chance."""
    if not _chance_has_acted(game, first_event):
        return
    for snake in snakes:
        ticks = _lifespan(game, snake)
        if ticks == inf and not _is_in_a_pocket(game.world, snake):
            continue
        untouched = _without_chance(game, snake, first_event)
        placed = len(_placed(game.world, first_event))
        room = _room(untouched.world, untouched.snake, _roomy(snake) + placed) - placed
        claim = Claim(inf if ticks == inf else _lifespan(untouched, untouched.snake), room)
        if claim.ticks >= LEAST_TICKS and (ticks < claim.ticks or _is_shut_in(game, snake, claim)):
            _mend(game, snake, first_event, claim)


def _is_met(game: Playable, snake: Snake, claim: Claim) -> bool:
    return _lifespan(game, snake) >= claim.ticks and not _is_shut_in(game, snake, claim)


def _is_shut_in(game: Playable, snake: Snake, claim: Claim) -> bool:
    """Whether chance has left the snake in a pocket, and it cannot outlive the room in there."""
    room = _room(game.world, snake, claim.room)
    if room >= claim.room:
        return False
    return lifespan(lambda: game.trial(snake), room + 1, ROUTES_IN_A_POCKET) <= room


def _chance_has_acted(game: Playable, first_event: int) -> bool:
    """Plain food counts only among twists, where a meal can flip, warp or wall a snake in."""
    world = game.world
    placed = _placed(world, first_event)
    if all(twist.only_shown for twist in game.twists):
        return any(world.spawner.food[world.grid.cell(square)].deadly for square in placed)
    return bool(placed or _spared(game))


def _mend(game: Playable, snake: Snake, first_event: int, claim: Claim) -> None:
    """Meet the snake's claim, and change as little as that takes."""
    _take_back(game, first_event)
    for twist, square in _spared(game):
        if _is_met(game, snake, claim):
            break
        twist.remove(square)
    for _ in range(MOST_TRIES):
        game.place_again()
        if _is_met(game, snake, claim):
            return
        _take_back(game, first_event)


def _without_chance(game: Playable, snake: Snake, first_event: int) -> Playable:
    trial = game.trial(snake)
    _take_back(trial, first_event)
    for twist, square in _spared(trial):
        twist.remove(square)
    return trial


def _take_back(game: Playable, first_event: int) -> None:
    """Remove what chance has placed. No event tells of it, since nobody ever saw it."""
    world, log = game.world, game.world.log
    squares, count = _placed(world, first_event), len(log)
    withdraw_food(world, game.twists, squares)
    for twist in game.twists:
        twist.take_back(squares)
    unseen = [event._replace(kind=EventKind.APPEARED) for event in log[count:]]
    log[first_event:] = [event for event in log[first_event:count] if event not in unseen]


def _placed(world: World, first_event: int) -> set[int]:
    events = world.log[first_event:]
    return {world.grid.square(event.cell) for event in events if event.kind == EventKind.APPEARED}


def _spared(game: Playable) -> list[tuple[Twist, int]]:
    """The things that chance has left standing, the nearest to the head first."""
    grid, head = game.world.grid, game.snake.body[0]
    things = [(twist, square) for twist in game.twists for square in twist.spared()]
    return sorted(things, key=lambda thing: grid.distance(head, thing[1]))


def _lifespan(game: Playable, snake: Snake) -> float:
    return lifespan(lambda: game.trial(snake))


def _roomy(snake: Snake) -> int:
    """With less room ahead than this, a snake's tail may not make way in time."""
    return min(len(snake), LARGEST_POCKET)


def _is_in_a_pocket(world: World, snake: Snake) -> bool:
    return _room(world, snake, _roomy(snake)) < _roomy(snake)


def _room(world: World, snake: Snake, most: int) -> int:
    """How many squares the head can get to, if no tail were to move. It counts to `most`."""

    def is_open(square: int) -> bool:
        if world.board.table[square] == FOOD:
            return not world.spawner.food[world.grid.cell(square)].deadly
        return world.is_free(square) or square in world.loose

    def onward(square: int) -> list[int]:
        return [ahead for ahead in world.exits(square) if is_open(ahead)]

    return len(list(islice(flood(onward(snake.body[0]), onward), max(0, most))))
