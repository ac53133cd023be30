"""Each level of the campaign has a seed of its own."""

import pytest

from glsnake import Game, Outcome
from glsnake.levels.campaign import campaign
from glsnake.levels.stars import own_seed, pars
from glsnake.match.kinds.campaign import is_timed
from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.match.run import seed_of_game
from glsnake.pilot.choose import make_pilot
from glsnake.records.replay_format import decode, encode
from tests.records.plays import crash

LAST_WITHOUT_SPECIALS = campaign()[23]


def win(match):
    game = match.game
    pilot = make_pilot("best", 0, game.seed)
    while game.outcome is None:
        match.step(pilot(game))
    assert game.outcome is Outcome.WON


def a_loss_a_win_and_the_next_level(**options):
    match = Match(Options("campaign", LAST_WITHOUT_SPECIALS, **options).new_run())
    crash(match.run)
    match.next_game(match.following())
    win(match)
    match.next_game(match.following())
    return decode(encode(match.run).decode()).games


def test_every_life_and_level_is_dealt_by_the_levels_seed_and_is_timed():
    games = a_loss_a_win_and_the_next_level()
    assert [game.seed for game in games] == [own_seed(game.rules.level) for game in games]
    assert games[-1].rules.diet.steady_apples
    assert all(map(is_timed, games))


def test_a_chosen_seed_plays_as_released_and_is_timed_as_released():
    games = a_loss_a_win_and_the_next_level(seed=1000)
    assert [game.seed for game in games] == [seed_of_game(1000, number) for number in range(3)]
    assert not any(game.rules.diet.steady_apples for game in games)
    assert all(map(is_timed, games))


def test_autoplay_takes_no_notice_of_a_levels_seed():
    runs = [Options("campaign", campaign()[-1], unattended=True).new_run() for _ in range(3)]
    assert len({run.seed for run in runs}) > 1
    assert not any(run.rules.diet.steady_apples for run in runs)


def apples_dealt_after_waiting(rules, seed, ticks):
    game = Game(rules, seed)
    for tick in range(ticks):
        game.spawner.pass_time(tick, game.interval, game.snakes)
    game.spawner.expire(10 * ticks + 1000)
    dealt = []
    for _ in range(rules.goal):
        [apple] = game.food
        dealt.append(apple)
        game.spawner.withdraw(apple)
        game.spawner.top_up()
    return dealt


def test_special_food_shifts_no_apple():
    run = Options("campaign", campaign()[24]).new_run()
    quick, slow = (apples_dealt_after_waiting(run.rules, run.seed, ticks) for ticks in (0, 500))
    assert quick == slow


@pytest.mark.parametrize("level", campaign(), ids=lambda level: level.name)
def test_the_third_star_can_be_won_with_time_to_spare(level):
    match = Match(Options("campaign", level).new_run())
    win(match)
    assert 0.7 < match.game.elapsed / 1000 / pars(level)[1] < 0.9
