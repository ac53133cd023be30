from random import Random

import pytest

from glsnake import Outcome
from glsnake.levels.checks import first_fatal
from glsnake.match.attempt import Attempt
from glsnake.match.match import Match
from glsnake.match.options import Options
from glsnake.solver import search
from glsnake.solver.routes import explore
from glsnake.solver.search import letters, solve
from glsnake.work import finish
from tests.puzzles import WAYS, game_of, level_of, play, played
from tests.solver.reference import WON, Reference

FLAT = ("oo###E", "o##kLx", "c_###E", "oo11###", "cc__###", "okLc_11E##")
RECIPES = [
    *[("none", pieces) for pieces in FLAT],
    *[("flip", "ooo###E"), ("flip", "okL11###"), ("gaps", "oooo####"), ("gaps, flip", "ooo####E")],
    *[("mirror", "oo##E"), ("mirror", "c_o##"), ("mirror, flip, gaps", "ooo##")],
    *[("gravity", "oo########E"), ("gravity", "o########xxE"), ("gravity", "ooo######x")],
]
EACH = 8


def random_puzzle(seed):
    """A playable one: its rows, its twists and its level."""
    chance = Random(seed)
    twists, pieces = RECIPES[seed % len(RECIPES)]
    while True:
        width, height = chance.choice([(5, 4), (6, 4), (5, 5)])
        cells = list(pieces.ljust(width * height - 3, "."))
        chance.shuffle(cells)
        place = chance.randrange(height) * width + chance.randrange(width - 2)
        cells[place:place] = "..>"
        rows = ["".join(cells[y * width : (y + 1) * width]) for y in range(height)]
        level = level_of(" ".join(rows), twists=twists)
        if not first_fatal(level):
            return rows, twists, level


SEEDS = range(EACH * len(RECIPES))


def test_the_solver_agrees_with_an_independent_search():
    solvable = 0
    for seed in SEEDS:
        rows, twists, level = random_puzzle(seed)
        solution = finish(solve(game_of(level)))
        par = len(solution.moves) if solution.moves else None
        assert (par, solution.solvable) == (Reference(rows, twists).par(), par is not None), rows
        if solution.moves:
            solvable += 1
            assert play(game_of(level), letters(solution.moves)).outcome is Outcome.WON
    assert len(SEEDS) / 4 < solvable < len(SEEDS)


def test_every_step_of_a_walk_agrees_with_the_reference_and_with_is_safe():
    for seed in SEEDS:
        rows, twists, level = random_puzzle(seed)
        reference, game, chance = Reference(rows, twists), game_of(level), Random(seed)
        state = reference.start
        for letter in chance.choices("URDL", k=80):
            after = reference.move(state, letter)
            assert game.is_safe(WAYS[letter]) is (after is not None), (rows, twists, state, letter)
            if after is WON:
                break
            if after:
                state = after
                assert tuple(play(game, letter).snake) == state[0]


def seen(game):
    return game.snapshot(), bytes(game.board.table), game.things, dict(game.food), game.snake.score


def test_restoring_any_earlier_position_brings_back_the_whole_field():
    for seed in SEEDS:
        game, chance = game_of(random_puzzle(seed)[2]), Random(seed)
        history = [seen(game)]
        for letter in chance.choices("URDL", k=60):
            if play(game, letter).snake.alive:
                history.append(seen(game))
            if game.outcome or chance.random() < 0.2:
                earlier = chance.choice(history[-4:] + history[:1])
                game.restore(earlier[0])
                assert seen(game) == earlier


def test_any_moves_and_as_many_undos_give_the_first_snapshot():
    for seed in SEEDS:
        attempt = Attempt(Match.begin(Options(level=random_puzzle(seed)[2])))
        chance, history = Random(seed), []
        for letter in chance.choices("URDL0", weights=(8, 8, 8, 8, 1), k=40):
            before = attempt.match.game.snapshot()
            if attempt.is_solved:
                break
            if attempt.go_back_to(0) if letter == "0" else attempt.move(WAYS[letter]) is None:
                history.append(before)
            assert attempt.match.game.outcome is not Outcome.LOST
        while history:
            assert attempt.undo()
            assert attempt.match.game.snapshot() == history.pop()
        assert not attempt.undo()


def test_hints_from_anywhere_follow_a_shortest_solution():
    for seed in SEEDS[::3]:
        game, chance = game_of(random_puzzle(seed)[2]), Random(seed)
        routes = finish(explore(game))
        for letter in chance.choices("URDL", k=8):
            if game.is_safe(WAYS[letter]):
                play(game, letter)
        shortest, moves = finish(solve(game)).moves, 0
        while way := routes.next_move(game):
            game.step(way)
            moves += 1
        assert (game.outcome is Outcome.WON, moves) == (shortest is not None, len(shortest or ()))


OPEN = "..>..... ........ ........ ........ .....o.o"


def test_a_search_leaves_its_game_alone_and_stops_at_its_limit():
    game = played(OPEN)
    before = seen(game)
    assert finish(solve(game, limit=50)) == (None, None, 50)
    assert not finish(explore(game, limit=50)).is_complete
    assert (seen(game), game.tick) == (before, 0)


def test_a_search_stops_sooner_if_its_positions_are_large(monkeypatch):
    monkeypatch.setattr(search, "MOST_BYTES", 1000)
    solution = finish(solve(played(OPEN)))
    assert solution.solvable is None
    assert solution.positions == pytest.approx(1000 / 27, abs=3)


def test_a_search_reports_its_progress():
    shares = []
    finish(solve(played(OPEN), 300), shares.append)
    assert shares and shares == sorted(shares) and 0 < shares[-1] <= 1
