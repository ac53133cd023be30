"""The twists that change the snake, or what its player can do and see."""

from random import Random

import pytest

from glsnake import Game, Rules
from glsnake.rules.level import Portal
from glsnake.rules.twists.dark import Dark
from glsnake.rules.twists.dizzy import Dizzy
from glsnake.rules.twists.gaps import Gaps
from glsnake.rules.twists.mirror import Mirror
from glsnake.rules.twists.statues import Statues
from tests.rules.scene import draw, eat, play, serve, state, wander
from tests.rules.twists.staging import kinds, meadow


def test_a_toadstool_comes_and_goes_with_its_apple():
    game = Game(Rules.preset("meadow", twists=["dizzy"], apples=3), 1)
    first = set(game.things)
    game.spawner.remove(next(iter(game.food)))
    game.twist(Dizzy).after_placing(game.is_safe)
    assert (len(first), len(first & set(game.things))) == (3, 2)


def test_a_toadstool_is_three_points_and_twelve_dizzy_ticks_and_the_engine_swaps_nothing():
    game, dizzy, at = meadow(Dizzy, edges="wrap")
    dizzy.put(at(7, 6), "toadstool", solid=False)
    play(game, ".")
    assert (game.snake.score, game.snake.apples, len(game.snake), dizzy.ticks) == (3, 0, 4, 12)
    play(game, "^" + "." * 11)
    assert (game.snake.head, dizzy.ticks) == ((7, 9), 0)


def test_the_mirror_is_the_snake_turned_half_round_and_eats_nothing():
    game, _, _ = meadow(Mirror)
    serve(game, (9, 8))
    play(game, ".")
    assert game.things == {(x, 8): "mirror" for x in range(9, 13)}
    assert (list(game.food), game.snake.score) == ([(9, 8)], 0)


@pytest.mark.parametrize(("turns", "cell"), [("..v", (8, 7)), ("...vv", (9, 8))])
def test_meeting_the_mirror_kills_and_so_does_the_centre(turns, cell):
    game, _, _ = meadow(Mirror, length=7)
    play(game, turns)
    assert game.snake.crash[1:3] == ("mirror", cell)


def test_a_start_on_its_own_image_is_refused():
    level = draw("......... " * 4 + ".....>... " + "......... " * 4)
    with pytest.raises(ValueError, match="own mirror image"):
        Rules.preset("meadow", level=level, twists=["mirror"])


@pytest.mark.parametrize(("turns", "lives"), [("^<v", True), (".^<v", False)])
def test_the_body_can_be_crossed_on_dark_squares_only(turns, lives):
    game, _, _ = meadow(Gaps, length=7)
    play(game, turns)
    assert game.snake.alive is lives


def test_a_meal_leaves_the_body_in_stone_and_the_next_crumbles_some():
    game, _, _ = meadow(Statues, length=7)
    eat(game)
    assert game.things == {}
    play(game, "v...>...")
    assert (game.things, kinds(game)[-1]) == ({(x, 6): "stone" for x in range(8)}, "hardened")
    eat(game)
    assert 0 < len(game.things) < 8


def test_an_apple_that_a_statue_shuts_in_moves():
    game, statues, at = meadow(Statues)
    serve(game, (0, 0))
    for cell in ((1, 0), (0, 1)):
        statues.put(at(*cell), "stone")
    eat(game)
    assert (len(game.food), (0, 0) in game.food) == (1, False)


def test_the_light_shrinks_to_three_steps_through_portals_too_and_a_meal_restores_it():
    level = draw(">........... " + "............ " * 11, portals=(Portal((0, 2), (6, 6)),))
    game, dark, at = meadow(Dark, level=level, length=1, edges="wrap")
    bright = len(dark.lit())
    play(game, "." * 24)
    assert (len(dark.lit()) < bright / 2, at(6, 7) in dark.lit()) == (True, True)
    assert game.grid.within(game.snake.body[0], 3) <= dark.lit()
    eat(game)
    assert dark.radius == 6


def test_dark_changes_nothing_but_what_is_shown():
    dark, plain = (Game(Rules.preset("arcade", twists=names), 4) for names in (["dark"], []))
    chance = Random(4)
    for _ in range(500):
        turns = wander(plain, chance)
        dark.step(*turns)
        plain.step(*turns)
    assert state(dark) == state(plain)
