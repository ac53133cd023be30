from dataclasses import replace
from random import Random

import pytest

from glsnake import Game, Outcome, Rules
from glsnake.rules.snake import Cause
from tests.rules.scene import DOWN, UP, bare, draw, play, serve, wander

EMPTY = " ........" * 3


def arena(picture, **overrides):
    return bare("arena", level=draw(picture), **overrides)


def causes(game):
    return [snake.crash and snake.crash.cause for snake in game.snakes]


@pytest.mark.parametrize(
    ("row", "length"), [("..>.<...", 3), ("..><....", 3), ("..><....", 1)], ids=str
)
def test_heads_that_meet_or_swap_both_die(row, length):
    game = arena(row + EMPTY, length=length)
    game.step()
    assert causes(game) == [Cause.HEAD_ON] * 2
    assert (game.outcome, game.winner) == (Outcome.DRAW, None)


def test_food_that_two_heads_reach_is_not_eaten():
    game = arena("..>.<..." + EMPTY)
    serve(game, (3, 0))
    game.step()
    assert ([snake.score for snake in game.snakes], set(game.food)) == ([0, 0], {(3, 0)})


def test_two_crashes_into_the_edge_are_not_head_on():
    game = arena("..>..<.." + EMPTY)
    game.step(UP, UP)
    assert causes(game) == [Cause.EDGE] * 2


@pytest.mark.parametrize(("seat", "outcome"), [(0, Outcome.LOST), (1, Outcome.WON)])
def test_another_body_kills_and_the_last_alive_wins(seat, outcome):
    game = arena("...>.... ....>..." + EMPTY, first_start=seat)
    game.step(*[DOWN if n == seat else None for n in range(2)])
    assert causes(game)[seat] is Cause.SNAKE
    assert (game.outcome, game.winner) == (outcome, game.snakes[1 - seat])


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("fed", [False, True])
def test_another_tail_is_free_to_enter_unless_its_snake_eats(seat, fed):
    game = arena("..>..>.." + EMPTY, first_start=seat)
    if fed:
        serve(game, (6, 0))
    game.step()
    assert game.snakes[seat].alive is not fed


def test_the_dead_leave_the_field_after_the_tick():
    game = arena("....>#.. ...>.... ..>....." + EMPTY)
    game.step()
    game.step(None, UP)
    assert causes(game) == [Cause.WALL, None, None]
    assert (game.snakes[1].head, game.outcome) == ((4, 0), None)


def test_a_snake_still_kills_on_the_tick_of_its_death():
    game = arena("....>#.. ...>.... ..>....." + EMPTY)
    game.step(None, UP)
    assert causes(game) == [Cause.WALL, Cause.SNAKE, None]
    assert (game.outcome, game.winner) == (Outcome.LOST, game.snakes[2])


def test_a_draw_between_the_others_is_a_loss():
    game = arena("....>#.. ..>...<." + EMPTY)
    play(game, "..")
    assert (game.outcome, game.winner) == (Outcome.LOST, None)


@pytest.mark.parametrize(
    ("apple", "outcome"), [((3, 0), Outcome.WON), ((3, 1), Outcome.LOST), ((3, 2), Outcome.DRAW)]
)
def test_at_the_tick_limit_the_longest_wins(apple, outcome):
    game = arena("..>..... ..>....." + EMPTY, tick_limit=3)
    serve(game, apple)
    play(game, "..")
    assert game.outcome is None
    game.step()
    assert game.outcome is outcome


@pytest.mark.parametrize("seed", range(12))
def test_the_seat_gives_no_advantage(seed):
    rules = Rules.preset("arena", width=9, height=7)
    shift = 1 + seed % 3
    game, shifted = Game(rules, seed), Game(replace(rules, first_start=shift), seed)
    chance = Random(seed)
    while game.outcome is None:
        turns = wander(game, chance)
        game.step(*turns)
        shifted.step(*turns[shift:], *turns[:shift])
        ours, theirs = (
            [(list(s), s.crash and s.crash._replace(by=None)) for s in g.snakes]
            for g in (game, shifted)
        )
        assert ours[shift:] + ours[:shift] == theirs
        assert game.food == shifted.food
    assert shifted.outcome is not None


@pytest.mark.parametrize("count", range(2, 7))
def test_on_an_open_field_each_snake_has_a_row_with_room_ahead(count):
    for height in range(max(4, count), 30):
        game = bare("arena", width=5, height=height, bots=count - 1)
        assert len({snake.head[1] for snake in game.snakes}) == count
        play(game, "..")
        assert all(snake.alive and len(snake) == 3 for snake in game.snakes)
