"""The field in cells, and the game as another seat sees it."""

from copy import deepcopy

import pytest

from glsnake import Direction, Game, Outcome, Rules, load_level
from glsnake.match.ending import Ending
from glsnake.pilot.choose import make_pilot

FIELDS = {
    "portals": Rules.preset("campaign", level=load_level("Twin Moons")),
    "poison": Rules.preset("arcade", width=10, height=8, edges="sides"),
    "twists": Rules.preset("meadow", twists=["warp", "walls"], edges="wrap"),
    "rings": Rules.preset("brawl", bots=1, first_ring=17, ring_period=16),
}


@pytest.mark.parametrize("name", FIELDS)
def test_a_step_lands_on_the_neighbour_and_a_free_one_is_safe(name):
    game = Game(FIELDS[name], 3)
    pilots = [make_pilot("hard", seat) for seat in range(len(game.snakes))]
    while game.outcome is None and game.tick < 300:
        snake = game.snake
        for way in set(Direction) - {snake.heading.opposite}:
            ahead = game.neighbour(snake.head, way)
            assert game.is_free(ahead) == (game.is_safe(way) and ahead != snake.tail)
        turns = [pilot(game) for pilot in pilots]
        ahead = game.neighbour(snake.head, turns[0] or snake.heading)
        game.step(*turns)
        assert snake.head == ahead or not snake.alive
    assert game.tick > 40


def test_what_is_no_floor_is_not_free_and_leads_nowhere_even_where_nothing_kills():
    game = Game(Rules.preset("zen", level=load_level("Twin Moons")), 1)
    assert (len(game.portals), game.edges) == (18, "solid")
    for cell in [*game.walls, *game.portals, (-1, 5), (35, 5), (5, 17)]:
        assert not game.is_free(cell)
        assert {game.neighbour(cell, way) for way in Direction} == {None}


@pytest.mark.parametrize("seed", range(3))
def test_a_seats_view_plays_on_as_the_game_does(seed):
    game = Game(Rules.preset("brawl"), seed)
    pilots = [make_pilot("easy", seat, seed) for seat in range(4)]
    view = game.seen_by(3)
    while game.outcome is None:
        turns = [pilot(game) for pilot in pilots]
        game.step(*turns)
        view.step(turns[3], *turns[:3])
        assert [*view.snake] == [*game.snakes[3]]
        assert [*view.food] == [*game.food]
        if game.events:
            fresh = game.seen_by(3)
            assert (fresh.events, Ending.of(fresh)) == (view.events, Ending.of(view))
            assert [one.crash for one in fresh.snakes] == [one.crash for one in view.snakes]


def test_a_view_is_a_copy_and_a_draw_is_one_for_both():
    game = Game(Rules.preset("arena", bots=1, tick_limit=2), 1)
    before = deepcopy(game)
    game.seen_by(1).step()
    assert Ending.of(game) == Ending.of(before)
    game.step()
    game.step()
    assert game.seen_by(1).outcome is Outcome.DRAW
    with pytest.raises(ValueError, match="seat cannot be 2: use a whole number from 0 to 1"):
        game.seen_by(2)
