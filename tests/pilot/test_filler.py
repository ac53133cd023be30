from itertools import product
from statistics import fmean

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from glsnake import Direction, Game, Outcome, Rules
from glsnake.pilot.choose import make_pilot
from glsnake.pilot.filler import filler
from glsnake.pilot.filler.filler import Filler, can_fill
from glsnake.pilot.filler.route import MOST_SQUARES, find_route
from glsnake.pilot.filler.streets import Streets
from glsnake.pilot.filler.trail import Trail
from glsnake.rules.food import APPLE, SPECIALS
from glsnake.rules.geometry import Edges
from glsnake.rules.level import Level, Start
from glsnake.rules.twists import TWISTS
from tests.pilot.games import field, play_out, staged

WALLED = Level("", 6, 6, frozenset({(4, 4)}), (Start((2, 2), Direction.RIGHT),))
SIDES = range(4, 14)


def fill(game):
    """Play with the filler alone, which must be sure of itself from the first tick to the last."""
    pilot = Filler(game)
    while game.outcome is None and game.tick < game.grid.size**2:
        assert pilot.is_on_streets(game)
        game.step(pilot(game))
    return game


def is_full(game):
    return (game.outcome, len(game.snake)) == (Outcome.WON, game.grid.size)


@pytest.mark.parametrize("width", SIDES)
def test_it_fills_every_size(width):
    for height in SIDES:
        length = 1 + height % (width - 2)
        games = [
            field(width, height, length=length),
            field(width, height, length=width - 2, apples=100),
            field(width, height, "burrow", length=length, apples=100),
        ]
        assert all(is_full(fill(Game(rules, width * height))) for rules in games), height


@settings(max_examples=150)
@given(
    st.integers(4, 9),
    st.integers(4, 9),
    st.sampled_from(["classic", "retro", "burrow"]),
    st.sampled_from(list(Edges)),
    st.sampled_from([0.0, 0.05, 1.0]),
    st.sampled_from([1, 2, 5, 100]),
    st.sampled_from([(), tuple(food for food in SPECIALS.values() if not food.deadly)]),
    st.integers(1, 7),
    st.integers(0, 10**6),
)
def test_it_fills_open_fields_whatever_the_food(
    width, height, mode, edges, chance, apples, specials, length, seed
):
    assume((mode, edges, width * height % 2) != ("burrow", Edges.SOLID, 1))
    rules = field(
        width,
        height,
        mode,
        edges=edges,
        food_chance=chance,
        apples=apples,
        specials=specials,
        length=min(length, width - 2),
    )
    assert is_full(fill(Game(rules, seed)))


@pytest.mark.parametrize("mode", ["retro", "burrow"])
@pytest.mark.parametrize("size", [(5, 5), (7, 4), (6, 5)])
def test_every_straight_start_lies_on_some_streets(size, mode):
    for cell, heading in product(product(*map(range, size)), Direction):
        level = Level("", *size, starts=(Start(cell, heading),))
        # From edge to edge, a snake may cut the field in two before its first step.
        longest = min(size[0] - 2, size[1] - 1) if mode == "burrow" else size[0] - 2
        for length in range(1, longest + 1):
            rules = Rules.preset(mode, level=level, length=length, edges="solid")
            game = Game(rules, 1)
            assert Filler(game).is_on_streets(game), (cell, heading, length)


def test_double_growth_between_odd_solid_edges_ends_one_short_at_worst():
    games = [fill(Game(field(7, 5, "burrow", edges="solid"), seed)) for seed in range(20)]
    assert min(len(game.snake) for game in games) == 7 * 5 - 1


def test_some_such_games_cannot_be_won():
    game = Game(field(5, 5, "burrow", edges="solid", length=2, apples=100), 1)
    assert len(game.food) + len(game.snake) == 25, "every step is a meal, so the tail never moves"
    assert sum(game.snake.tail) % 2 == 1, "a path through all 25 cells has no end on this colour"


@pytest.mark.parametrize(
    "rules",
    [field(6, 8), field(7, 6), field(7, 7), field(6, 8, "burrow"), field(7, 7, "burrow")],
)
def test_it_finishes_even_if_the_search_leads_it_astray(monkeypatch, rules):
    def round_the_block(trail, *_):
        return [trail.streets[trail.head].round]

    monkeypatch.setattr(filler, "find_route", round_the_block)
    assert is_full(play_out(Game(rules, 3), ticks=2 * rules.grid.size**2))


@pytest.mark.parametrize(
    "rules", [field(8, 8, "classic"), field(7, 5), field(5, 6), field(7, 7, "burrow")]
)
def test_a_new_pilot_on_every_tick_is_still_on_the_streets(rules):
    game = Game(rules, 5)
    while game.outcome is None and game.tick < 5000:
        pilot = Filler(game)
        assert pilot.is_on_streets(game)
        game.step(pilot(game))
    assert is_full(game)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rules", [field(10, 10), field(11, 9), field(11, 11, "burrow")])
def test_it_gets_back_on_the_streets_after_someone_else_has_steered(rules, seed):
    game = play_out(Game(rules, seed), "hard", ticks=150)
    assert not Filler(game).is_on_streets(game)
    assert is_full(play_out(game))


def test_it_notices_a_turn_that_was_not_obeyed():
    game, pilot = Game(field(8, 8), 2), make_pilot("best")
    pilot(game)
    game.step(Direction.DOWN)
    pilot(game)
    game.step(Direction.LEFT)
    while game.outcome is None and game.tick < 5000:
        game.step(pilot(game))
    assert game.outcome is Outcome.WON


@pytest.mark.parametrize(
    ("rules", "games", "steps"),
    [(field(10, 10, length=1), 20, 950), (Rules.preset("meadow"), 4, 6000)],
)
def test_it_takes_few_steps(rules, games, steps):
    played = [fill(Game(rules, seed)) for seed in range(games)]
    assert all(map(is_full, played))
    assert fmean(game.tick for game in played) < steps


def test_its_path_leads_from_the_next_square_to_the_apple():
    game, pilot = Game(field(30, 30, length=1), 1), make_pilot("best")
    game.step(pilot(game))
    squares = [game.snake.body[0], *pilot.path]
    assert game.grid.cell(squares[-1]) in game.food
    assert {abs(a - b) for a, b in zip(squares, pilot.path, strict=False)} == {1, 30}


def test_a_search_of_a_huge_field_is_bounded_and_gains_ground():
    streets = Streets(field(500, 500).grid)
    route = find_route(Trail(streets, [0], strict=False), bytearray(250_000), 249_999)
    assert len(streets) < 2 * MOST_SQUARES
    assert sum(divmod(route[-1], 500)) > 50


def test_it_goes_straight_to_the_way_into_a_wide_ring():
    snake = (Direction.RIGHT, [(22, 40), (21, 40), (20, 40)])
    game = staged(field(201, 51, edges="sides"), [snake], {(20, 50): APPLE})
    assert play_out(game, ticks=250).snake.apples == 1


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (Rules.preset("classic"), True),
        (Rules.preset("burrow"), True),
        (field(9, 10), True),
        (Rules.preset("meadow"), True),
        (Rules.preset("meadow", twists=[next(iter(TWISTS))]), False),
        (Rules.preset("retro", level=WALLED), False),
        (Rules.preset("arcade"), False),
        (Rules.preset("zen"), False),
        (Rules.preset("arena"), False),
    ],
)
def test_where_it_applies(rules, expected):
    assert can_fill(rules) is expected
