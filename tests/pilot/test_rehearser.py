from random import Random

import pytest

from glsnake import Game, Outcome, Rules
from glsnake.pilot.choose import make_pilot
from glsnake.rules.twists import TWISTS
from tests.pilot.games import play_out


@pytest.mark.parametrize("twists", [*zip(TWISTS), tuple(TWISTS)], ids="+".join)
def test_it_eats_ten_apples_under_every_twist(twists):
    rules = Rules.preset("meadow", twists=twists, sprint=True, goal=10)
    assert play_out(Game(rules, 1), ticks=2000).outcome is Outcome.WON


def test_the_dark_changes_no_rule_so_the_field_is_filled_as_in_the_light():
    dark, light = (
        play_out(Game(Rules.preset("meadow", width=9, height=8, twists=twists), 1))
        for twists in (["dark"], [])
    )
    assert (dark.outcome, dark.tick, [*dark.snake]) == (Outcome.WON, light.tick, [*light.snake])


def test_it_does_not_foresee_where_food_will_appear():
    games = [Game(Rules.preset("meadow", twists=["mines", "statues"]), 1) for _ in range(2)]
    for stream in (*games[1].spawner.streams, *(twist.chance for twist in games[1].twists)):
        stream.setstate(Random(2).getstate())
    pilots = [make_pilot("best") for _ in games]
    while not games[0].snake.apples:
        turns = [pilot(game) for pilot, game in zip(pilots, games, strict=True)]
        assert (turns[0], pilots[0].path) == (turns[1], pilots[1].path)
        for game in games:
            game.step(turns[0])


@pytest.mark.parametrize("skill", ["easy", "normal", "hard"])
def test_the_arenas_players_can_be_set_to_twists_too(skill):
    for seed in range(3):
        game = Game(Rules.preset("meadow", twists=tuple(TWISTS)), seed)
        assert play_out(game, skill, ticks=50).tick > 5
