"""Chance never takes away the last way out: checked by a search of the test's own."""

import copy
import os
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from glsnake import Direction, Game, Rules
from glsnake.match.ending import Ending
from glsnake.pilot.choose import make_pilot
from glsnake.rules.food import SPECIALS
from glsnake.rules.twists import TWISTS
from tests.rules.scene import draw

SEEDS = int(os.environ.get("GLSNAKE_FAIR_SEEDS", "2"))
TURNS = dict(zip("URDL", Direction, strict=True))
POISON = replace(SPECIALS["poison"], chance=0.3, most=10, lifetime=100)
FIELDS = [
    {"width": 10, "height": 8, "length": 8, "apples": 3},
    {"width": 17, "height": 8, "length": 15, "apples": 6},
]
BLOCK_IN_A_LANE = {"twists": ["walls"], "length": 15}, 16189, "UULLLLLLLLLLLUUURRRRRRRUL"
FLIP_AMONG_STONES = (
    {"twists": ["flip", "statues"]},
    2,
    "RRRRRRRRDDDDDDLLLLLLLDDDDUUUULLLLLLLLDDDDDDDDDDLLLUUUUULLLLRRRRRRRRRDDDDDDDDRRRRRRLLLUUUUU"
    "LLLLLLUUUUUUUUUUUUUUUUUUUULLLLLLDDRRRRRRRRRDDLLLLLDDDDDDDRUUUUUUUUUULDDDDDDDLLLLLLLDDDD",
)


def safe_ways(game):
    return [way for way in Direction if game.is_safe(way)]


def after(game, way):
    """The game a tick later, had chance done nothing."""
    trial = game.trial(game.snake)
    trial.step(way)
    return trial


def can_live(game, ticks):
    if game.outcome is not None or not ticks:
        return game.snake.alive
    return any(can_live(after(game, way), ticks - 1) for way in safe_ways(game))


def lane_length(game, most=40):
    """For how many ticks the snake lives with no choice, and whether it then has one."""
    for ticks in range(most):
        ways = safe_ways(game)
        if len(ways) != 1 or game.outcome is not None:
            return ticks, bool(ways) or game.outcome is not None
        game = after(game, ways[0])
    return most, True


def careless(game, chance):
    """Mostly toward food, and so along edges and round its own body. It sees four ticks ahead."""
    ways = safe_ways(game)
    goals = [*game.food, *(cell for cell, name in game.things.items() if name in ("key", "crate"))]
    goals = [game.grid.square(cell) for cell in goals] or [0]

    def distance(way):
        ahead = game.aim(game.snake.body[0], way)
        return min(game.grid.distance(ahead, goal) for goal in goals) + 2 * chance.random()

    ways.sort(key=distance)
    return next((way for way in ways if can_live(after(game, way), 3)), ways[0] if ways else None)


def traps(rules, seed, most_ticks=80):
    """The ticks of one game at which chance took the last way out."""
    game, chance, found = Game(rules, seed), Random(seed), []
    while game.outcome is None and game.tick < most_ticks and (way := careless(game, chance)):
        untouched = after(game, way)
        game.step(way)
        if game.outcome is not None or not game.events:
            continue
        if any(event.kind == "flipped" for event in game.events):
            for twist in untouched.twists:
                for square in [at for at, name in twist.things.items() if name == "stone"]:
                    if game.grid.cell(square) not in set(game.snake):
                        twist.remove(square)
        if not can_live(game, 8) and can_live(untouched, 8):
            found.append(game.tick)
        elif not lane_length(game)[1]:
            ticks, is_open = lane_length(untouched)
            if is_open and can_live(untouched, max(8, ticks + 1)):
                found.append(game.tick)
    return found


def played(rules, seed, turns, **more):
    game = Game(Rules.preset("meadow", **rules, **more), seed)
    for letter in turns:
        game.step(TURNS[letter])
    return game


@pytest.mark.parametrize("case", [BLOCK_IN_A_LANE, FLIP_AMONG_STONES], ids=["block", "stones"])
def test_a_trap_of_release_1_1_is_mended_and_its_replay_is_not(case):
    assert not can_live(played(*case, revision=0), 8)
    assert can_live(played(*case), 20)


def test_the_block_falls_elsewhere_and_nobody_hears_of_the_first_place():
    game = played(*BLOCK_IN_A_LANE)
    blocks = [event for event in game.events if event.what == "block"]
    assert [(event.kind, game.things[event.cell]) for event in blocks] == [("appeared", "block")]


def test_only_the_stones_near_the_head_give_way():
    released, mended = played(*FLIP_AMONG_STONES, revision=0), played(*FLIP_AMONG_STONES)
    assert mended.things.keys() < released.things.keys()
    assert len(mended.things) > len(released.things) / 2


@pytest.mark.parametrize(
    "twists", [*combinations(TWISTS, 1), *combinations(TWISTS, 2), tuple(TWISTS)], ids="+".join
)
def test_no_twist_or_pair_traps_a_long_snake(twists):
    if twists == ("dark",):
        assert Rules.preset("meadow", twists=twists).revision == 0
        return
    for field in FIELDS:
        rules = Rules.preset("meadow", twists=twists, **field)
        for seed in range(SEEDS):
            assert traps(rules, seed) == []


@pytest.mark.parametrize(
    "rules",
    [{"twists": ["flip", "statues"]}, {"twists": ["keys", "walls"]}, {"specials": (POISON,)}],
    ids=["stones", "locks", "poison"],
)
def test_the_search_finds_the_traps_of_revision_0_and_none_in_the_latest(rules):
    rules = Rules.preset("meadow", **FIELDS[0], **rules)
    seed = next(seed for seed in range(300) if traps(replace(rules, revision=0), seed))
    assert traps(rules, seed) == []


def test_poison_keeps_out_of_every_snakes_lane():
    lanes = draw(
        "...................... .####################. .>.................... "
        ".####################. ....................<. .####################. "
        "......................"
    )
    rules = Rules.preset("arena", level=lanes, specials=(replace(POISON, chance=1.0),), length=2)
    for seed in range(10):
        game = Game(rules, seed)
        for _ in range(19):
            game.step()
        assert [snake.alive for snake in game.snakes] == [True, True]
        assert POISON.name in [food.name for food in game.food.values()]


@pytest.mark.parametrize("name", TWISTS)
def test_a_game_that_meets_no_trap_plays_as_released(name):
    rules, same = Rules.preset("meadow", twists=[name]), 0
    for seed in range(4):
        game, released, chance = (
            Game(rules, seed),
            Game(replace(rules, revision=0), seed),
            Random(1),
        )
        while released.tick < 150 and released.outcome is None and can_live(released, 12):
            way = careless(released, chance)
            game.step(way)
            released.step(way)
            if can_live(released, 12):
                assert (Ending.of(game), game.events) == (Ending.of(released), released.events)
                same += 1
    assert same > 100


@pytest.mark.parametrize("name", TWISTS)
def test_a_trial_plays_like_its_game_and_leaves_it_alone(name):
    game, chance = Game(Rules.preset("meadow", twists=[name, "mirror"], **FIELDS[0]), 1), Random(1)
    while game.tick < 60 and (way := careless(game, chance)):
        before, real = Ending.of(game), copy.deepcopy(game, {id(game.rules): game.rules})
        trial = after(game, way)
        assert Ending.of(game) == before == Ending.of(real)
        game.step(way)
        assert [*trial.snake] == [*game.snake]
        if not game.events:
            assert (trial.things, trial.food) == (game.things, game.food)


def test_an_apple_stays_in_a_dead_end_if_its_flip_is_the_only_way_out():
    assert traps(Rules.preset("meadow", twists=[*TWISTS], **FIELDS[0]), 4) == []


def test_a_lock_does_not_plug_the_only_exit_of_a_roomy_pocket():
    """In release 1.1.0 the autopilot lived fifteen more ticks in its own coil, and died."""
    for revision, lives in ((0, False), (1, True)):
        game = Game(Rules.preset("meadow", twists=["keys"], revision=revision), 42)
        pilot = make_pilot("best", 0, 42)
        while game.outcome is None and game.tick < 880:
            game.step(pilot(game))
        assert game.snake.alive == lives
