from itertools import islice
from statistics import fmean

import pytest

from glsnake import Direction, Game, Outcome, Rules
from glsnake.levels.campaign import campaign
from glsnake.pilot.choose import make_pilot
from glsnake.pilot.forager import Forager
from glsnake.pilot.lookahead import Lookahead
from glsnake.pilot.skills import SOLO
from glsnake.rules.food import APPLE, SPECIALS
from glsnake.rules.level import Level, Portal, Start
from glsnake.rules.modes import MODES
from tests.pilot.games import field, play_out, staged

UP, RIGHT, DOWN, LEFT = Direction


def level(width, height, walls, **more):
    return Level("", width, height, frozenset(walls), (Start((2, 1), RIGHT),), **more)


@pytest.mark.parametrize("spec", ["best", "easy", "normal", "hard"])
@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("size", [(4, 4), (5, 7), (21, 14)])
def test_every_pilot_takes_a_safe_step_whenever_there_is_one(spec, mode, size):
    game = Game(field(*size, mode), 4)
    pilots = [make_pilot(spec, seat, 4) for seat in range(len(game.snakes))]
    while game.outcome is None and game.tick < 150:
        turns = [pilot(game) for pilot in pilots]
        for snake, turn in zip(game.snakes, turns, strict=True):
            if snake.alive and any(game.is_safe(way, snake) for way in Direction):
                assert game.is_safe(turn, snake)
        game.step(*turns)


@pytest.mark.parametrize("pilot", [Forager(SOLO), "best"])
def test_it_finds_an_apple_far_beyond_its_sight(pilot):
    game = staged(field(499, 500), [(RIGHT, [(2, 2), (1, 2), (0, 2)])], {(300, 200): APPLE})
    assert play_out(game, pilot, ticks=560).snake.apples == 1


def test_a_body_square_is_free_once_the_tail_has_passed_it():
    ring = [(1, 0), (1, 1), (0, 1), (0, 2), (0, 3)]
    game = staged(field(5, 5), [(UP, ring)], {(4, 4): APPLE})
    search = Lookahead(game, game.snake, 100)
    assert [game.grid.cell(square) for square in islice(search.squares(), 2)] == [(2, 0), (0, 0)]
    assert Lookahead(game, game.snake, 100, [game.grid.square((0, 0))]).room() == 0
    assert Lookahead(game, game.snake, 100, [game.grid.square((2, 0))]).room() == 100


def test_it_leaves_an_apple_in_a_dead_end_until_there_is_nothing_else_to_do():
    rules = Rules.preset("retro", level=level(7, 5, {(5, 0), (5, 1)}))
    game = staged(rules, [(RIGHT, [(2, 3), (1, 3), (0, 3)])], {(6, 0): APPLE})
    pilot = make_pilot("best")
    while game.outcome is None and game.tick < 300:
        game.step(pilot(game))
    assert game.outcome is Outcome.LOST
    assert game.snake.meal.tick > 5 * len(game.grid.floor)


def test_it_enters_a_dead_end_for_the_apple_that_wins():
    rules = Rules.preset("campaign", level=level(7, 5, {(5, 0), (5, 1)}, goal=1))
    game = play_out(staged(rules, [(RIGHT, [(2, 3), (1, 3), (0, 3)])], {(6, 0): APPLE}))
    assert (game.outcome, game.tick) == (Outcome.WON, 7)


def test_it_walks_round_poison():
    food = {(3, 2): SPECIALS["poison"], (5, 2): APPLE}
    game = play_out(staged(field(7, 5), [(RIGHT, [(2, 2), (1, 2), (0, 2)])], food), ticks=5)
    assert (game.snake.head, game.snake.apples) == ((5, 2), 1)


def test_it_takes_a_portal_as_a_short_cut():
    rules = Rules.preset("retro", level=level(30, 5, (), portals=(Portal((4, 1), (25, 1)),)))
    game = staged(rules, [(RIGHT, [(2, 1), (1, 1), (0, 1)])], {(27, 1): APPLE})
    assert play_out(game, ticks=3).snake.apples == 1


def test_it_crosses_a_wrapping_edge():
    game = staged(field(31, 5, edges="wrap"), [(LEFT, [(0, 1), (1, 1), (2, 1)])], {(29, 1): APPLE})
    assert play_out(game, Forager(SOLO), ticks=2).snake.apples == 1


@pytest.mark.parametrize("number", [0, 7, 15, 23, 31])
def test_it_clears_campaign_levels(number):
    game = play_out(Game(Rules.preset("campaign", level=campaign()[number]), 1))
    assert game.outcome is Outcome.WON


def test_it_nearly_fills_an_odd_field():
    games = [play_out(Game(field(7, 7), seed), Forager(SOLO, 0, seed)) for seed in range(10)]
    assert fmean(len(game.snake) for game in games) >= 45
