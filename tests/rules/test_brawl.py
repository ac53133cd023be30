import pickle
from copy import deepcopy
from random import Random

import pytest

from glsnake import Direction, Game, Outcome, Rules
from glsnake.errors import RulesError
from glsnake.levels.pits import pits
from glsnake.rules.board import FREE, SNAKE
from glsnake.rules.events import EventKind
from glsnake.rules.rings import WARNING_TICKS
from tests.rules.scene import DOWN, LEFT, RIGHT, UP, bare, draw, serve, state, wander


def fight(picture, mode="brawl", grown=(), length=2, **rules):
    """A game on a drawn level, in which the snakes in `grown` gain a cell with their first step."""
    level = draw(picture)
    game = bare(mode, level=level, bots=len(level.starts) - 1, length=length, **rules)
    for seat in grown:
        game.snakes[seat].growth = 1
    return game


def crashes(game):
    return [snake.crash and (snake.crash.cause, snake.crash.by) for snake in game.snakes]


def run(game, ticks):
    for _ in range(ticks):
        game.step()


ONE_CELL = "......... ..>...<.. ......... ........."
CHANGING_PLACES = "......... ..>..<... ......... ........."


@pytest.mark.parametrize("picture", [ONE_CELL, CHANGING_PLACES])
@pytest.mark.parametrize("longer", [0, 1])
def test_the_longer_head_wins(picture, longer):
    game = fight(picture, grown=[longer])
    run(game, 2)
    winner = game.snakes[longer]
    assert game.winner is winner
    assert crashes(game)[1 - longer] == ("head-on", longer)
    assert [at for at, held in enumerate(game.board.table) if held == SNAKE] == sorted(winner.body)
    assert not game.board.crossings


@pytest.mark.parametrize("picture", [ONE_CELL, CHANGING_PLACES])
@pytest.mark.parametrize(("mode", "grown"), [("brawl", []), ("arena", [0])])
def test_equals_both_die_and_in_the_arena_length_is_no_help(picture, mode, grown):
    game = fight(picture, mode, grown)
    run(game, 2)
    assert crashes(game) == [("head-on", 1), ("head-on", 0)]
    assert game.outcome is Outcome.DRAW


@pytest.mark.parametrize(("grown", "alive"), [([1], [1]), ([1, 2], [])])
def test_of_three_heads_only_the_one_longest_lives(grown, alive):
    game = fight("....... ...v... ....... .>...<. ....... .......", grown=grown)
    run(game, 2)
    assert [snake.seat for snake in game.snakes if snake.alive] == alive


@pytest.mark.parametrize("mode", ["brawl", "arena"])
def test_a_body_kills_a_longer_head_and_gets_the_credit(mode):
    game = fight("........ ....v... ........ ...>.... ........", mode, grown=[0])
    run(game, 2)
    assert crashes(game) == [("snake", 1), None]


def test_nobody_gets_the_credit_for_an_edge():
    game = fight(".....> ...... ..>... ......")
    game.step()
    assert crashes(game) == [("edge", None), None]


def test_a_dead_snake_turns_into_apples_that_are_worth_its_length():
    game = fight("........> ......... .....>... .....>...", length=6)
    game.step()
    assert [*game.food] == [(8, 0), (6, 0), (4, 0)]
    assert [event.cell for event in game.events if event.kind == "appeared"] == [*game.food]
    assert sum(food.growth for food in game.food.values()) == 6


def circling(ticks, **rules):
    """Two snakes of one cell have gone to and fro in the middle, where no early ring gets them."""
    level = draw("....... ....... ..>.... ....... ....<.. ....... .......")
    game = bare("brawl", level=level, bots=1, length=1, first_ring=20, ring_period=20, **rules)
    for _ in range(ticks):
        game.step(*((LEFT, RIGHT) if game.tick % 2 else (RIGHT, LEFT)))
    return game


def test_a_ring_is_marked_and_then_closes():
    edge = {at for at in range(49) if {at % 7, at // 7} & {0, 6}}
    assert not circling(20 - WARNING_TICKS - 1).rings.warned
    for ticks, kind in [(20 - WARNING_TICKS, EventKind.WARNED), (20, EventKind.CLOSED)]:
        game = circling(ticks)
        rings = game.rings
        assert (rings.warned, rings.closed) == ((edge, set()) if ticks < 20 else (set(), edge))
        assert rings.ticks_left == (WARNING_TICKS if ticks < 20 else 20)
        assert [event.kind for event in game.events] == [kind]
        assert edge <= set(game.board.touched)
    assert len(circling(40).rings.closed) == 49 - 9


def test_the_warning_lasts_two_seconds():
    assert round(WARNING_TICKS * Rules.preset("brawl").interval / 1000) == 2


@pytest.mark.parametrize(("wait", "is_safe"), [(17, True), (18, False), (25, False)])
def test_a_head_dies_on_a_ring_from_the_tick_on_which_it_closes(wait, is_safe):
    game = circling(wait)
    game.step(UP)
    assert game.is_safe(UP) == is_safe
    game.step(UP)
    assert crashes(game)[0] == (None if is_safe else ("ring", None))


def test_a_head_can_leave_at_the_last_moment_and_its_body_slides_off():
    game = circling(16)
    game.snake.growth = 3
    for turn, other in [(UP, LEFT), (UP, RIGHT), (RIGHT, LEFT)]:
        game.step(turn, other)
    assert [way for way in Direction if game.is_safe(way)] == [DOWN]
    game.step(DOWN, RIGHT)
    assert game.snake.alive
    assert game.rings.closed & set(game.snake.body)
    for turn, other in [(DOWN, LEFT), (RIGHT, RIGHT), (RIGHT, LEFT)]:
        game.step(turn, other)
    assert game.snake.alive
    assert all(game.board.table[at] not in (FREE, SNAKE) for at in game.rings.closed)


def test_an_apple_moves_off_a_closing_ring_and_other_food_goes():
    game = circling(19)
    serve(game, (0, 3))
    serve(game, (6, 3), "poison")
    game.step(LEFT, RIGHT)
    assert [*game.food] == [(1, 3)]
    assert not game.spawner.shelf


def test_a_ring_of_walls_is_skipped():
    game = fight("###### #>...# #....# #...<# ######", length=1, first_ring=17)
    game.step()
    assert len(game.rings.warned) == 10


FIELDS = [{}, {"edges": "wrap"}, {"width": 7, "height": 4}, *({"level": pit} for pit in pits())]


@pytest.mark.parametrize("field", FIELDS)
@pytest.mark.parametrize("seed", range(4))
def test_a_round_ends_and_no_head_or_food_is_left_on_a_closed_ring(field, seed):
    rules = Rules.preset("brawl", first_ring=17, ring_period=16, **field)
    game, chance = Game(rules, seed), Random(seed)
    while game.outcome is None:
        turns = wander(game, chance)
        game.step(*turns)
        heads = {snake.body[0] for snake in game.snakes if snake.alive}
        assert game.rings.closed.isdisjoint({*heads, *map(game.grid.square, game.food)})
        for snake, turn in zip(game.snakes, turns, strict=True):
            assert turn is None or snake.alive or snake.crash.cause == "head-on"
        assert game.tick <= 17 + 16 * 9


def test_a_copy_plays_on_alike_and_a_trial_leaves_the_rings_alone():
    game = circling(19)
    game.trial(game.snake).step(LEFT)
    assert game.rings.ticks_left == 1
    copies = [deepcopy(game), pickle.loads(pickle.dumps(game))]
    for each in (game, *copies):
        for _ in range(2):
            each.step(UP, DOWN)
    assert crashes(game) == [("ring", None)] * 2
    assert state(copies[0]) == state(copies[1]) == state(game)


@pytest.mark.parametrize("rules", [{"bots": 4}, {"bots": 0}, {"harmless": True}, {"rounds": 0}])
def test_what_is_no_brawl_is_refused(rules):
    with pytest.raises(RulesError, match="brawl"):
        Rules.preset("brawl", **rules)


def test_other_games_have_no_rings():
    assert Game(Rules.preset("arena")).rings is None
