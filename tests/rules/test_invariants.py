"""What must hold after every tick of any game, on any level."""

from collections import Counter
from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from glsnake import Direction, Game, Rules
from glsnake.rules.board import FOOD, FREE, SNAKE, SOLID
from glsnake.rules.food import SPECIALS
from glsnake.rules.geometry import Edges
from glsnake.rules.level import Level, Portal, Start
from glsnake.rules.modes import MODES
from tests.rules.scene import wander

FREQUENT = tuple(replace(food, chance=0.3) for food in SPECIALS.values())


@st.composite
def any_rules(draw):
    width, height = draw(st.integers(4, 12)), draw(st.integers(4, 12))
    chance = Random(draw(st.integers(0, 9999)))
    cells = [(x, y) for x in range(width) for y in range(height)]
    chance.shuffle(cells)
    starts = tuple(Start(cells.pop(), chance.choice(list(Direction))) for _ in range(4))
    portals = tuple(
        Portal(cells.pop(), cells.pop(), one_way=draw(st.booleans()))
        for _ in range(draw(st.integers(0, 2)))
    )
    walls = frozenset(cells[: draw(st.integers(0, len(cells) // 5))])
    return Rules.preset(
        draw(st.sampled_from(list(MODES))),
        level=Level("any", width, height, walls, starts, portals),
        edges=draw(st.sampled_from(Edges)),
        length=draw(st.integers(1, width - 2)),
        apples=draw(st.integers(1, 4)),
        specials=draw(st.sampled_from([FREQUENT, ()])),
    )


def check_table(game):
    grid, board = game.grid, game.board
    bodies = Counter(square for snake in game.snakes if snake.alive for square in snake.body)
    food = set(map(grid.square, game.food))
    assert not food & bodies.keys()
    assert food | bodies.keys() <= set(grid.floor)
    expected = dict.fromkeys(grid.floor, FREE) | dict.fromkeys(food, FOOD)
    expected |= dict.fromkeys(bodies, SNAKE)
    assert list(board.table) == [expected.get(square, SOLID) for square in range(grid.size + 1)]
    assert board.crossings == {square: count - 1 for square, count in bodies.items() if count > 1}
    assert game.rules.harmless or not board.crossings


def check_food(game):
    apples = {cell for cell, food in game.food.items() if food.name == "apple"}
    assert game.outcome or len(apples) >= game.rules.apples or FREE not in game.board.table
    assert game.spawner.shelf.keys() == game.food.keys() - apples


def check_new_poison(game):
    for cell, life in game.spawner.shelf.items():
        if game.food[cell].deadly and life.left(game.tick) == 1:
            for snake in (snake for snake in game.snakes if snake.alive):
                assert distance(game.grid, cell, snake.head) > 3


def distance(grid, a, b):
    dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
    return max(
        min(dx, grid.width - dx) if grid.edges.wraps_x else dx,
        min(dy, grid.height - dy) if grid.edges.wraps_y else dy,
    )


def contents(game):
    food = game.food.get
    return [(content, food(game.grid.cell(n))) for n, content in enumerate(game.board.table)]


@settings(max_examples=200)
@given(any_rules(), st.integers(0, 9999))
def test_the_table_the_touched_squares_and_the_food_stay_true(rules, seed):
    game, chance = Game(rules, seed), Random(seed)
    check_table(game)
    while game.outcome is None and game.tick < 80:
        before = contents(game)
        game.step(*wander(game, chance))
        changed = {n for n, now in enumerate(contents(game)) if now != before[n]}
        assert changed <= set(game.board.touched)
        check_table(game)
        check_food(game)
        check_new_poison(game)


@given(any_rules().filter(lambda rules: rules.snakes == 1), st.integers(0, 9999))
def test_is_safe_foretells_the_step(rules, seed):
    game, chance = Game(rules, seed), Random(seed)
    while game.outcome is None and game.tick < 80:
        turn = wander(game, chance)[0] if chance.random() < 0.9 else None
        safe = game.is_safe(turn or game.snake.heading)
        game.step(turn)
        assert game.snake.alive == safe
