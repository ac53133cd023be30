from collections import Counter
from dataclasses import replace

import pytest

from glsnake import Game, Outcome, Rules
from glsnake.rules.food import SPECIALS
from glsnake.rules.level import Portal
from glsnake.rules.snake import Cause, Crash
from tests.rules.scene import RIGHT, bare, draw, eat, play, serve

RARE = tuple(replace(food, chance=0.0) for food in SPECIALS.values())


def arcade(**overrides):
    return bare("arcade", width=400, height=4, edges="wrap", specials=RARE, **overrides)


def test_classic_apples_pile_up_at_five_percent_a_tick():
    game = Game(Rules.preset("classic", edges="wrap", height=500), seed=1)
    play(game, "." * 10_000)
    assert len(game.food) + game.snake.score == pytest.approx(500, abs=60)


def test_retro_has_exactly_one_apple_replaced_within_the_tick():
    game = Game(Rules.preset("retro", level=draw("..>....... " + "########## " * 3)), seed=1)
    for _ in range(7):
        game.step()
        assert len(game.food) == 1
    assert game.snake.score > 0


@pytest.mark.parametrize(("interval", "ticks"), [(100, [30, 60, 90]), (70, [43, 86])])
def test_burrow_adds_an_apple_every_three_seconds(interval, ticks):
    game, arrivals = bare("burrow", interval=interval), []
    for _ in range(100):
        before = len(game.food) + game.snake.apples
        game.step()
        arrivals += [game.tick] * (len(game.food) + game.snake.apples - before)
    assert arrivals == ticks


def test_every_free_floor_cell_has_an_equal_chance():
    rules = Rules.preset("retro", level=draw("..>.. ##.## ..... #####"))
    counts = Counter(cell for seed in range(2400) for cell in Game(rules, seed).food)
    assert set(counts) == {(3, 0), (4, 0), (2, 1), *((x, 2) for x in range(5))}
    chi_squared = sum((count - 300) ** 2 / 300 for count in counts.values())
    assert chi_squared < 24.3  # Chance exceeds this once in a thousand times.


@pytest.mark.parametrize(("wait", "points"), [(0, 10), (9, 5), (18, 1), (19, 1)])
def test_a_bonus_is_worth_more_the_sooner_it_is_taken(wait, points):
    game = arcade()
    x, y = game.snake.head
    serve(game, (x + wait + 1, y), "bonus", ticks=20)
    play(game, "." * (wait + 1))
    assert (game.snake.score, len(game.snake)) == (points, 4)


def test_other_kinds_expire_and_apples_stay():
    game = arcade()
    serve(game, (0, 3))
    serve(game, (1, 3), "slow", ticks=20)
    play(game, "." * 19)
    assert game.spawner.shelf[1, 3].left(game.tick) == 0.05
    game.step()
    assert set(game.food) == {(0, 3)}


def test_poison_kills():
    game = arcade()
    serve(game, (161, 1), "poison")
    assert not game.is_safe(RIGHT)
    game.step()
    assert (game.outcome, game.snake.crash) == (Outcome.LOST, Crash(1, Cause.POISON, (161, 1)))


@pytest.mark.parametrize(("apples", "length"), [(5, 5), (1, 3), (0, 3)])
def test_shrink_takes_three_cells_but_not_below_the_start_length(apples, length):
    game = arcade()
    for kind in ["apple"] * apples + ["shrink"]:
        eat(game, kind)
    assert len(game.snake) == length


def test_slow_lasts_fifty_ticks_and_a_second_renews_it():
    game = arcade()
    eat(game, "slow")
    eat(game, "slow")
    play(game, "." * 49)
    assert game.interval == 210
    game.step()
    assert (game.interval, game.snake.effects) == (140, {})


def test_double_lasts_a_hundred_ticks():
    game = arcade()
    eat(game, "double")
    play(game, "." * 99)
    eat(game)
    assert game.snake.meal.points == 2
    eat(game)
    assert (game.snake.meal.points, game.snake.score) == (1, 4)


def test_arcade_is_three_percent_faster_every_five_meals_down_to_sixty():
    game, intervals = arcade(), []
    for _ in range(150):
        eat(game)
        intervals.append(game.interval)
    assert intervals[:10] == pytest.approx([140] * 4 + [135.8] * 5 + [131.726])
    assert intervals[138] > intervals[139] == intervals[-1] == 60


def test_the_speed_up_never_slows_a_game_that_began_faster():
    game = arcade(interval=20)
    for _ in range(5):
        eat(game)
    assert game.interval == 20


def test_arcade_serves_every_kind_within_its_limit():
    corridor = draw("..>....... ########## " + ".......... " * 7 + "........<.")
    game, seen = Game(Rules.preset("arcade", level=corridor, length=1), seed=1), Counter()
    for _ in range(2000):
        play(game, "><")
        seen |= Counter(food.name for food in game.food.values())
    assert seen.pop("poison") in (2, 3)
    assert seen == dict.fromkeys(["apple", "bonus", "shrink", "slow", "double"], 1)


def test_poison_keeps_its_distance_through_a_portal():
    level = draw(
        ">.#......... " + "###......... " * 3, portals=(Portal((1, 0), (8, 0), one_way=True),)
    )
    poison = replace(SPECIALS["poison"], chance=1.0)
    rules = Rules.preset("zen", level=level, edges="solid", food_chance=0)
    rules = replace(rules, specials=(poison,))
    seen = set()
    for seed in range(300):
        game = Game(rules, seed)
        play(game, "^")
        seen |= {cell for cell, food in game.food.items() if food.deadly}
    room = {(x, y) for x in range(4, 12) for y in range(4)}
    assert seen == {(x, y) for x, y in room if abs(x - 8) + y > 2}
