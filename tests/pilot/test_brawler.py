import pytest

from glsnake import Direction, Game, Rules
from glsnake.levels.campaign import campaign
from glsnake.pilot.choose import make_pilot
from glsnake.pilot.skills import BRAWLERS, OPPONENTS
from glsnake.rules.food import SPECIALS
from tests.pilot.games import field, play_out, staged
from tests.pilot.test_opponents import row

UP, RIGHT, DOWN, LEFT = Direction
DUEL = field(20, 12, "brawl", bots=1)
APPLE = DUEL.apple


def choices(spec, game):
    return {make_pilot(spec, 0, seed)(game) for seed in range(20)}


def test_every_skill_can_brawl():
    assert BRAWLERS.keys() == OPPONENTS.keys()


@pytest.mark.parametrize("spec", ["normal", "hard", "best"])
@pytest.mark.parametrize("length", [4, 5])
def test_it_gives_way_to_a_head_that_is_no_shorter(spec, length):
    game = staged(DUEL, [(RIGHT, row(5, 5, 4)), (LEFT, row(7, 5, length, 1))], {(6, 5): APPLE})
    assert choices(spec, game) <= {UP, DOWN}


@pytest.mark.parametrize("spec", BRAWLERS)
def test_it_takes_an_apple_from_under_a_shorter_head(spec):
    game = staged(DUEL, [(RIGHT, row(5, 5, 4)), (LEFT, row(7, 5, 3, 1))], {(6, 5): APPLE})
    assert choices(spec, game) == {RIGHT}


def test_with_a_lead_it_leaves_an_apple_and_goes_for_the_head():
    game = staged(DUEL, [(RIGHT, row(9, 5, 9)), (LEFT, row(10, 8, 3, 1))], {(9, 4): APPLE})
    assert choices("normal", game) == {DOWN, RIGHT}  # Straight on is when it dawdles.


@pytest.mark.parametrize("spec", BRAWLERS)
def test_it_leaves_a_marked_ring_while_there_is_still_a_way_off(spec):
    """Straight on lies a lane between the edge and a rival, which ends after the ring closes."""
    game = staged(DUEL, [(RIGHT, row(4, 0, 3)), (LEFT, row(5, 1, 15, 1))], {(8, 0): APPLE})
    game.snakes[1].growth = 20
    while game.rings.ticks_left > 5:
        game.rings.pass_tick(game.world)
    assert choices(spec, game) == {DOWN}


@pytest.mark.parametrize("seed", range(5))
def test_easy_does_not_kill_itself_on_an_open_field(seed):
    def circle(game):
        return Direction(game.tick % 4 + 1)

    game = staged(Rules.preset("brawl", bots=1), [(RIGHT, row(6, 4, 5)), (UP, [(12, 8)])], {})
    game.seed = seed
    game.spawner.missing = 4
    play_out(game, "easy", circle, ticks=200)
    assert game.snake.alive


@pytest.mark.parametrize("specs", [("normal", "easy"), ("hard", "normal")])
def test_each_beats_the_one_below_from_either_seat(specs):
    wins = 0
    for seed in range(8):
        seat = seed % 2
        game = play_out(Game(Rules.preset("brawl", bots=1), seed), specs[seat], specs[1 - seat])
        wins += game.winner is game.snakes[seat]
    assert wins > 4  # The benchmark has the rate, from enough seeds to tell.


def test_they_play_among_portals_and_poison_and_a_seed_gives_one_round():
    level = next(level for level in campaign() if level.portals and len(level.starts) >= 4)
    rules = Rules.preset("brawl", level=level, specials=(SPECIALS["poison"], SPECIALS["shrink"]))
    one, other = (play_out(Game(rules, 9), "easy", "normal", "hard", "easy") for _ in range(2))
    assert one.outcome
    assert [list(snake) for snake in one.snakes] == [list(snake) for snake in other.snakes]
