"""Each rule of a puzzle, on a field made for it."""

import copy

import pytest

from glsnake import Direction, Game, Outcome, Rules
from tests.puzzles import WAYS, game_of, level_of, play, played

EMPTY_ROWS = " ..... ..... ....."


def cause(game):
    return game.snake.crash and game.snake.crash.cause


def test_the_last_apple_wins_if_there_is_no_exit_and_none_comes_by_chance():
    game = played("..>oo" + EMPTY_ROWS, "R")
    assert (len(game.snake), list(game.food), game.outcome) == (4, [(4, 0)], None)
    assert play(game, "R").outcome is Outcome.WON


def test_the_exit_is_floor_until_the_field_is_clear():
    game = played("..>Eo" + EMPTY_ROWS, "RR")
    assert game.outcome is None
    assert [event.kind for event in game.events] == ["ate", "exit_opened"]
    assert play(game, "DLLU").outcome is None
    assert play(game, "R").outcome is Outcome.WON


def test_a_reversal_is_no_move():
    game = played("..>.o" + EMPTY_ROWS)
    before = game.snapshot()
    assert (play(game, "L").snapshot(), game.tick) == (before, 0)
    assert not game.is_safe(Direction.LEFT)


def test_the_body_may_bend_and_the_head_faces_away_from_the_neck():
    game = played(".>..o" + EMPTY_ROWS, body="1,1 0,1")
    assert (list(game.snake), game.snake.heading) == ([(1, 0), (1, 1), (0, 1)], Direction.UP)


def test_the_body_may_lie_round_an_edge_and_through_a_portal():
    assert played(">.o.." + EMPTY_ROWS, edges="wrap").snake.tail == (3, 0)
    game = played("1>..o ..... ..1.. .....", "RRR", body="1,2")
    assert game.outcome is Outcome.WON


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        ("..>#o ..... ..... .....", "wall"),
        ("..>xo ..... ..... .....", "thorns"),
        ("..>Lk ..... ..... .....", "lock"),
        ("..>c# ...._ ..... .....", "crate"),
        ("..>co ...._ ..... .....", "crate"),
        ("..>cE ...._ ..... .....", "crate"),
        ("..>ck ...._ ..... .....", "crate"),
        ("..>cx ...._ ..... .....", "crate"),
        ("..>cc ...__ ..... .....", "crate"),
        ("..>c1 ...._ ..1.. .....", "crate"),
    ],
)
def test_what_loses(rows, why):
    game = played(rows)
    assert not game.is_safe(Direction.RIGHT)
    assert (play(game, "R").outcome, cause(game)) == (Outcome.LOST, why)


def test_the_key_turns_every_lock_into_an_apple():
    game = played("..>kL ....L ..... .....", "R")
    assert (sorted(game.food), game.things, len(game.snake)) == ([(4, 0), (4, 1)], {}, 3)


def test_a_crate_becomes_an_apple_on_any_plate_and_uses_it_up():
    game = played("..>c._ ..c... ...... _.....", "RR")
    assert list(game.food) == [(5, 0)]
    assert game.things == {(2, 1): "crate", (0, 3): "plate"}


def test_a_crate_is_not_pushed_onto_the_tail_even_on_a_plate():
    game = played("_c<.. ..... ..... .....", body="2,1 1,1 0,1 0,0")
    assert cause(play(game, "L")) == "crate"


def test_the_head_may_follow_the_tail_but_never_enter_the_neck():
    assert played(".>..o" + EMPTY_ROWS, "D", body="0,0 0,1 1,1").outcome is None
    assert cause(played(".1..o .>1.. ..... .....", "U", body="0,1")) is None
    # This portal leads back to the neck, which is the tail too.
    assert cause(played("..... 1.>1o ..... .....", "R", body="1,1")) == "self"


def test_with_flip_the_exit_is_judged_after_the_flip():
    game = played("E.>o." + EMPTY_ROWS, "R", twists="flip")
    assert (game.snake.head, game.outcome) == ((0, 0), Outcome.WON)


def test_with_gaps_the_body_is_crossed_on_the_dark_squares_only():
    rows, body = "..... ..... ..^.. ....o", "3,2 3,1 2,1 1,1 0,1"
    assert played(rows, "U", body=body, twists="gaps").outcome is None
    assert cause(played(rows, "LU", body=body + " 0,0", twists="gaps")) == "self"


def test_the_twin_kills_and_follows_a_restore():
    game = played("...... ..>... ...... .....o", twists="mirror")
    start = game.snapshot()
    twin = game.things
    assert cause(play(game, "RD")) == "mirror"
    game.restore(start)
    assert (game.things, game.outcome, game.snake.alive) == (twin, None, True)


def test_the_whole_snake_falls_in_one_tick_until_any_cell_is_held():
    game = played("..>..o #..... ...... ...#..", "R", twists="gravity")
    assert (list(game.snake), game.tick) == ([(3, 2), (2, 2), (1, 2)], 1)


def test_an_apple_holds_the_snake_and_is_not_eaten_in_a_fall():
    game = played("..>... #..... ...o.. ......", "R", twists="gravity")
    assert (game.snake.head, list(game.food)) == ((3, 1), [(3, 2)])


@pytest.mark.parametrize(
    ("bottom", "why"), [("......", "fall"), (".x.#..", None), (".x....", "thorns")]
)
def test_thorns_and_the_sea_end_a_fall_that_nothing_holds(bottom, why):
    game = played(f"..>..o #..... ...... {bottom}", twists="gravity")
    assert game.is_safe(Direction.RIGHT) is (why is None)
    assert cause(play(game, "R")) == why


def test_the_open_exit_wins_in_a_fall_but_not_on_the_step_that_meets_thorns():
    assert played("..>... #..... ...E.. ......", "R", twists="gravity").outcome is Outcome.WON
    assert cause(played("..>... #..... .x.E.. ......", "R", twists="gravity")) == "thorns"
    assert cause(played("..>..o #..... ...E.. ......", "R", twists="gravity")) == "fall"


def test_with_gravity_the_tail_s_cell_is_never_free():
    game = played(".>..o ..... ##... .....", "D", body="0,0 0,1 1,1", twists="gravity")
    assert cause(game) == "self"


def test_a_snapshot_is_equal_across_games_and_routes_and_tells_a_loss_apart():
    level = level_of("..>.... ....... ....... ......o")
    one, other = play(game_of(level), "RDDRR"), play(game_of(level), "DRDRR")
    assert len({one.snapshot(), other.snapshot()}) == 1
    fresh = game_of(level)
    fresh.restore(one.snapshot())
    assert list(fresh.snake) == list(one.snake)
    start = game_of(level).snapshot()
    assert play(game_of(level), "U").snapshot() != start


@pytest.mark.parametrize(("moves", "outcome"), [("RR", Outcome.WON), ("RU", Outcome.LOST)])
def test_an_ended_game_is_restored_as_ended(moves, outcome):
    ended = played("..>oo" + EMPTY_ROWS, moves)
    game = played("..>oo" + EMPTY_ROWS)
    game.restore(ended.snapshot())
    assert (game.outcome, game.snake.score) == (outcome, ended.snake.score)
    assert play(game, "D").snapshot() == ended.snapshot()


def test_asking_what_is_safe_changes_nothing():
    game = played("..>o.. ...k.L .c._.. ......", "R")
    before = copy.deepcopy(game)
    assert [game.is_safe(way) for way in WAYS.values()] == [False, True, True, False]
    assert (game.snapshot(), game.tick, game.events) == (before.snapshot(), 1, before.events)


def test_rules_that_do_not_fit_a_puzzle_are_refused():
    level = level_of("..>.o" + EMPTY_ROWS)
    with pytest.raises(ValueError, match="use the mode 'puzzle'"):
        Rules.preset("classic", level=level)
    with pytest.raises(ValueError, match="leave interval out"):
        Rules.preset("puzzle", level=level, interval=100)
    with pytest.raises(ValueError, match="needs a `level`"):
        Rules.preset("puzzle")
    with pytest.raises(ValueError, match="2 heads"):
        Rules.preset("puzzle", level=level_of("..>.o ..>.. ..... ....."))
    with pytest.raises(ValueError, match="no twist 'gravity'"):
        Rules.preset("meadow", twists=["gravity"])
    with pytest.raises(ValueError, match="only a puzzle"):
        Game(Rules.preset()).snapshot()
