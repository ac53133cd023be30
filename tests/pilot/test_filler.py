from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glsnake import Direction, Game, Outcome, Rules
from glsnake.pilot.choose import make_pilot
from glsnake.pilot.filler import filler
from glsnake.pilot.filler.filler import Filler, can_fill
from glsnake.pilot.filler.route import MOST_SQUARES, find_route
from glsnake.pilot.filler.streets import Streets
from glsnake.pilot.filler.trail import Trail
from glsnake.rules.geometry import Edges
from glsnake.rules.level import Level, Start
from tests.pilot.games import field, play_out

sides = st.integers(2, 5).map(lambda half: 2 * half)
WALLED = Level("", 6, 6, frozenset({(4, 4)}), (Start((2, 2), Direction.RIGHT),))


@settings(max_examples=80)
@given(
    sides,
    sides,
    st.sampled_from(["classic", "retro", "burrow"]),
    st.sampled_from(list(Edges)),
    st.sampled_from([0.0, 0.05, 1.0]),
    st.integers(1, 8),
    st.integers(0, 10**6),
)
def test_it_fills_even_open_fields_without_entering_its_tail(
    width, height, mode, edges, chance, length, seed
):
    rules = field(
        width, height, mode, edges=edges, food_chance=chance, length=min(length, width - 2)
    )
    game, pilot = Game(rules, seed), make_pilot("best")
    while game.outcome is None and game.tick < 2 * game.grid.size**2:
        tail = game.snake.tail
        game.step(pilot(game))
        assert game.snake.head != tail
    assert (game.outcome, len(game.snake)) == (Outcome.WON, width * height)


def test_it_finishes_even_if_the_search_is_useless(monkeypatch):
    monkeypatch.setattr(filler, "find_route", lambda *_: [])
    game = play_out(Game(field(6, 8), 3))
    assert game.outcome is Outcome.WON
    assert game.tick <= 48 * 2 * 48


def test_a_new_pilot_on_every_tick_is_still_on_a_cycle():
    game = Game(field(8, 8, "classic"), 5)
    while game.outcome is None and game.tick < 5000:
        pilot = Filler(game)
        assert pilot.is_on_cycle(game)
        game.step(pilot(game))
    assert game.outcome is Outcome.WON


@pytest.mark.parametrize("seed", [0, 1, 2, 4, 5])
def test_it_gets_back_on_the_streets_after_someone_else_has_steered(seed):
    game = play_out(Game(field(10, 10), seed), "hard", ticks=150)
    assert not Filler(game).is_on_cycle(game)
    assert play_out(game).outcome is Outcome.WON


def test_it_notices_a_turn_that_was_not_obeyed():
    game, pilot = Game(field(8, 8), 2), make_pilot("best")
    pilot(game)
    game.step(Direction.DOWN)
    pilot(game)
    game.step(Direction.LEFT)
    while game.outcome is None and game.tick < 5000:
        game.step(pilot(game))
    assert game.outcome is Outcome.WON


def test_it_takes_under_a_third_of_the_steps_of_a_fixed_cycle():
    games = [play_out(Game(field(20, 20, length=1), seed)) for seed in range(3)]
    assert {game.outcome for game in games} == {Outcome.WON}
    assert fmean(game.tick for game in games) < 400**2 / 4 / 3


def test_its_path_leads_from_the_next_square_to_the_apple():
    game, pilot = Game(field(30, 30, length=1), 1), make_pilot("best")
    game.step(pilot(game))
    squares = [game.snake.body[0], *pilot.path]
    assert game.grid.cell(squares[-1]) in game.food
    assert {abs(a - b) for a, b in zip(squares, pilot.path, strict=False)} == {1, 30}


def test_a_search_of_a_huge_field_is_bounded_and_gains_ground():
    streets = Streets(500, 500, clockwise=True)
    route = find_route(Trail(streets, [0]), bytearray(250_000), 249_999)
    assert len(streets) < 2 * MOST_SQUARES
    assert sum(divmod(route[-1], 500)) > 50


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (Rules.preset("classic"), True),
        (Rules.preset("burrow"), True),
        (field(9, 10), False),
        (field(10, 9), False),
        (Rules.preset("retro", level=WALLED), False),
        (Rules.preset("arcade"), False),
        (Rules.preset("zen"), False),
        (Rules.preset("arena"), False),
    ],
)
def test_where_it_applies(rules, expected):
    assert can_fill(rules) is expected
