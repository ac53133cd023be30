"""What holds for every combination of twists, driven from their table."""

import copy
import os
from itertools import combinations
from random import Random

import pytest

from glsnake import Direction, Game, Outcome, Rules
from glsnake.match.ending import Ending
from glsnake.rules.grid import BLOCKED
from glsnake.rules.level import Portal
from glsnake.rules.twists import TWISTS
from tests.rules.scene import draw

SOLIDS = {"block", "lock", "crate", "mine", "stone"}
PORTALS = draw(
    "............ ...>........ ............ ....##...... ............ "
    ".......#.... .......#.... ............ ............ ............",
    portals=(Portal((1, 4), (9, 6), 1, 2), Portal((10, 1), (3, 8), one_way=True)),
)
FIELDS = {
    "even": {"width": 8, "height": 8},
    "odd": {"width": 11, "height": 9, "apples": 4},
    "wrapping": {"width": 9, "height": 10, "edges": "wrap", "food_chance": 0.05},
    "portals": {"level": PORTALS, "apples": 2},
}
COMBINATIONS = [*combinations(TWISTS, 1), *combinations(TWISTS, 2), tuple(TWISTS)]
TICKS = int(os.environ.get("GLSNAKE_TWIST_TICKS", "60"))


def games(twists):
    for number, field in enumerate(FIELDS.values()):
        for seed in range({1: 3, 2: 1}.get(len(twists), 12)):
            yield Game(Rules.preset("meadow", twists=twists, **field), 100 * number + seed)
    yield Game(Rules.preset("arcade", twists=twists, width=10, height=9), 1)


def solids(game):
    """Where no head can go, whatever passes over it."""
    things = [pair for twist in game.twists for pair in twist.things.items()]
    cells = {game.grid.cell(square) for square, name in things if name in SOLIDS}
    if "mirror" in game.rules.twists and game.grid.size % 2:
        cells.add(game.grid.cell(game.grid.size // 2))
    return cells


def steps_from(game, start, closed=()):
    grid, steps = game.grid, {start: 0}
    for cell in (found := [start]):
        for row in grid.neighbours.values():
            square = row[grid.square(cell)]
            if square != BLOCKED and (to := grid.cell(square)) not in steps and to not in closed:
                steps[to] = steps[cell] + 1
                found.append(to)
    return steps


def free_floor(game):
    taken = {*game.snake, *game.food, *game.things, *solids(game)}
    return set(map(game.grid.cell, game.grid.floor)) - taken


def aims(game):
    things = [pair for twist in game.twists for pair in twist.things.items()]
    apples = {cell for cell, food in game.food.items() if food.name == "apple"}
    return apples | {game.grid.cell(at) for at, name in things if name in ("key", "crate")}


def hungry(game, chance):
    """A safe turn, mostly toward something to go for."""
    safe = [way for way in Direction if game.is_safe(way)] or [None]
    if chance.random() < 0.2 or safe == [None]:
        return chance.choice(safe)
    head, grid = game.snake.body[0], game.grid
    goals = [grid.square(cell) for cell in aims(game)] or [0]
    return min(safe, key=lambda way: min(grid.distance(game.aim(head, way), at) for at in goals))


def check_is_safe(game, way):
    trial = copy.deepcopy(game, {id(part): part for part in (game.rules, game.rules.apple)})
    trial.step(way)
    reversal = len(game.snake) > 1 and way is game.snake.links[0].opposite
    assert game.is_safe(way) == (trial.snake.alive and not reversal)


def check_tick(game):
    things, closed, free, kinds = game.things, solids(game), free_floor(game), set()
    for event in game.events:
        kinds.add(event.kind)
        if event.kind == "appeared" and event.what in SOLIDS - {"stone"}:
            assert steps_from(game, game.snake.head)[event.cell] > 3
        if event.kind in ("appeared", "moved") and event.cell in game.food:
            assert event.cell not in things.keys() | closed
    assert not closed & set(game.snake)
    assert game.board.free == len(free)
    assert (game.outcome is Outcome.WON) == (not game.food and not aims(game) | free)
    assert aims(game) or not free
    if kinds & {"ate", "pushed", "hardened"}:
        reach = steps_from(game, game.snake.head, closed)
        if free & reach.keys():
            beside = {game.grid.adjacent(cell, way) for cell in reach for way in Direction}
            assert aims(game) & (reach.keys() | (beside & closed))
    blocks = [game.grid.square(cell) for cell, name in things.items() if name == "block"]
    assert not any(a in game.grid.box(b, 1) for a, b in combinations(blocks, 2))


def contents(game):
    """The food and the things, but for the mirror, which moves with no event."""
    things = [pair for twist in game.twists for pair in twist.things.items()]
    food = [(cell, kind.name) for cell, kind in game.food.items()]
    return {*food, *((game.grid.cell(at), name) for at, name in things if name != "mirror")}


def follow_events(known, game):
    """What a listener believes, who knew this before the tick."""
    for event in game.events:
        if event.kind in ("moved", "pushed"):
            known.remove((event.origin, event.what))
        if event.kind in ("appeared", "moved", "pushed"):
            known.add((event.cell, event.what))
        elif event.kind in ("vanished", "ate", "opened"):
            known.remove((event.cell, event.what))
    return known


@pytest.mark.parametrize("twists", COMBINATIONS, ids="+".join)
def test_the_promises(twists):
    meals = 0
    for game in games(twists):
        chance, turns, known = Random(game.seed), [], contents(game)
        while game.outcome is None and game.tick < TICKS:
            unsafe = [way for way in Direction if not game.is_safe(way)]
            if chance.random() < 0.04:
                check_is_safe(game, chance.choice(unsafe or list(Direction)))
            turns.append(hungry(game, chance))
            game.step(turns[-1])
            assert game.snake.alive == (turns[-1] is not None)
            assert follow_events(known, game) == contents(game)
            if game.snake.alive:
                check_tick(game)
        again = Game(game.rules, game.seed)
        for turn in turns:
            again.step(turn)
        assert Ending.of(again) == Ending.of(game)
        meals += game.snake.apples
    assert meals > 0


@pytest.mark.parametrize("name", TWISTS)
def test_a_game_is_won_when_no_food_and_no_free_floor_is_left(name):
    """A yard of six cells, round which a snake can go for ever."""
    yard = draw("######## #>..#### #...#### ######## ######## ######## ######## ########")
    game = Game(Rules.preset("meadow", level=yard, length=1, twists=[name]), 1)
    chance = Random(1)
    while game.outcome is not Outcome.WON:
        game = game if game.snake.alive else Game(game.rules, game.seed + 1)
        game.step(hungry(game, chance))
        if game.snake.alive:
            check_tick(game)
    assert (game.food, free_floor(game)) == ({}, set())
