"""Every pilot plays every pair of twists, however badly, without a fault."""

from itertools import combinations

import pytest

from glsnake import Direction, Game, Rules
from glsnake.pilot.choose import make_pilot
from glsnake.pilot.skills import OPPONENTS
from glsnake.rules.twists import TWISTS


def play(spec, rules, seed, ticks):
    game, pilot = Game(rules, seed), make_pilot(spec, 0, seed)
    while game.outcome is None and game.tick < ticks:
        turn = pilot(game)
        has_a_way = any(game.is_safe(way) for way in Direction)
        game.step(turn)
        assert game.snake.alive or not has_a_way


@pytest.mark.parametrize("twists", [*combinations(TWISTS, 2)], ids="+".join)
def test_no_pilot_fails_or_takes_a_deadly_step_while_it_has_another(twists):
    rules = Rules.preset("meadow", twists=twists, width=10, height=9, apples=3)
    for spec in OPPONENTS:
        play(spec, rules, 1, 100)
    play("best", rules, 1, 15)


@pytest.mark.parametrize("spec", OPPONENTS)
def test_a_warp_onto_the_mirror_is_no_way_to_an_apple(spec):
    play(spec, Rules.preset("meadow", twists=["mirror", "warp"]), 1, 3000)
