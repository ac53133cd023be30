"""The five twists that change how an apple arrives."""

from collections import Counter

import pytest

from glsnake import Game, Rules
from glsnake.rules.twists.crates import Crates
from glsnake.rules.twists.keys import Keys
from glsnake.rules.twists.mines import Mines
from glsnake.rules.twists.warp import Warp
from glsnake.rules.twists.wings import Wings
from tests.rules.scene import DOWN, RIGHT, UP, play, serve
from tests.rules.twists.staging import kinds, meadow


def test_they_take_turns_and_at_most_three_apples_are_theirs():
    game = Game(Rules.preset("meadow", twists=["keys", "crates"], apples=5), 1)
    assert Counter(game.things.values()) == {"lock": 2, "key": 2, "crate": 1, "plate": 1}
    assert len(game.food) == 2


def test_a_warp_is_one_meal_and_the_head_comes_out_on_the_other_apple():
    game, warp, at = meadow(Warp)
    serve(game, (7, 6))
    serve(game, (2, 11))
    warp.brought[at(2, 11)] = at(7, 6)
    play(game, ".")
    assert (game.food, game.snake.apples, game.events[-1].origin) == ({}, 1, (7, 6))
    play(game, ".")
    assert list(game.snake) == [(3, 11), (2, 11), (6, 6), (5, 6), (4, 6)]


def locked():
    game, keys, at = meadow(Keys)
    keys.put(at(8, 6), "lock")
    keys.put(at(6, 5), "key", solid=False)
    keys.brought[at(8, 6)] = at(6, 5)
    return game


def test_a_lock_is_solid_until_its_key_is_taken():
    shut, opened = locked(), locked()
    play(shut, "..")
    assert shut.snake.crash.cause == "lock"
    play(opened, "^")
    assert (opened.things, list(opened.food), len(opened.snake)) == ({}, [(8, 6)], 4)


def crated(crate, plate):
    game, crates, at = meadow(Crates)
    crates.put(at(*crate), "crate")
    crates.put(at(*plate), "plate", solid=False)
    crates.brought[at(*crate)] = at(*plate)
    return game


def test_a_crate_is_pushed_and_opens_on_its_plate():
    game = crated((7, 6), (9, 6))
    play(game, ".")
    assert game.things == {(8, 6): "crate", (9, 6): "plate"}
    play(game, ".")
    assert (game.things, list(game.food), "opened" in kinds(game)) == ({}, [(9, 6)], True)


def test_a_crate_that_cannot_move_is_solid():
    game = crated((7, 6), (12, 9))
    serve(game, (8, 6))
    assert not game.is_safe(RIGHT)
    play(game, ".")
    assert game.snake.crash.cause == "crate"


@pytest.mark.parametrize(("plate", "stays"), [((10, 3), False), ((10, 0), True)])
def test_a_crate_against_an_edge_that_its_plate_is_not_on_jumps(plate, stays):
    game = crated((6, 5), plate)
    play(game, "^^^^^")
    assert (game.things.get((6, 0)) == "crate") is stays
    assert sorted(game.things.values()) == ["crate", "plate"]


def test_a_winged_apple_flies_every_second_tick_and_bounces():
    game, wings, at = meadow(Wings)
    serve(game, (15, 10))
    wings.brought[at(15, 10)] = 0
    places = []
    for _ in range(6):
        game.step()
        places += game.food
    assert places == [(15, 10), (16, 11), (16, 11), (15, 12), (15, 12), (14, 13)]


def mined():
    game, mines, at = meadow(Mines)
    serve(game, (7, 6))
    mines.put(at(8, 7), "mine")
    mines.brought[at(8, 7)] = at(7, 6)
    game.step()
    assert kinds(game) == ["ate", "lit"]
    return game


def test_a_mine_blasts_three_ticks_after_it_is_lit():
    stayed, dodged = mined(), mined()
    play(stayed, "..^")
    assert stayed.snake.crash == (4, "blast", (9, 5), None)
    play(dodged, "^.")
    assert dodged.is_safe(UP)
    assert not dodged.is_safe(DOWN)
    play(dodged, ".")
    assert (dodged.snake.alive, dodged.things, "blasted" in kinds(dodged)) == (True, {}, True)
